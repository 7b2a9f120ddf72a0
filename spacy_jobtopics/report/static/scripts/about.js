// What was dropped, and the method. They close every view, so that a printed view carries them.

function droppedSection() {
  const counted = (counts, name) =>
    Object.entries(counts)
      .map(([key, ads]) => `${name(key)} (${number(ads)})`)
      .join(", ");
  const details = {
    other_language: counted(summary.other_languages, (code) => capitalised(languageName(code))),
    refused: el("span", { lang: data.notes_language }, counted(summary.refusals, String)),
  };
  const statuses = Object.keys(words.statuses).filter((status) => summary.statuses[status]);
  const row = (status) => {
    const [title, reason] = words.statuses[status];
    const ads = summary.statuses[status];
    return [
      [el("b", title), " ", el("span.note", reason, " ", details[status])],
      number(ads),
      percent(ads / summary.ads),
    ];
  };
  const columns = [{ title: say("status") }, adsColumn(), { title: say("share"), number: true }];
  const accounts = figure({
    title: say("ads_read", { n: summary.ads }),
    list: table(columns, statuses.map(row)),
    records: () => statuses.map((status) => ({ status, ads: summary.statuses[status], total: summary.ads })),
  });
  return section("dropped", say("dropped"), accounts, bullets(droppedNotes()), runNotes());
}

function bullets(texts, attributes = {}) {
  return (
    present(texts).length > 0 &&
    el(
      "ul.method",
      attributes,
      present(texts).map((text) => el("li", text)),
    )
  );
}

function droppedNotes() {
  const { options, dates, boilerplate, jobs } = summary;
  const undated = dates && data.total - dates.ads;
  const unusedPay = Object.values(jobs.salaries_left_out).reduce((sum, ads) => sum + ads, 0);
  return [
    options.keep_reposts ? say("reposts_kept") : !dates && say("undated"),
    undated && say("some_undated", { n: undated }),
    dates?.stray && say("stray_dates", { n: dates.stray }),
    boilerplate.ads && say("boilerplate", { n: boilerplate.ads, share: percent(boilerplate.share_of_text) }),
    jobs.occupations.uncoded && say("uncoded", { n: jobs.occupations.uncoded }),
    unusedPay && say("unused_pay", { n: unusedPay }),
    data.more_notes && say("more_notes", { n: data.more_notes }),
  ];
}

/** The run's own messages, which are not translated. */
function runNotes() {
  return (
    summary.notes.length > 0 && [
      el("h3", say("run_notes")),
      bullets(summary.notes, { lang: data.notes_language }),
    ]
  );
}

function methodSection() {
  const { options, version } = summary;
  const topics = [
    say(`topics_from_${options.source === "entities" ? "entities" : "text"}`),
    options.applied && say("topics_applied"),
  ];
  const made = say("made_with", { version, seed: String(options.seed) });
  return section(
    "method",
    say("method"),
    bullets([...words.method, present(topics).join(" "), ...words.credits, made]),
  );
}
