// Every choice is in the URL's hash, so that Back undoes it and a link leads to the same view.

const VIEW_KEYS = ["by", "group", "item"];
const FIRST_ROWS = 12;
const MORE_ROWS = 4; // Each "Show more" multiplies the rows by this.

let state = {};

function readState() {
  state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function viewOf(choices) {
  return JSON.stringify(VIEW_KEYS.map((key) => choices[key]));
}

/** The address after some changes. Another view keeps only the language and the type. */
function address(changes) {
  const kept = viewOf({ ...state, ...changes }) === viewOf(state) ? state : { type: state.type };
  const view = Object.fromEntries(VIEW_KEYS.map((key) => [key, state[key]]));
  // With the language it is never a bare `#`, at which a browser would jump to the top.
  const choices = Object.entries({ ...kept, lang: language, ...view, at: undefined, ...changes });
  return `#${new URLSearchParams(choices.filter(([, value]) => value))}`;
}

function go(changes) {
  location.hash = address(changes);
}

const toOverview = { by: undefined, group: undefined, item: undefined };

function toGroup(group) {
  return { by: group.grouping.key, group: group.value, item: undefined };
}

function toItem(item, group) {
  return { ...(group ? toGroup(group) : toOverview), item: item.key };
}

function link(changes, ...content) {
  return el("a", { href: address(changes) }, content);
}

/** The first rows of a list, and a link that shows more or fewer. */
function shortened(key, rows, first = FIRST_ROWS) {
  const choice = `rows.${key}`;
  const count = Math.max(Number(state[choice]) || 0, first);
  const next = Math.min(count * MORE_ROWS, rows.length);
  const step = (rowCount, text) =>
    el("a.control", { href: address({ [choice]: rowCount }), "data-key": choice }, text);
  const more =
    next > count && step(next, next < rows.length ? say("show_more") : say("show_all", { n: next }));
  const fewer = count > first && step(undefined, say("show_fewer"));
  const part = next > count && el("span.part", say("rows_shown", { shown: count, n: rows.length }));
  return { shown: rows.slice(0, count), more: [part, more, fewer] };
}

/** Whether the address names a section. */
function showSection() {
  const heading = state.at && document.getElementById(state.at)?.querySelector("h2");
  if (!heading) return false;
  heading.scrollIntoView();
  heading.focus({ preventScroll: true });
  return true;
}

/** Call `draw` now and after each choice. Back returns to the same place, with the same element in focus. */
function followAddress(draw) {
  const places = new Map();
  let entry;
  const focusKey = (node) => node.dataset?.key ?? node.getAttribute("href");
  const refocus = (key) =>
    [...document.querySelectorAll("a")]
      .find((node) => focusKey(node) === key)
      ?.focus({ preventScroll: true });

  function show() {
    const isFirst = entry === undefined;
    const left = { top: scrollY, focus: focusKey(document.activeElement), view: viewOf(state) };
    places.set(entry, left);
    entry = history.state?.entry ?? Math.random();
    history.replaceState({ entry }, "");
    readState();
    draw();
    const place = places.get(entry) ?? (!state.at && left.view === viewOf(state) && left);
    if (place) {
      scrollTo(0, place.top);
      if (place.focus) refocus(place.focus);
    } else if (!showSection()) {
      scrollTo(0, 0);
      // Arrow keys in a list choose each option on the way, so the list must keep the focus.
      if (!isFirst && !document.activeElement.matches("select")) document.querySelector("h1").focus();
    }
  }

  history.scrollRestoration = "manual";
  addEventListener("popstate", show);
  // A link to the current address changes nothing, but must still lead to its section.
  addEventListener("click", (event) => {
    if (event.target.closest("a")?.hash === location.hash && showSection()) event.preventDefault();
  });
  // Bars and filters look like buttons, so Space works on them too.
  addEventListener("keydown", (event) => {
    if (event.key !== " " || !event.target.matches("a")) return;
    event.preventDefault();
    event.target.click();
  });
  show();
}
