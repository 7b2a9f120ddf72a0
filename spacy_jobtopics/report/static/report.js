"use strict";
// Users' text reaches the page only through textContent and Plot's text marks, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const COLOURS = { skill: "#2f76b5", task: "#2b8a6b", major: "#8a5aa8", topic: "#c9772b", ads: "#7b8794" };
const INK = "#1b2430";
const count = d3.format(",");
const percent = (share) => d3.format(share < 0.0995 ? ".1%" : ".0%")(share);
const ruler = document.createElement("canvas").getContext("2d");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function textWidth(text, size) {
  ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

function shorten(text, width, size) {
  if (textWidth(text, size) <= width) return text;
  const letters = Array.from(text).slice(0, 120);
  while (letters.length && textWidth(`${letters.join("")}…`, size) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

const describe = (row) =>
  `${count(row.ads)} of ${count(row.total)} ads: ${percent(row.share)} (${percent(row.low)} to ${percent(row.high)})`;

function bars({ rows, kind, most, named }, width) {
  const step = named ? 35 : 22;
  const y = (_, i) => i;
  const dy = named ? 9 : 0;
  const inset = named ? { insetTop: 22, insetBottom: 4 } : { insetTop: 6, insetBottom: 6 };
  const svg = Plot.plot({
    width, height: rows.length * step, margin: 0, marginRight: 46, style: { fontSize: "13.5px" },
    x: { domain: [0, most], axis: null }, y: { type: "band", padding: 0, axis: null },
    marks: [
      Plot.barX(rows, { x: "share", y, fill: COLOURS[kind], ...inset }),
      Plot.ruleY(rows, { x1: "low", x2: "high", y, dy, stroke: INK, strokeWidth: 1.2 }),
      Plot.text(rows, { x: "high", y, dy, dx: 6, text: (row) => percent(row.share), textAnchor: "start", fontWeight: 600, fontSize: 12.5 }),
      !named ? null : Plot.text(rows, { x: 0, y, dy: -5, text: (row) => shorten(row.name, width - 4, 13.5), textAnchor: "start" }),
      !named ? null : Plot.barX(rows, {
        x1: 0, x2: "high", y, fill: "transparent", className: "targets",
        title: (row) => `${row.name}\n${describe(row)}`, ariaLabel: (row) => `${row.name}, ${describe(row)}`,
      }),
    ],
  });
  svg.querySelectorAll(".targets rect").forEach((target, i) => {
    target.setAttribute("width", width);
    target.setAttribute("role", "button");
    target.setAttribute("tabindex", 0);
    target.dataset.examples = rows[i].examples;
    target.addEventListener("keydown", (event) => event.key === "Enter" && showExamples(rows[i].examples));
  });
  return svg;
}

function heatmap({ rows, columns, values, kind, distances }, available) {
  const size = 12;
  const longest = (names, limit) => Math.min(limit, d3.max(names, (name) => textWidth(name, size)) + 2);
  const left = longest(rows, available < 500 ? 170 : 300) + 10;
  const slant = longest(columns, 190);
  const right = slant * 0.72;
  const cell = Math.max(27, Math.min(64, (available - left - right) / columns.length));
  const top = slant * 0.72 + 16;
  const cells = values.flatMap((line, row) => line.map((value, column) => ({ row, column, value })))
    .filter((cell) => !(distances && cell.row === cell.column));
  const [least, most] = d3.extent(cells, (cell) => cell.value);
  const strength = distances ? d3.scaleLinear([Math.max(most, least + 0.3), least], [0.04, 0.9]) : d3.scalePow([0, most || 1], [0, 1]).exponent(0.7);
  const colour = d3.interpolateLab("#f8f9fb", d3.color(COLOURS[kind]).darker(0.5));
  const label = distances ? (value) => value.toFixed(2).replace(/^0/, "") : (value) => (value < 0.005 ? "" : Math.round(100 * value));
  const place = { x: "column", y: "row" };
  return Plot.plot({
    width: left + cell * columns.length + right, height: top + 24 * rows.length,
    marginLeft: left, marginTop: top, marginRight: right, marginBottom: 0, padding: 0.06, style: { fontSize: `${size}px` },
    x: { type: "band", axis: "top", label: null, tickSize: 0, tickRotate: -45, tickFormat: (i) => shorten(columns[i], slant, size) },
    y: { type: "band", label: null, tickSize: 0, tickFormat: (i) => shorten(rows[i], left - 10, size) },
    color: { type: "identity" },
    marks: [
      Plot.cell(cells, {
        ...place, fill: (cell) => colour(strength(cell.value)),
        title: (cell) => `${rows[cell.row]}\n${columns[cell.column]}\n${distances ? cell.value.toFixed(2) : percent(cell.value)}`,
      }),
      Plot.text(cells, {
        ...place, text: (cell) => `${label(cell.value)}`, fontSize: 11, pointerEvents: "none",
        fill: (cell) => (strength(cell.value) > 0.65 ? "#fff" : INK),
      }),
    ],
  });
}

const monthName = (month) => d3.utcFormat("%b %Y")(new Date(month));

function volume({ rows }, width) {
  const every = Math.ceil(rows.length / (width / 80));
  return Plot.plot({
    width: Math.min(width, 60 + 110 * rows.length), height: 170, marginLeft: 52, style: { fontSize: "12px" },
    x: { type: "band", label: null, tickSize: 0, tickFormat: monthName, ticks: rows.map((row) => row.month).filter((_, i) => i % every === 0) },
    y: { label: null, grid: true, ticks: 4, tickSize: 0 },
    marks: [Plot.barY(rows, { x: "month", y: "ads", fill: COLOURS.ads, title: (row) => `${monthName(row.month)}: ${count(row.ads)} ads` })],
  });
}

function trend({ rows, kind, most }, width) {
  const x = (row) => new Date(row.month);
  const ends = [rows[0], rows.at(-1)];
  return Plot.plot({
    width, height: 110, marginLeft: 34, marginTop: 8, marginRight: 6, marginBottom: 20, style: { fontSize: "11px" },
    x: { type: "utc", axis: null }, y: { domain: [0, most], label: null, ticks: 3, tickSize: 0, tickFormat: "~%", grid: true },
    marks: [
      Plot.areaY(rows, { x, y1: "low", y2: "high", fill: COLOURS[kind], fillOpacity: 0.18 }),
      Plot.lineY(rows, { x, y: "share", stroke: COLOURS[kind], strokeWidth: 1.8 }),
      Plot.dot(rows, { x, y: "share", r: 2.2, fill: COLOURS[kind], title: (row) => `${monthName(row.month)}\n${describe(row)}` }),
      ...ends.map((row, i) => Plot.text([row], { x, y: 0, dy: 12, text: (row) => monthName(row.month), textAnchor: i ? "end" : "start" })),
    ],
  });
}

function draw() {
  const holders = Array.from(document.querySelectorAll("[data-chart]"), (holder) => [holder, holder.clientWidth]);
  for (const [holder, width] of holders) {
    if (holder.drawnAt === width || width < 100) continue; // Hidden frames have no width.
    const chart = data.charts[holder.dataset.chart];
    holder.replaceChildren({ bars, heatmap, volume, trend }[chart.type](chart, width));
    holder.drawnAt = width;
  }
}

function highlighted(ad) {
  const letters = Array.from(ad.text); // Offsets count code points.
  const owners = new Array(letters.length).fill(null);
  const spans = ad.spans.map(([start, end, kind]) => ({ start, end, kind }));
  for (const span of d3.sort(spans, (span) => span.kind === "focus", (span) => span.start - span.end)) {
    owners.fill(span, span.start, span.end);
  }
  const text = element("p", "ad");
  for (let start = 0, end = 1; start < letters.length; end++) {
    if (end < letters.length && owners[end] === owners[start]) continue;
    const piece = letters.slice(start, end).join("");
    const span = owners[start];
    text.append(span ? element("mark", span.kind, piece) : piece);
    start = end;
  }
  return text;
}

const dialog = document.querySelector("dialog");

function showExamples(number) {
  const subject = data.subjects[number];
  dialog.querySelector("h2").textContent = subject.name;
  dialog.querySelector("#figures").textContent = describe(subject);
  dialog.querySelector("#ads").replaceChildren(...subject.ads_shown.map((index) => {
    const ad = data.ads[index];
    return element("article", "", element("h3", "", ad.title || "Untitled ad"), element("p", "note clip", ad.id), highlighted(ad));
  }));
  dialog.showModal();
  dialog.scrollTop = 0;
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-examples]");
  if (opener) showExamples(opener.dataset.examples);
  else if (target === dialog || target.id === "close") dialog.close();
});
document.addEventListener("input", ({ target }) => {
  for (const row of target.closest("details").querySelectorAll("tbody tr")) {
    row.hidden = !fold(row.cells[0].textContent).includes(fold(target.value.trim()));
  }
});
addEventListener("resize", draw);
matchMedia("print").addEventListener("change", draw);
draw();
