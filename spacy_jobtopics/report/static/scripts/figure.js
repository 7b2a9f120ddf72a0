// The frame around every chart and table: its title, what it shows, and the buttons that save it.

/** Give a `chart`, which also saves as a picture, or a `list`. `records()` gives all rows, shown or not. */
function figure({ title, about, chart, list, more, records }) {
  const button = (kind, save) =>
    el("button", { type: "button", "aria-label": say("save_as", { title, kind }), onclick: save }, kind);
  const subject = () => (viewOf(state) === viewOf({}) ? "" : document.querySelector("h1").textContent);
  const name = () => `${subject()} ${title}`;
  const node = el(
    "figure",
    el("figcaption", el("h3", title), about && note(about)),
    chart ?? list,
    el(
      "div.tools",
      more,
      el(
        "span.save",
        el("span", { "aria-hidden": true }, say("save")),
        chart && button("SVG", () => saveSvg(name(), picture(node, subject()))),
        chart && button("PNG", () => savePng(name(), picture(node, subject()))),
        button("CSV", () => saveCsv(name(), records())),
      ),
    ),
  );
  return node;
}

/** Figures side by side. Those that draw shares must be given one scale. */
function sideBySide(...figures) {
  return present(figures).length > 0 && el("div.columns", figures);
}
