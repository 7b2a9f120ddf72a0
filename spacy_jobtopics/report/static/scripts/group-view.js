// One occupation, group, topic or month, beside the other ads.

const MIX_ROWS = 6;

function groupView(group) {
  const { topic, grouping } = group;
  const lede = say("group_size", { ads: group.ads, n: data.total });
  const examples = exampleSection(group.examples.map(([, example]) => example));
  const sections = present([
    topic && examples, // Nothing says better what a topic is.
    demandSection(group),
    isEnough(group.ads) && section("telling", say("comparison"), tellingFigure(group), alikeNote(group)),
    paySection(group),
    termsSection(group),
    isEnough(group.ads) && mixSection(group),
    !topic && examples,
  ]);
  return [
    viewHeader(
      crumbs(groupingName(grouping)),
      groupName(group),
      el("p.lede", lede, sourceWarning(group), !isEnough(group.ads) && ` ${say("group_too_small")}`),
      topic && note(say("topic_words", { number: group.value, words: topicDetail(group) })),
      group.isco && note(say(group.isco.length < 4 ? "isco_broad" : "isco", { code: group.isco })),
    ),
    contents(sections),
    sections,
  ];
}

function alikeNote({ alike }) {
  const links = alike.map((number) => groupLink(groups[number]));
  return links.length > 0 && el("p", phrase("alike", { groups: listing(links) }));
}

function mixSection(group) {
  const lists = groupingsOf("occupation", "column", "topic")
    .filter((grouping) => grouping !== group.grouping)
    .map((grouping) => ({
      grouping,
      shares: mix(group, grouping)
        .sort((a, b) => b.ads - a.ads)
        .slice(0, MIX_ROWS),
    }))
    .filter(({ shares }) => shares.length);
  const scale = shareScale(lists.flatMap(({ shares }) => shares));
  const draw = ({ grouping, shares }) =>
    figure({
      title: groupingName(grouping),
      about: say("mix_about", { n: group.ads }),
      chart: shareChart(shares, scale, describeGroup),
      records: () => shareRecords(shares),
    });
  return section("mix", say("mix"), sideBySide(lists.map(draw)));
}
