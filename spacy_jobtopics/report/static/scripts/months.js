// Charts by calendar month. A month without ads keeps its place on the axis.

const MONTH_LABELS = 5;

/** Every month from the first to the last, each with its group if it has ads. */
function calendar() {
  const months = groupingsOf("month")[0]?.groups ?? [];
  if (!months.length) return [];
  const found = [];
  const last = new Date(months.at(-1).value);
  for (const day = new Date(months[0].value); day <= last; day.setUTCMonth(day.getUTCMonth() + 1)) {
    const month = day.toISOString().slice(0, 7);
    found.push({ month, group: months.find((group) => group.value === month) });
  }
  return found;
}

function upright(kind, scale, from, to = from) {
  return el(`span.${kind}`, { style: `bottom:${scale.at(from)}%;height:${scale.at(to) - scale.at(from)}%` });
}

/** Each column has a `month`, and may have a `group`, `marks` and a `spoken` value. */
function monthChart(columns, scale, lines) {
  const every = Math.ceil(columns.length / MONTH_LABELS);
  const column = ({ month, group, marks, spoken }, place) => {
    const text = spoken && `${groupName(group)}: ${spoken}`;
    return el(
      text ? "a.month" : "span.month",
      { href: text && address(toGroup(group)), title: text },
      text && el("span.spoken", text),
      marks,
      place % every === 0 && el("span.tick", { "aria-hidden": true }, monthName(month, "short")),
    );
  };
  const level = (tick) =>
    el(
      "span.level",
      { style: `bottom:${scale.at(tick)}%`, "aria-hidden": true },
      el("span.tick", scale.label(tick)),
    );
  return el("div.chart.months", scale.ticks.map(level), lines, columns.map(column));
}

function volumeFigure() {
  const months = calendar();
  if (months.length < 2 || !isEnough(data.total)) return undefined;
  const scale = scaleFor(
    months.map(({ group }) => group?.ads),
    (ads) => (ads < 1e5 ? number(ads) : compact(ads)),
    1,
  );
  const columns = months.map(({ month, group }) => ({
    month,
    group,
    marks: group && upright("column", scale, 0, group.ads),
    spoken: group && say("ads", { n: group.ads }),
  }));
  return figure({
    title: say("ads_by_month"),
    about: say("ads_by_month_about"),
    chart: monthChart(columns, scale),
    records: () => months.map(({ month, group }) => ({ month, ads: group?.ads ?? 0 })),
  });
}

/** A line through one figure of each month. It joins neighbours only, so it never crosses a gap. */
function monthLine(kind, values, scale) {
  const x = (place) => `${(100 * (place + 0.5)) / values.length}%`;
  const y = (place) => `${100 - scale.at(values[place])}%`;
  const step = (_, place) =>
    values[place] >= 0 &&
    values[place - 1] >= 0 &&
    svgEl("line", { x1: x(place - 1), y1: y(place - 1), x2: x(place), y2: y(place) });
  return svgEl("svg", { class: kind, "aria-hidden": true }, values.map(step));
}

/** A month's share, and the share that its mix of ads would give by itself. */
function monthShare(group, item) {
  const found = group && isEnough(group.ads) && item.number < limits.trends && cell(group, item);
  return found
    ? { ...found, rest: undefined, expected: group.expected[item.number] / limits.unit }
    : undefined;
}

function trendFigure(item) {
  const every = calendar().map((month) => ({ ...month, found: monthShare(month.group, item) }));
  const months = every.slice(
    every.findIndex(({ found }) => found),
    every.findLastIndex(({ found }) => found) + 1,
  );
  const shares = present(months.map(({ found }) => found));
  if (shares.length < 2) return every.length > 1 && note(say("no_trend", { n: limits.ads }));
  const hasExpected = shares[0].expected >= 0;
  const scale = scaleFor(
    shares.flatMap(({ high, expected }) => [high, expected]),
    percentTick,
  );
  const lines = ["expected", "share"].map((key) =>
    monthLine(
      key,
      months.map(({ found }) => found?.[key]),
      scale,
    ),
  );
  const column = ({ month, group, found }) => ({
    month,
    group,
    marks: found && [
      upright("band", scale, found.low, found.high),
      hasExpected && upright("dot.expected", scale, found.expected),
      upright("dot", scale, found.share),
    ],
    spoken:
      found &&
      present([spokenShare(found), hasExpected && `${say("expected")}: ${percent(found.expected)}`]).join(
        "; ",
      ),
  });
  const record = (row, place) => ({
    ...row,
    ...(hasExpected && { expected: shares[place].expected }),
  });
  return figure({
    title: say("trend"),
    about: [
      say("trend_about", { n: limits.ads }),
      " ",
      say(hasExpected ? "expected_about" : "trend_unadjusted"),
    ],
    chart: [
      hasExpected &&
        legend([
          ["share", say("observed")],
          ["rest", say("expected")],
        ]),
      monthChart(months.map(column), scale, lines),
    ],
    records: () => shareRecords(shares).map(record),
  });
}
