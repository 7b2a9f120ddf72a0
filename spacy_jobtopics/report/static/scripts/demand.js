// What a set of ads asks for: the rankings, and the filter by type.

const MIN_TELLING_ADS = 5;
const MIN_TELLING_RATIO = 1.5;

/** The chosen type, if any ad asks for something of it. */
function chosenType() {
  return data.types.includes(state.type) ? state.type : undefined;
}

function typeFilter() {
  const chip = (type) =>
    el(
      "a.chip",
      {
        href: address({ type }),
        "aria-current": type === chosenType() && "true",
        "data-key": `type.${type ?? ""}`,
      },
      type ? typeName(type) : say("all_types"),
    );
  return (
    data.types.length > 1 &&
    el("nav.chips", { "aria-label": say("filter") }, [undefined, ...data.types].map(chip))
  );
}

function ofChosenType(shares) {
  const type = chosenType();
  return shares.filter(({ item }) => hasType(item, type));
}

function withType(title) {
  return chosenType() ? `${title} · ${typeName(chosenType())}` : title;
}

function demandSection(group) {
  const total = (group ?? { ads: data.total }).ads;
  const shares = ofChosenType(ranking(group));
  const figures = isEnough(total) ? rankingFigures(shares, total) : countFigure(shares, total);
  return section("demand", say("demand"), typeFilter(), shares.length ? figures : note(say("nothing_asked")));
}

function rankingFigures(shares, total) {
  const type = chosenType();
  const lists = (type ? [type] : KINDS)
    .map((key) => ({ key, all: type ? shares : shares.filter(({ item }) => item.kind === key) }))
    .filter(({ all }) => all.length)
    .map((list) => ({ ...list, ...shortened(list.key, list.all) }));
  const scale = shareScale(lists.flatMap(({ shown }) => shown));
  const describe = (found) => ({ ...describeItem(found), label: itemName(found.item) });
  const draw = ({ key, all, shown, more }) =>
    figure({
      title: type ? typeName(type) : words.kinds[key],
      about: say("demand_about", { n: total }),
      chart: shareChart(shown, scale, describe),
      more,
      records: () => shareRecords(all),
    });
  return sideBySide(lists.map(draw));
}

/** Too few ads for shares: counts only. */
function countFigure(shares, total) {
  const { shown, more } = shortened("counts", shares);
  const row = ({ item, group, ads }) => [
    link(toItem(item, group), itemName(item)),
    typeName(item.type),
    number(ads),
  ];
  return figure({
    title: say("counts"),
    about: say("too_few", { n: total, least: limits.ads }),
    list: table([{ title: say("name") }, { title: say("type") }, adsColumn()], shown.map(row)),
    more,
    records: () => shares.map(({ item, ads }) => ({ concept: item.id, name: itemName(item), ads, total })),
  });
}

function adsColumn() {
  return { title: say("ads_column"), number: true };
}

/** What a group asks for well above the other ads, the widest gap first. */
function tellingShares(group) {
  return ofChosenType(ranking(group))
    .filter(({ ads, low, rest }) => ads >= MIN_TELLING_ADS && low > MIN_TELLING_RATIO * rest)
    .sort((a, b) => b.share - b.rest - (a.share - a.rest));
}

function tellingFigure(group) {
  const shares = tellingShares(group);
  if (!shares.length) return undefined;
  const { shown, more } = shortened("telling", shares, 8);
  return figure({
    title: withType(say("telling")),
    about: say("telling_about"),
    chart: shareChart(shown, shareScale(shown), describeItem),
    more,
    records: () => shareRecords(shares),
  });
}
