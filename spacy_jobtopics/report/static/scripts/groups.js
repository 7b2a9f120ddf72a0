// The overview's tables of occupations, of other groups and of topics.

const HEAT_COLUMNS = 8;
const HEAT_STEPS = 6; // Shades, as in the style sheet.
const TOP_ASKED = 3;
const TOPIC_ROWS = 30;
const STABLE = 0.5;

function omittedNote(grouping) {
  const shown = grouping.groups.length;
  return grouping.count > shown && note(say("groups_omitted", { shown, n: grouping.count }));
}

/** Groups by field of study all ask for their own field, so fields are left out there. */
function askedWithin(grouping, group) {
  return ofChosenType(ranking(group)).filter(({ item }) => item.kind !== grouping.kind);
}

/** Each group with its size and what it asks for most: as shares, or as counts if it is small. */
function groupFigure(grouping, title, about) {
  const shares = mix(undefined, grouping);
  const { shown, more } = shortened(`list.${grouping.key}`, shares);
  const top = (group) => askedWithin(grouping, group).slice(0, TOP_ASKED);
  const size = ({ ads, total, share }) => (isEnough(total) ? percent(share) : `(${number(ads)})`);
  const asked = (found) => el("span.asked", itemLink(found.item, found.group), `\u00a0${size(found)}`);
  const row = ({ group, ads, share }) => [
    groupLink(group),
    number(ads),
    percent(share),
    top(group).map(asked),
  ];
  const columns = [
    { title: groupingName(grouping) },
    adsColumn(),
    { title: say("share"), number: true },
    { title: withType(say("demand")) },
  ];
  const record = (row, place) => ({
    ...row,
    most_asked_for: top(shares[place].group)
      .map(({ item, ads }) => `${itemName(item)} (${ads})`)
      .join("; "),
  });
  const hasSmall = shown.some(({ ads }) => !isEnough(ads));
  return figure({
    title,
    about: present([about, hasSmall && say("small_groups", { n: limits.ads })]).join(" "),
    list: el("div.groups", table(columns, shown.map(row))),
    more,
    records: () => shareRecords(shares).map(record),
  });
}

function occupationSection(grouping) {
  const content = groupFigure(grouping, say("largest_occupations"), say("occupations_about"));
  return section("occupations", say("occupations"), content, omittedNote(grouping));
}

function groupSection(grouping, place) {
  const values = { grouping: groupingName(grouping).toLowerCase() };
  const title = say("heat", values);
  const content = heatFigure(grouping, title) ?? groupFigure(grouping, title);
  return section(`groups-${place}`, say("by", values), content, omittedNote(grouping));
}

/** A real table, so that a screen reader gives each figure with its row and column. */
function heatFigure(grouping, title) {
  const columns = askedWithin(grouping)
    .slice(0, HEAT_COLUMNS)
    .map(({ item }) => item);
  const { shown, more } = shortened(`groups.${grouping.key}`, grouping.groups);
  const cellsOf = (group) => columns.map((item) => cell(group, item));
  const large = shown.filter(({ ads }) => isEnough(ads));
  if (large.length < 2 || !columns.length) return undefined;
  const most = Math.max(...present(large.flatMap(cellsOf)).map(({ share }) => share), Number.EPSILON);
  const heat = (found) =>
    found
      ? el(
          `td.heat-${Math.round(((HEAT_STEPS - 1) * found.share) / most)}`,
          { title: spokenShare(found) },
          percent(found.share),
        )
      : el("td.note", say("under", { n: limits.floor }));
  const row = (group) =>
    el(
      "tr",
      el("th", { scope: "row" }, groupLink(group)),
      el("td.count", number(group.ads)),
      isEnough(group.ads)
        ? cellsOf(group).map(heat)
        : el("td.note.few", { colspan: columns.length }, say("too_few_short")),
    );
  const heads = [groupingName(grouping), say("ads_column"), ...columns.map((item) => itemLink(item))];
  const grid = el(
    "table.heatmap",
    el(
      "thead",
      el(
        "tr",
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el("tbody", shown.map(row)),
  );
  return figure({
    title: withType(title),
    about: say(grouping.overlaps ? "heat_overlap_about" : "heat_about"),
    chart: scroller(title, grid),
    more,
    records: () => shareRecords(present(grouping.groups.flatMap(cellsOf))),
  });
}

function topicDetail({ topic }) {
  return present([topic.words.join(", "), topic.stability < STABLE && say("unstable")]).join(" · ");
}

/** Each language has topics of its own, so their shares are of that language's ads, as in `topics.csv`. */
function topicSection() {
  const topics = groupingsOf("topic").flatMap((grouping) => grouping.groups);
  const shareOfTopic = (group) => ({
    group,
    ...shareOf(group.ads, group.topic.total, group.topic.low, group.topic.high),
  });
  const scale = shareScale(topics.map(shareOfTopic));
  const draw = ([lang, { ads, no_topics: reason, topics_fit_badly: fitBadly }]) => {
    const values = { n: ads, language: languageName(lang) };
    const shares = topics.filter(({ topic }) => topic.lang === lang).map(shareOfTopic);
    if (!shares.length)
      return note(say("no_topics", values), " ", language === data.notes_language && reason);
    const { shown, more } = shortened(
      `topics.${lang}`,
      shares,
      lang === topics[0].topic.lang ? TOPIC_ROWS : FIRST_ROWS / 2,
    );
    const describe = (found) => ({ ...describeGroup(found), detail: topicDetail(found.group) });
    return figure({
      title: say("topics_in", values),
      about: present([say("topics_about", values), fitBadly && say("topics_fit_badly")]).join(" "),
      chart: el("div.wordy", shareChart(shown, scale, describe)),
      more,
      records: () =>
        shareRecords(shares).map((record, place) => ({ topic: shares[place].group.value, ...record })),
    });
  };
  return section("topics", say("topics"), Object.entries(summary.languages).map(draw));
}
