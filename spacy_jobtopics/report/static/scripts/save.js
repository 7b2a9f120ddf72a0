// Saving a table or a picture as a file.

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const PNG_SCALE = 2;
const MOST_PIXELS = 16000; // Browsers refuse a taller canvas.

function saveFile(name, extension, blob) {
  const stem = folded(name)
    .match(/[\p{L}\p{N}]+/gu)
    .join("-")
    .slice(0, 80);
  const href = URL.createObjectURL(blob);
  el("a", { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** As in the run's own CSV files: an apostrophe before text that a spreadsheet would run as a formula. */
function csvCell(value) {
  const isNumber = typeof value === "number";
  const text =
    isNumber && !Number.isInteger(value) ? String(Number(value.toPrecision(6))) : String(value ?? "");
  return `"${!isNumber && FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function saveCsv(name, records) {
  const header = [...new Set(records.flatMap(Object.keys))];
  const lines = [header, ...records.map((record) => header.map((column) => record[column]))];
  const text = lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("");
  saveFile(name, "csv", new Blob(["\ufeff", text], { type: "text/csv" }));
}

function svgText(svg) {
  // XML has no way to write control characters.
  return new XMLSerializer().serializeToString(svg).replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g, " ");
}

function saveSvg(name, svg) {
  saveFile(name, "svg", new Blob([svgText(svg)], { type: "image/svg+xml" }));
}

async function savePng(name, svg) {
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svgText(svg))}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, MOST_PIXELS / image.height);
  const canvas = el("canvas", {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => saveFile(name, "png", blob));
}
