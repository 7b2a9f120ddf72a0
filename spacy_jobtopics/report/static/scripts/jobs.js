// Pay, education, experience and the other terms of the jobs in a set of ads.

const MOST_CURRENCIES = 3;

function isEnoughPay(salaries) {
  return salaries?.ads >= limits.salaries;
}

function paySection(group) {
  const { salaries } = group ?? data;
  const currencies = salaries.filter(isEnoughPay).slice(0, MOST_CURRENCIES);
  const stated = salaries.reduce((sum, { ads }) => sum + ads, 0);
  const figures = currencies.map(({ currency }) => payFigure(group, currency));
  const why = say(stated ? "little_pay" : "no_pay", { n: stated, least: limits.salaries });
  return section("pay", say("pay"), figures.length ? figures : note(why));
}

/** One currency only: a group beside all ads, or all ads beside the occupations with the most salaries. */
function payFigure(group, currency) {
  const entry = (of) => ({ of, ...salariesIn(of, currency) });
  const parts = group ? [group] : groupingsOf("occupation").flatMap((grouping) => grouping.groups);
  const all = parts
    .filter((part) => !part.blank || group)
    .map(entry)
    .filter(isEnoughPay);
  const { shown, more } = shortened(
    `pay.${currency}`,
    all.sort((a, b) => b.ads - a.ads),
    10,
  );
  const entries = [...shown.sort((a, b) => b.quartiles[1] - a.quartiles[1]), entry(undefined)];
  const scale = scaleFor(
    entries.map(({ quartiles }) => quartiles[2]),
    compact,
  );
  const name = (of) => (of ? groupName(of) : say("all_ads"));
  const row = ({ of, ads, quartiles }) => {
    const [low, median, high] = quartiles.map((amount) => money(amount, currency));
    return {
      label: name(of),
      detail: say("salaries", { n: ads }),
      to: of && !group && toGroup(of),
      marks: [
        mark(of ? "range" : "range.all", scale, quartiles[0], quartiles[2]),
        mark("point", scale, quartiles[1]),
      ],
      values: [median],
      spoken: say("pay_spoken", { median, low, high }),
    };
  };
  const record = ({ of, ads, quartiles: [q1, median, q3] }) => ({
    group: name(of),
    currency,
    ads,
    q1,
    median,
    q3,
  });
  return figure({
    title: say("pay_in", { currency }),
    about: say("pay_about"),
    chart: rowChart(entries.map(row), scale),
    more,
    records: () => [entry(undefined), ...all].map(record),
  });
}

function termsSection(group) {
  const total = group?.ads ?? data.total;
  const lists = groupingsOf("fact")
    .filter((grouping) => grouping !== group?.grouping && grouping.name !== "salary")
    .map((grouping) => ({ grouping, shares: mix(group, grouping).filter((found) => !found.group.blank) }));
  const stating = (shares) => shares.reduce((sum, { ads }) => sum + ads, 0);
  const stated = lists.filter(({ shares }) => stating(shares) >= (isEnough(total) ? limits.item : 1));
  const unstated = lists
    .filter((list) => !stated.includes(list))
    .map(({ grouping, shares }) => `${groupingName(grouping).toLowerCase()} (${stating(shares)})`);
  const scale = shareScale(stated.flatMap(({ shares }) => shares));
  const draw = ({ grouping, shares }) => {
    const counts = shares.map((found) => [groupName(found.group), number(found.ads)]);
    return figure({
      title: groupingName(grouping),
      about: say(isEnough(total) ? "stated_shares" : "stated_counts", { stating: stating(shares), n: total }),
      ...(isEnough(total)
        ? { chart: shareChart(shares, scale, describeGroup) }
        : { list: table([{ title: groupingName(grouping) }, adsColumn()], counts) }),
      records: () => shareRecords(shares),
    });
  };
  const missing = unstated.length > 0 && note(phrase("not_stated", { facts: unstated.join(", ") }));
  return section("terms", say("terms"), sideBySide(stated.map(draw)), missing);
}
