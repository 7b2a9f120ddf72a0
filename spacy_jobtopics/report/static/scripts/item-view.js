// One concept or phrase: who asks for it, with what, for what pay, and in which words.

const ASKER_ROWS = 8;

/** `group` is the group from which the reader came, if any. */
function itemView(item, group) {
  const family = data.families[item.family]?.[language];
  const header = viewHeader(
    crumbs(
      group && groupLink(group),
      [...new Set(present([typeName(item.type), family]))].join(" · "),
    ),
    itemName(item),
    el("p.lede", itemLede(item, group)),
  );
  if (!item.ads) return [header, note(say("not_asked_about")), kinNote(item)];
  const own = (group?.examples ?? [])
    .filter(([number]) => number === item.number)
    .map(([, example]) => example);
  return [
    header,
    exampleSection([...own, ...item.examples]),
    kinNote(item),
    isEnough(data.total) && item.ads < limits.item && note(say("item_too_rare", { n: item.ads })),
    isEnough(data.total) &&
      item.ads >= limits.item && [
        askerSection(item),
        section("time", say("time"), itemChange(item), trendFigure(item)),
        companionSection(item),
        section("pay", say("pay"), itemPay(item)),
      ],
  ];
}

function itemLede(item, group) {
  if (!item.ads) return say("not_asked", { n: data.total });
  const sentence = ({ ads, total, share, low, high }) =>
    isEnough(total)
      ? phrase("asked_by", {
          share: el("b", percent(share)),
          ads,
          n: total,
          low: percent(low),
          high: percent(high),
        })
      : phrase("asked_by_few", { ads, n: total });
  const inside = group && cell(group, item);
  const more = [item.preferred > 0 && ` ${say("preferred", { n: item.preferred })}`, sourceWarning(item)];
  if (!inside) return [sentence(overall(item)), more];
  return [
    `${groupName(group)}: `,
    sentence(inside),
    el("br"),
    `${say("all_ads")}: `,
    sentence(overall(item)),
    more,
  ];
}

function kinNote(item) {
  const sentence = (key, kin) =>
    kin.length > 0 && [
      phrase(key, { items: listing(kin.map((other) => link(toItem(other), itemName(other)))) }),
      " ",
    ];
  const broader = present((item.broader ?? []).map((key) => itemsByKey.get(key)));
  const narrower = askedItems.filter((other) => other.broader?.includes(item.key)).slice(0, FIRST_ROWS);
  return (
    broader.length + narrower.length > 0 &&
    el("p.note.kin", sentence("narrower", narrower), sentence("broader", broader))
  );
}

function askerSection(item) {
  const askers = (grouping) =>
    grouping.groups
      .filter((group) => isEnough(group.ads) && !group.blank)
      .map((group) => cell(group, item))
      .filter((found) => found?.ads)
      .map((found) => ({ ...found, rest: undefined }))
      .sort((a, b) => b.share - a.share);
  const lists = groupingsOf("occupation", "column", "topic")
    .map((grouping) => ({ grouping, all: askers(grouping) }))
    .filter(({ all }) => all.length)
    .map((list) => ({ ...list, ...shortened(`askers.${list.grouping.key}`, list.all, ASKER_ROWS) }));
  const scale = shareScale(lists.flatMap(({ shown }) => shown));
  const describe = (found) => ({
    ...describeGroup(found),
    detail: say("ads_of", { ads: found.ads, n: found.total }),
  });
  const draw = ({ grouping, all, shown, more }) =>
    figure({
      title: groupingName(grouping),
      about: say("askers_about", { n: limits.ads }),
      chart: shareChart(shown, scale, describe),
      more,
      records: () => shareRecords(all),
    });
  const content = sideBySide(lists.map(draw)) || note(say("no_askers", { n: limits.ads }));
  return section(
    "askers",
    say("askers"),
    content,
    limits.floor > 1 && note(say("floor", { n: limits.floor })),
  );
}

function companionSection(item) {
  const shares = item.with.map(([number, ads]) => ({
    item: items[number],
    ...shareOf(ads, item.ads),
    rest: restOf(item, ads, items[number].ads),
  }));
  const content =
    shares.length > 0 &&
    figure({
      title: say("companions_title"),
      about: say("companions_about", { n: item.ads }),
      chart: shareChart(shares, shareScale(shares), describeItem, [say("ads_that_ask"), say("other_ads")]),
      records: () => shareRecords(shares),
    });
  const why = isEnough(item.ads) ? say("no_companions") : say("too_few", { n: item.ads, least: limits.ads });
  return section("companions", say("companions"), content || note(why));
}
