// The few sentences that open the report.

const NAMED = 3; // Of a ranking, in one finding.

function itemLink(item, group, name = itemLabel) {
  return link(toItem(item, group), name(item));
}

function groupLink(group) {
  return link(toGroup(group), groupName(group));
}

/** `shares` are in order, and each has a `name`. */
function leaders(key, [first, ...rest]) {
  const others = rest.slice(0, NAMED - 1).map(({ name, share }) => [name, ` (${percent(share)})`]);
  return [
    phrase(key, { share: percent(first.share), name: first.name }),
    others.length > 0 && [" ", phrase("top_next", { n: others.length, others: listing(others) })],
  ];
}

function intervalNote({ low, high }) {
  return say("top_detail", { low: percent(low), high: percent(high) });
}

/** For each kind of finding in the data: its heading, its sentence and its small print. */
const FINDINGS = {
  top: ({ of, items: numbers }) => [
    words.kinds[of],
    leaders(
      `top_${of}`,
      numbers.map((number) => ({
        ...overall(items[number]),
        name: itemLink(items[number], undefined, itemName),
      })),
    ),
    intervalNote(overall(items[numbers[0]])),
  ],
  change: ({ item, before, after, adjusted }) => [
    say("change"),
    phrase(adjusted > 0 ? "rose" : "fell", {
      name: itemLink(items[item]),
      points: number(100 * Math.abs(adjusted), 1),
    }),
    say("change_detail", { ...periodNames(), from: percent(before), to: percent(after) }),
  ],
  no_change: () => [say("change"), say("no_change"), say("periods", periodNames())],
  contrast: ({ grouping, group: value, item, share, rest, adjusted, held }) => {
    const group = findGroup(grouping, value);
    if (!group) return false; // It is not among the groups that the page has room for.
    const names = { group: groupLink(group), name: itemLink(items[item], group) };
    return [
      say("by", { grouping: groupingName(group.grouping).toLowerCase() }),
      phrase("contrast", { ...names, share: percent(share), rest: percent(rest) }),
      held.length > 0 && say("contrast_detail", { points: number(100 * adjusted, 1), held: heldNames(held) }),
    ];
  },
  pay: ({ item, currency, ads, ratio }) => [
    say("skill_pay"),
    phrase(ratio > 1 ? "pays_more" : "pays_less", {
      name: itemLink(items[item]),
      share: percent(Math.abs(ratio - 1)),
    }),
    say("pay_detail", { n: ads, currency }),
  ],
};

function occupationFinding() {
  const shares = groupingsOf("occupation")
    .flatMap((grouping) => mix(undefined, grouping))
    .filter(({ group, ads }) => !group.blank && isEnough(ads))
    .slice(0, NAMED - 1)
    .map((found) => ({ ...found, name: groupLink(found.group) }));
  return shares.length > 0 && [say("occupations"), leaders("top_occupation", shares)];
}

function payFinding() {
  const [salaries] = data.salaries;
  if (!isEnough(salaries?.ads)) return false;
  const { currency, ads, quartiles } = salaries;
  const median = link({ at: "pay" }, money(quartiles[1], currency));
  return [
    say("pay"),
    phrase("median_pay", { median }),
    say("median_pay_detail", { n: ads, share: percent(ads / data.total), currency }),
  ];
}

function findingList() {
  if (!isEnough(data.total)) return el("p.warning", say("few_findings"));
  const found = [
    ...data.findings.map((finding) => FINDINGS[finding.kind](finding)),
    occupationFinding(),
    payFinding(),
  ];
  const entries = found
    .filter(Boolean)
    .map(([title, sentence, detail]) => el("li", el("h2", title), el("p", sentence), detail && note(detail)));
  return entries.length > 0 && el("ul.findings", { "aria-label": say("findings") }, entries);
}
