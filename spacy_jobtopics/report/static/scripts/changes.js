// Differences with the mix of ads held fixed: between two periods, and in pay.

function periodNames() {
  const name = ({ first, last }) => period(first, last, "medium");
  return { before: name(data.changes.before), after: name(data.changes.after) };
}

function heldNames(held) {
  const name = ({ kind, name }) =>
    kind === "column" ? name : translated(words.groupings, kind === "fact" ? name : kind).toLowerCase();
  return listing(held.map(name)).join("");
}

function allChanges() {
  return data.changes.rows.map(([number, before, after, adjusted, low, high, clear]) => ({
    ...{ item: items[number], before, after, adjusted, low, high, clear },
  }));
}

/** A difference from zero with its interval, in grey unless it is clear. */
function differenceMarks(scale, { adjusted, low, high, clear }) {
  const kind = !clear ? "bar.unclear" : adjusted < 0 ? "bar.fall" : "bar";
  return [mark(kind, scale, 0, adjusted), mark("whisker", scale, low, high)];
}

function changeFigure(changes, { all = changes, more, isLinked = true }) {
  const scale = scaleFor(
    changes.flatMap(({ low, high }) => [low, high]),
    (tick) => points(tick, 0),
    0.001,
  );
  const row = (change) => {
    const { item, before, after, adjusted, low, high, clear } = change;
    const unadjusted = say("unadjusted", { before: percent(before), after: percent(after) });
    return {
      label: itemLabel(item),
      detail: clear ? unadjusted : `${unadjusted} · ${say("unclear")}`,
      to: isLinked && toItem(item),
      marks: differenceMarks(scale, change),
      values: [points(adjusted)],
      spoken: say("change_spoken", { points: points(adjusted), low: points(low), high: points(high) }),
    };
  };
  const { before, after, held, compared } = data.changes;
  const about = [
    say("changes_about", { ...periodNames(), before_ads: before.ads, after_ads: after.ads }),
    held.length > 0 && say("held", { held: heldNames(held) }),
    compared < before.ads + after.ads && say("compared", { n: compared }),
    changes.some(({ clear }) => !clear) && say("unclear_about"),
  ];
  return figure({
    title: isLinked ? withType(say("changes_title")) : say("changes_title"),
    about: present(about).join(" "),
    chart: rowChart(changes.map(row), scale),
    more,
    records: () =>
      all.map(({ item, ...figures }) => ({ concept: item.id, name: itemName(item), ...figures })),
  });
}

function changeSection() {
  const { reason } = data.changes;
  const content = reason ? note(say(`changes_${reason}`)) : periodChanges();
  return section(
    "changes",
    say("changes"),
    content,
    summary.dates && el("p.note.advice", say("choose_periods")),
    volumeFigure(),
  );
}

function periodChanges() {
  const all = ofChosenType(allChanges());
  const widest = all.filter(({ clear }) => clear || state.unclear);
  widest.sort((a, b) => b.clear - a.clear || Math.abs(b.adjusted) - Math.abs(a.adjusted));
  const { shown, more } = shortened("changes", widest, FIRST_ROWS + (state.unclear ? FIRST_ROWS : 0));
  const href = address({ unclear: state.unclear ? undefined : "shown" });
  const toggle =
    all.some(({ clear }) => !clear) &&
    el("a.control", { href, "data-key": "unclear" }, say(state.unclear ? "hide_unclear" : "show_unclear"));
  if (shown.length)
    return changeFigure(
      shown.sort((a, b) => b.adjusted - a.adjusted),
      { all, more: [more, toggle] },
    );
  const type = chosenType() && `${typeName(chosenType())}: `;
  return [el("p", type, say("no_change")), note(say("periods", periodNames()), " ", toggle)];
}

function itemChange(item) {
  const changes = allChanges().filter((change) => change.item === item);
  return changes.length > 0 && changeFigure(changes, { isLinked: false });
}

function itemPay(item) {
  const gaps = data.pay.filter((gap) => gap.item === item.number);
  if (!gaps.length) return note(say("no_item_pay"));
  const signed = (share) => percent(share, { signDisplay: "exceptZero" }).replace("-", "−");
  const scale = scaleFor(
    gaps.flatMap(({ low, high }) => [low - 1, high - 1]),
    percentTick,
  );
  const row = ({ currency, ads, other_ads: others, ratio, low, high, clear, occupations }) => ({
    label: say("pay_in", { currency }),
    detail: present([say("item_pay_detail", { ads, others, n: occupations }), !clear && say("unclear")]).join(
      " · ",
    ),
    marks: differenceMarks(scale, { adjusted: ratio - 1, low: low - 1, high: high - 1, clear }),
    values: [signed(ratio - 1)],
    spoken: `${signed(ratio - 1)}; ${say("interval", { low: signed(low - 1), high: signed(high - 1) })}`,
  });
  return figure({
    title: say("item_pay"),
    about: say("item_pay_about"),
    chart: rowChart(gaps.map(row), scale),
    records: () =>
      gaps.map(({ item: _, kind, ...gap }) => ({ concept: item.id, name: itemName(item), ...gap })),
  });
}
