// Passages from the ads behind a number.

const MOST_EXAMPLES = 6;

/** `parts` alternate between plain and highlighted text. */
function quotation({ parts, title, id, lang }) {
  return el(
    "li",
    el(
      "blockquote",
      { lang },
      parts.map((part, place) => (place % 2 ? el("mark", part) : part)),
    ),
    title && note(el("b", { lang }, title)),
    el("p.note.id", { title: id }, say("ad_id", { id })),
  );
}

function exampleSection(numbers) {
  const quoted = [...new Set(numbers)].slice(0, MOST_EXAMPLES).map((number) => data.examples[number]);
  const content = quoted.length ? el("ul.examples", quoted.map(quotation)) : note(say("no_examples"));
  return section("examples", say("examples"), content);
}
