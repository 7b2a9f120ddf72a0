// The parts that open a view.

const FEW_SOURCES = 0.5; // Employers or templates for each ad.

function viewHeader(eyebrow, title, ...below) {
  return el("header.view", el("p.eyebrow", eyebrow), el("h1", { tabindex: -1 }, title), below);
}

function crumbs(...steps) {
  return present([link(toOverview, say("overview")), ...steps]).map((step, place) => [
    place > 0 && " › ",
    step,
  ]);
}

function contents(sections) {
  const jump = (node) => link({ at: node.id }, node.querySelector("h2").textContent);
  const closing = ["dropped", "method"].map((at) => link({ at }, say(at)));
  return el("nav.contents", { "aria-label": say("contents") }, sections.map(jump), closing);
}

/** Said only when they are few, since an ad that names no employer counts as a source of its own. */
function sourceWarning({ ads, sources }) {
  return sources <= FEW_SOURCES * ads && ` ${say("sources", { n: sources })}`;
}
