// Charts of labelled rows on one axis: bars, ranges and differences.
// They are laid out by CSS in per cents, so they fit any screen or paper without being drawn again.

const MOST_STEPS = 5;
const ROUNDING = 1e-9;

/** An axis that holds zero and every value, with ticks at round steps. */
function scaleFor(values, label, leastStep = 0) {
  const known = values.filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...known), Math.max(0, ...known)];
  const rough = Math.max((most - least) / MOST_STEPS, leastStep) || 0.01;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((times) => times * power >= rough * (1 - ROUNDING));
  const [from, to] = [least / step, Math.max(most / step, least ? 0 : 1)];
  const [first, last] = [Math.ceil(from - ROUNDING), Math.floor(to + ROUNDING)];
  const ticks = Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
  return { ticks, label, at: (value) => (100 * (value / step - from)) / (to - from) };
}

function shareScale(shares) {
  return scaleFor(
    shares.flatMap(({ share, high, rest }) => [share, high, rest]),
    percentTick,
  );
}

function mark(kind, scale, from, to = from) {
  const [left, right] = [scale.at(Math.min(from, to)), scale.at(Math.max(from, to))];
  return el(`span.${kind}`, { style: `left:${left}%;width:${right - left}%` });
}

function legend(keys) {
  return el(
    "p.legend",
    keys.map(([kind, text]) => el("span", el(`span.key.${kind}`), text)),
  );
}

/**
 * Each row has a `label`, `marks`, `values` to print beside them, and a `spoken` form of those.
 * It may have a `detail` under its label and a place it leads `to`.
 */
function rowChart(rows, scale, keys = []) {
  const grid = () => scale.ticks.map((tick) => mark(tick ? "grid" : "grid.zero", scale, tick));
  const row = ({ label, detail, marks, values, spoken, to }) =>
    el(
      "li",
      el(
        to ? "a.row" : "div.row",
        { href: to && address(to), title: spoken },
        el("span.label", el("span.name", label), detail && el("span.detail", detail)),
        el("span.track", grid(), marks),
        el(
          "span.values",
          { "aria-hidden": true },
          values.map((value) => el("span", value)),
        ),
        el("span.spoken", `: ${spoken}`),
      ),
    );
  const ticks = scale.ticks.map((tick) =>
    el(
      scale.at(tick) ? "span.tick" : "span.tick.first",
      { style: `left:${scale.at(tick)}%` },
      scale.label(tick),
    ),
  );
  const columns = Math.max(...rows.map(({ values }) => values.length));
  const longest = Math.max(...rows.flatMap(({ values }) => values.map((value) => value.length)));
  return el(
    "div.chart",
    { style: `--columns:${columns};--characters:${Math.max(longest, 5)}` },
    keys.length > 0 && legend(keys),
    el("div.row.axis", { "aria-hidden": true }, el("span.track", ticks)),
    el("ol", rows.map(row)),
  );
}

function spokenShare({ ads, total, share, low, high, rest }) {
  return present([
    say("share_of", { share: percent(share), ads, n: total }),
    high >= 0 && say("interval", { low: percent(low), high: percent(high) }),
    rest >= 0 && say("in_the_rest", { share: percent(rest) }),
  ]).join("; ");
}

/** Bars for shares, each with its interval and with the share among other ads, where it has those. */
function shareChart(shares, scale, describe, names = [say("these_ads"), say("other_ads")]) {
  const rows = shares.map((found) => ({
    ...describe(found),
    marks: [
      mark("bar", scale, 0, found.share),
      found.rest >= 0 && mark("rest", scale, 0, found.rest),
      found.high >= 0 && mark("whisker", scale, found.low, found.high),
    ],
    values: present([percent(found.share), found.rest >= 0 && percent(found.rest)]),
    spoken: spokenShare(found),
  }));
  const isPaired = shares.some(({ rest }) => rest >= 0);
  return rowChart(
    rows,
    scale,
    isPaired
      ? [
          ["bar", names[0]],
          ["rest", names[1]],
        ]
      : [],
  );
}

function describeItem({ item, group }) {
  return { label: itemLabel(item), to: toItem(item, group) };
}

function describeGroup({ group }) {
  return { label: groupName(group), to: toGroup(group) };
}

/** The rows of a CSV file of shares, with the columns of `demand.csv`. */
function shareRecords(shares) {
  return shares.map(({ item, group, ads, total, share, low, high, rest }) => ({
    ...(item && { concept: item.id, name: itemName(item), type: item.type }),
    ...(group && {
      group_by: group.grouping.key,
      group: group.grouping.kind === "month" ? group.value : groupName(group),
    }),
    ...(group?.isco && { isco: group.isco }),
    ...{ ads, total, share },
    ...(high >= 0 && { low, high }),
    ...(rest >= 0 && { share_of_other_ads: rest }),
  }));
}
