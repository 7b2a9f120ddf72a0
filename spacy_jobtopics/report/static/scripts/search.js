// Search over every concept, by any name or alias in any language, and over the groups.

const MOST_RESULTS = 12;
const MIN_INFLECTED = 4; // Longer words also match with a plural ending.
const [EXACT, NAME_START, IN_NAME, IN_ALIAS, NO_MATCH] = [0, 1, 2, 3, 4];

let searchIndex;

function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Each word after one space, so that a space and some letters find the start of a word. */
function spaced(text) {
  return ` ${folded(text)
    .replace(/[^\p{L}\p{N}+#;]+/gu, " ")
    .trim()}`;
}

function buildIndex() {
  // An alias keeps its `{a|b}` choices as a bag of words: spelt out, aliases would outweigh the report.
  const entry = (target, names, aliases) => ({
    ...target,
    names: names.map(spaced),
    aliases: aliases ? spaced(aliases.replaceAll(";", "; ")).split(";") : [],
  });
  const namesOf = (group) => [groupName(group), ...Object.values(group.names ?? {})];
  return [
    ...items.map((item) => entry({ item, ads: item.ads }, Object.values(item.names), item.aliases)),
    ...groups.map((group) => entry({ group, ads: group.ads }, namesOf(group), group.topic?.words.join(";"))),
  ];
}

function search(text) {
  searchIndex ??= buildIndex();
  const query = spaced(text.replaceAll(";", " "));
  const joined = query.replaceAll(" ", "");
  if (!joined) return [];
  const starts = query
    .match(/ \S+/g)
    .map((word) => (word.length > MIN_INFLECTED + 1 ? word.replace(/e?s$/, "") : word));
  const holds = (wording) => starts.every((start) => wording.includes(start));
  const equals = (wording) => wording[1] === query[1] && wording.replaceAll(" ", "") === joined;
  const closeness = ({ names, aliases }) => {
    if (names.some(equals) || aliases.some(equals)) return EXACT;
    if (names.some((name) => name.startsWith(query))) return NAME_START;
    return names.some(holds) ? IN_NAME : aliases.some(holds) ? IN_ALIAS : NO_MATCH;
  };
  // What no ad asks for comes last, unless it is just what was typed.
  const rank = ({ entry, match }) => (match === EXACT || entry.ads ? match : match + NO_MATCH);
  return searchIndex
    .map((entry) => ({ entry, match: closeness(entry) }))
    .filter(({ match }) => match < NO_MATCH)
    .sort((a, b) => rank(a) - rank(b) || b.entry.ads - a.entry.ads)
    .slice(0, MOST_RESULTS)
    .map(({ entry }) => entry);
}

function searchBox() {
  searchIndex = undefined; // Names of groups depend on the language.
  let results = [];
  let active = 0;
  const list = el("ul", { id: "results", role: "listbox", "aria-label": say("search") });
  const status = el("p", { role: "status" });
  // A press on the list must not take the focus from the field, which would close the list.
  const popup = el("div.popup", { onmousedown: (event) => event.preventDefault() }, list, status);
  const input = el("input", {
    ...{ type: "search", role: "combobox", autocomplete: "off", spellcheck: "false", maxlength: 200 },
    ...{ placeholder: say("search"), "aria-label": say("search"), "aria-controls": "results" },
    ...{ "aria-autocomplete": "list", "aria-expanded": "false" },
    ...{ oninput: () => show(input.value), onfocus: () => show(input.value), onblur: () => show("") },
    onkeydown: onKey,
  });

  function show(text) {
    results = search(text);
    const isMissed = text.trim() && !results.length;
    list.replaceChildren(...results.map(option));
    status.className = isMissed ? "" : "spoken";
    status.textContent = isMissed ? say("no_match", { text }) : text && say("matches", { n: results.length });
    popup.classList.toggle("open", Boolean(text.trim()));
    input.setAttribute("aria-expanded", results.length > 0);
    activate(0);
  }

  function option({ item, group, ads }, place) {
    const kind = item ? typeName(item.type) : groupingName(group.grouping);
    return el(
      "li",
      { id: `result-${place}`, role: "option", onclick: () => choose(place) },
      el("span.name", item ? itemName(item) : groupName(group)),
      el("span.detail", `${kind} · ${ads ? say("ads", { n: ads }) : say("no_ads")}`),
    );
  }

  function activate(place) {
    active = (place + results.length) % results.length;
    [...list.children].forEach((node, other) => node.setAttribute("aria-selected", other === active));
    list.children[active]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }

  function choose(place) {
    const { item, group } = results[place];
    input.value = "";
    show("");
    go(item ? toItem(item) : toGroup(group));
  }

  function onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!results.length || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (step) activate(active + step);
    else choose(active);
  }

  return el("div.search", { role: "search" }, input, popup);
}
