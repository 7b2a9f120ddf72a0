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
      { href: text && address(toGroup(group)), title: text, "aria-label": text },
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

function trendFigure(item) {
  const every = calendar().map((month) => ({
    ...month,
    found: month.group && isEnough(month.group.ads) && cell(month.group, item),
  }));
  const months = every.slice(
    every.findIndex(({ found }) => found),
    every.findLastIndex(({ found }) => found) + 1,
  );
  const shares = present(months.map(({ found }) => found));
  if (shares.length < 2) return every.length > 1 && note(say("no_trend", { n: limits.ads }));
  const scale = scaleFor(
    shares.map(({ high }) => high),
    percentTick,
  );
  const x = (place) => `${(100 * (place + 0.5)) / months.length}%`;
  const y = ({ share }) => `${100 - scale.at(share)}%`;
  // A line joins neighbouring months only, so that it never crosses one without a figure.
  const lines = months.map(({ found }, place) => {
    const before = months[place - 1]?.found;
    return found && before && svgEl("line", { x1: x(place - 1), y1: y(before), x2: x(place), y2: y(found) });
  });
  const columns = months.map(({ month, group, found }) => ({
    month,
    group,
    marks: found && [upright("band", scale, found.low, found.high), upright("dot", scale, found.share)],
    spoken: found && spokenShare({ ...found, rest: undefined }),
  }));
  return figure({
    title: say("trend"),
    about: say("trend_about", { n: limits.ads }),
    chart: monthChart(columns, scale, svgEl("svg", { "aria-hidden": true }, lines)),
    records: () =>
      shareRecords(shares).map((record, place) => ({ ...record, group: shares[place].group.value })),
  });
}
