// The bar at the top, and drawing the view that the address names.

function languageLinks() {
  const choice = ([lang, { name }]) =>
    el(
      "a",
      {
        href: address({ lang }),
        lang,
        "aria-current": lang === language && "true",
        "data-key": `lang.${lang}`,
      },
      name,
    );
  return Object.entries(data.wording).map(choice);
}

/** One list for each main grouping, and one for all the others. */
function choosers() {
  const option = (group) =>
    el("option", { value: group.number }, `${groupName(group)} (${number(group.ads)})`);
  const chooser = (title, options) =>
    el(
      "select",
      {
        "aria-label": title,
        onchange: ({ target }) => go(target.value ? toGroup(groups[target.value]) : toOverview),
      },
      el("option", { value: "" }, title),
      options,
    );
  const others = groupingsOf("major", "fact", "language").map((grouping) =>
    el("optgroup", { label: groupingName(grouping) }, grouping.groups.map(option)),
  );
  return present([
    groupingsOf("occupation", "column", "topic", "month").map((grouping) =>
      chooser(groupingName(grouping), grouping.groups.map(option)),
    ),
    others.length > 0 && chooser(say("other_groups"), others),
  ]);
}

function drawBar() {
  const lists = choosers();
  document.documentElement.lang = language;
  document
    .getElementById("bar")
    .replaceChildren(
      el("div.top", searchBox(), el("nav.languages", { "aria-label": say("language") })),
      el(
        "div.choosers",
        { role: "group", "aria-label": say("explore") },
        lists.length > 0 && el("span", say("explore")),
        lists,
      ),
    );
}

function draw() {
  const before = language;
  setLanguage(state.lang);
  if (language !== before) drawBar();
  const [item, group] = [itemsByKey.get(state.item), findGroup(state.by, state.group)];
  document.querySelector(".languages").replaceChildren(...languageLinks());
  for (const list of document.querySelectorAll(".choosers select")) {
    list.value = group?.number ?? "";
    list.selectedIndex = Math.max(list.selectedIndex, 0);
    list.classList.toggle("chosen", list.selectedIndex > 0);
  }
  const view = !data.total
    ? el("header.view", el("h1", say("nothing_counted")))
    : item
      ? itemView(item, group)
      : group
        ? groupView(group)
        : overview();
  const isUnknown = (state.item && !item) || (state.group && !group);
  const parts = [isUnknown && el("p.warning", { role: "alert" }, say("unknown_choice")), view];
  document.querySelector("main").replaceChildren(...present([parts, droppedSection(), methodSection()]));
  document.title = [...new Set([document.querySelector("h1").textContent, say("title")])].join(" · ");
}

followAddress(draw);
