// Building elements. Text only ever enters the page as text nodes, so nothing from an ad is read as markup.

const SVG = "http://www.w3.org/2000/svg";

/** `el("p.note", {id: "a"}, "text", child)`. Attributes are optional, and empty children are skipped. */
function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  return fill(node, rest);
}

function svgEl(tag, ...rest) {
  return fill(document.createElementNS(SVG, tag), rest);
}

function fill(node, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...present(rest));
  return node;
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}

function note(...text) {
  return el("p.note", ...text);
}

/** A part of a view, or nothing if it has nothing to show. */
function section(id, title, ...children) {
  return present(children).length > 0 && el("section", { id }, el("h2", { tabindex: -1 }, title), children);
}

/** `columns` are `{title, number}`. The first cell of each row is its heading. */
function table(columns, rows) {
  const kind = (place) => (columns[place].number ? ".number" : "");
  const cell = (content, place) =>
    place ? el(`td${kind(place)}`, content) : el("th", { scope: "row" }, content);
  return el(
    "table",
    el(
      "thead",
      el(
        "tr",
        columns.map(({ title }, place) => el(`th${kind(place)}`, { scope: "col" }, title)),
      ),
    ),
    el(
      "tbody",
      rows.map((cells) => el("tr", cells.map(cell))),
    ),
  );
}

/** A wide table scrolls sideways by itself, by keyboard too. */
function scroller(label, content) {
  return el("div.scroller", { role: "group", tabindex: 0, "aria-label": label }, content);
}
