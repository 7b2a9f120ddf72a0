"""The same labelled ad as people and scrapers retype it, for training on and for testing."""

import random
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from spacy.attrs import ORTH, POS, SPACY, TAG
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

from ..errors import InputError
from ..text.words import strip_accents

Tokens = list[str]  # Each token's text with its trailing space. A form may empty a token, and adds none.
_BULLETS = ("*", "-", "•", "·")


def _one_line(tokens: Tokens, glue: str = ".:") -> Tokens:
    """Line breaks dropped, with no space after a final character in `glue`."""
    joined = list(tokens)
    for number, token in enumerate(tokens):
        if "\n" in token and number:
            before = joined[number - 1].rstrip(" ")
            joined[number - 1 : number + 1] = before + ("" if before.endswith(tuple(glue)) else " "), ""
    return joined


def _other_bullets(tokens: Tokens) -> Tokens:
    bullet = random.choice(("", "", "- ", "-", "• ", "* "))
    return [
        bullet if token.strip() in _BULLETS and (not number or "\n" in tokens[number - 1]) else token
        for number, token in enumerate(tokens)
    ]


def _without_final_stops(tokens: Tokens) -> Tokens:
    following = [*tokens[1:], "\n"]
    return [
        "" if token.strip() == "." and "\n" in after else token
        for token, after in zip(tokens, following, strict=True)
    ]


FORMS: dict[str, Callable[[Tokens], Tokens]] = {
    "bullets": _other_bullets,
    "no_stops": _without_final_stops,
    "one_line": _one_line,
    "spaced_line": lambda tokens: _one_line(tokens, glue=""),
    "upper": lambda tokens: [token.upper() for token in tokens],
    "lower": lambda tokens: [token.lower() for token in tokens],
    "no_accents": lambda tokens: list(map(strip_accents, tokens)),
}
LINE_FORMS = {"one_line", "spaced_line"}


def _checked(form: str) -> str:
    if form not in FORMS:
        raise InputError(f"Unknown retyped form {form!r}. Choose from: {', '.join(FORMS)}.")
    return form


def retype(reference: Doc, forms: Sequence[str]) -> tuple[str, Doc]:
    """The text of a labelled Doc after `forms`, and a Doc of it with the same spans, entities and tags."""
    strings = reference.vocab.strings
    tokens = [strings[orth] + " " * space for orth, space in reference.to_array([ORTH, SPACY]).tolist()]
    for form in forms:
        tokens = FORMS[_checked(form)](tokens)
    kept = np.array([bool(token) for token in tokens], bool)
    spaces = [len(token) > 1 and token[-1] == " " for token in tokens if token]
    words = [
        token[:-1] if space else token for token, space in zip(filter(None, tokens), spaces, strict=True)
    ]
    doc = Doc(reference.vocab, words=words, spaces=spaces)
    doc.from_array([POS, TAG], reference.to_array([POS, TAG])[kept])
    places = [0, *kept.cumsum().tolist()]

    def moved(spans: Sequence[Span] | SpanGroup) -> list[Span]:
        ranges = ((places[span.start], places[span.end], span.label) for span in spans)
        return [Span(doc, start, end, label) for start, end, label in ranges if start < end]

    for key, group in reference.spans.items():
        doc.spans[key] = SpanGroup(doc, name=key, attrs=group.attrs, spans=moved(group))
    if reference.has_annotation("ENT_IOB"):
        complete = reference.has_annotation("ENT_IOB", require_complete=True)
        doc.set_ents(moved(reference.ents), default="outside" if complete else "missing")
    return "".join(tokens), doc


def create_augmenter(
    copies: int, rates: dict[str, float]
) -> Callable[[Language, Example], Iterator[Example]]:
    """Yield each example, then `copies` more, each with every form in `rates` applied by that chance."""
    rates = {_checked(form): rate for form, rate in rates.items()}

    def augment(nlp: Language, example: Example) -> Iterator[Example]:
        yield example
        # An ad on one line is as hard as it gets, and the features ignore case and accents.
        for _ in range(
            copies if "\n" in example.reference.text.strip() or not LINE_FORMS & rates.keys() else 0
        ):
            text, reference = retype(
                example.reference, [form for form in FORMS if random.random() < rates.get(form, 0)]
            )
            yield Example(nlp.make_doc(text), reference)

    return augment
