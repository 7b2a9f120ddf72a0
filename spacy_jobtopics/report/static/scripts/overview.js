// The report's first view: findings, and then every section for all ads.

const TERM_ROWS = 15;

function overview() {
  const isLarge = isEnough(data.total);
  const sections = present([
    demandSection(),
    isLarge && [
      changeSection(),
      groupingsOf("occupation").map(occupationSection),
      groupingsOf("column", "major").map(groupSection),
    ],
    paySection(),
    termsSection(),
    topicSection(),
    phraseSection(),
  ]);
  const read = summary.ads > data.total && [
    " · ",
    link({ at: "dropped" }, say("ads_read", { n: summary.ads })),
  ];
  return [
    el("header.view", el("h1", { tabindex: -1 }, say("title")), el("p.lede", coverage(), read)),
    findingList(),
    contents(sections),
    sections,
  ];
}

function phraseSection() {
  const list = (key, rows) => {
    const { shown, more } = shortened(key, rows, TERM_ROWS);
    const cells = ({ item, name, ads }) =>
      item ? [itemLink(item), number(ads), number(item.sources)] : [name, number(ads)];
    const sources = rows[0].item ? [{ title: say("sources_column"), number: true }] : [];
    return figure({
      title: say(key),
      about: say(`${key}_about`),
      list: table([{ title: say("phrase") }, adsColumn(), ...sources], shown.map(cells)),
      more,
      records: () =>
        rows.map(({ item, name, ads }) => ({ name, ads, ...(item && { sources: item.sources }) })),
    });
  };
  const lacking = askedItems
    .filter(({ id }) => !id)
    .map((item) => ({ item, name: itemName(item), ads: item.ads }));
  lacking.sort((a, b) => b.item.sources - a.item.sources);
  return section(
    "phrases",
    say("phrases"),
    sideBySide(
      lacking.length > 0 && list("lacking", lacking),
      data.terms.length > 0 && list("key_terms", data.terms),
    ),
  );
}
