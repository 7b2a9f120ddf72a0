// Sentences, numbers, dates and names in the reader's language.

let language, words, formats;

function setLanguage(code) {
  language = Object.hasOwn(data.wording, code ?? "") ? code : data.language;
  words = data.wording[language];
  formats = new Map();
}

/** Making a format is slow, and using one is not. */
function format(Kind, options) {
  const key = Kind.name + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(words.locale, options));
  return formats.get(key);
}

/** A wording with its `{slots}` filled by text or elements. `one|many` is chosen by the slot `n`. */
function phrase(key, values = {}) {
  const forms = words.text[key].split("|");
  const parts = (values.n === 1 ? forms[0] : forms.at(-1)).split(/\{(\w+)\}/);
  const filled = (value) => (typeof value === "number" ? number(value) : value);
  return parts.map((part, place) => (place % 2 ? filled(values[part]) : part));
}

function say(key, values) {
  return phrase(key, values).flat(Infinity).join("");
}

/** `a, b and c`, of text or elements. */
function listing(parts) {
  const texts = parts.map((part) =>
    [part]
      .flat(Infinity)
      .map((piece) => piece.textContent ?? piece)
      .join(""),
  );
  const rest = [...parts];
  return format(Intl.ListFormat)
    .formatToParts(texts)
    .map(({ type, value }) => (type === "element" ? rest.shift() : value));
}

function decimals(digits) {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: true };
}

function number(value, digits = 0) {
  return format(Intl.NumberFormat, decimals(digits)).format(value);
}

function percent(share, options = {}) {
  const size = Math.abs(share);
  const digits = size === 0 || size >= 0.0995 ? 0 : size >= 0.0005 ? 1 : 2;
  if (share > 0 && share < 0.00005) return `<${percent(0.0001)}`;
  return format(Intl.NumberFormat, { style: "percent", ...decimals(digits), ...options }).format(share);
}

function percentTick(share) {
  return percent(share, { minimumFractionDigits: 0, maximumFractionDigits: 3 });
}

/** A difference of shares in percentage points, with its sign. */
function points(difference, minimumFractionDigits = 1) {
  const options = { minimumFractionDigits, maximumFractionDigits: 1, signDisplay: "exceptZero" };
  return format(Intl.NumberFormat, options)
    .format(100 * difference)
    .replace("-", "−");
}

function money(amount, currency) {
  return format(Intl.NumberFormat, { style: "currency", currency, ...decimals(0) }).format(amount);
}

function compact(amount) {
  return format(Intl.NumberFormat, { notation: "compact", maximumFractionDigits: 1 }).format(amount);
}

function monthName(month, style = "long") {
  return format(Intl.DateTimeFormat, { month: style, year: "numeric", timeZone: "UTC" }).format(
    new Date(month),
  );
}

function period(first, last, dateStyle = "long") {
  const days = format(Intl.DateTimeFormat, { dateStyle, timeZone: "UTC" });
  return days.formatRange(new Date(first), new Date(last));
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function languageName(code) {
  return /^[a-z]{2,3}$/.test(code) ? format(Intl.DisplayNames, { type: "language" }).of(code) : code;
}

function translated(list, key) {
  return Object.hasOwn(list, key) ? list[key] : key;
}

function itemName(item) {
  return item.names[language] ?? Object.values(item.names)[0];
}

/** For lists of mixed kinds, where a field of study may have the name of a skill. */
function itemLabel(item) {
  return item.type === "major" ? say("studies", { name: itemName(item) }) : itemName(item);
}

function typeName(type) {
  return translated(words.types, type);
}

function groupingName({ kind, name }) {
  return kind === "column" ? capitalised(name) : translated(words.groupings, name);
}

function groupName(group) {
  const { kind } = group.grouping;
  if (group.names) return group.names[language];
  if (kind === "month") return capitalised(monthName(group.value));
  if (kind === "language") return capitalised(languageName(group.value));
  if (kind === "topic") return group.topic.name;
  return kind === "fact" || group.blank ? translated(words.values, group.value) : group.value;
}

/** Which ads the report covers. */
function coverage() {
  const { dates } = summary;
  return present([say("distinct_ads", { n: data.total }), dates && period(dates.first, dates.last)]).join(
    ", ",
  );
}
