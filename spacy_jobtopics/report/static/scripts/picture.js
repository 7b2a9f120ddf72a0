// A figure as plain SVG. A copy is laid out at a fixed width, and its boxes, lines and text are traced.

const TRANSPARENT = "rgba(0, 0, 0, 0)";
const BASELINE = 0.81; // Of a line of text, from its top.

function picture(node, subject) {
  const copy = node.cloneNode(true);
  for (const unwanted of copy.querySelectorAll(".control, .save, .spoken")) unwanted.remove();
  const source = note(say("source", { coverage: coverage() }));
  const sheet = el("div.sheet", subject && el("p.eyebrow", subject), copy, source);
  document.body.append(sheet);
  const origin = sheet.getBoundingClientRect();
  const [width, height] = [Math.ceil(origin.width), Math.ceil(origin.height)];
  const svg = svgEl(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": getComputedStyle(sheet).fontFamily },
    svgEl("title", copy.querySelector("h3").textContent),
    svgEl("rect", { width, height, fill: "white" }),
    svgEl("g", { transform: `translate(${-origin.x} ${-origin.y})` }, trace(sheet)),
  );
  sheet.remove();
  return svg;
}

function trace(node) {
  if (node.nodeType === Node.TEXT_NODE) return traceText(node);
  if (node.matches("svg")) return traceLines(node);
  const { backgroundColor: fill, borderRadius } = getComputedStyle(node);
  const { x, y, width, height } = node.getBoundingClientRect();
  const box =
    fill !== TRANSPARENT && svgEl("rect", { x, y, width, height, fill, rx: parseFloat(borderRadius) });
  return [box, [...node.childNodes].map(trace)];
}

function traceLines(svg) {
  const { x, y, width, height } = svg.getBoundingClientRect();
  const { stroke, strokeWidth } = getComputedStyle(svg);
  const lines = [...svg.children].map((line) => line.cloneNode());
  return svgEl(
    "svg",
    { x, y, width, height, stroke, "stroke-width": strokeWidth, overflow: "visible" },
    lines,
  );
}

function traceText(node) {
  const style = getComputedStyle(node.parentNode);
  const font = { fill: style.color, "font-size": style.fontSize, "font-weight": style.fontWeight };
  return textLines(node).map(({ box, text }) =>
    svgEl("text", { x: box.x, y: box.y + BASELINE * box.height, ...font }, text),
  );
}

/** The lines into which the browser broke a text. */
function textLines(node) {
  const range = document.createRange();
  const lines = [];
  let offset = 0;
  for (const character of node.data) {
    range.setStart(node, offset);
    range.setEnd(node, (offset += character.length));
    const box = range.getBoundingClientRect();
    const isBlank = !character.trim();
    if (lines.length && (isBlank || box.y < lines.at(-1).box.y + box.height / 2))
      lines.at(-1).text += character;
    else if (!isBlank) lines.push({ box, text: character });
  }
  return lines;
}
