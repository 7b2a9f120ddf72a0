"""`jobtopics_normalizer`: tags noise, and leaves the text and the tokens' norms as they are."""

from spacy.tokens import Doc, Span

from ..text.noise import CONTACTS, find_noise


class Normalizer:
    """Writes EMAIL, URL, PHONE, MONEY, DATE, HOUR and NUMBER spans to `doc.spans[spans_key]`."""

    def __init__(self, name: str, *, spans_key: str) -> None:
        self.name, self.spans_key = name, spans_key

    def __call__(self, doc: Doc) -> Doc:
        spans: list[Span] = []
        for start, end, label in find_noise(doc.text):
            span = doc.char_span(start, end, label, alignment_mode="expand")
            if span is None or (label == "NUMBER" and span.start_char < start and span[0].text[0].isalpha()):
                continue  # A host's token such as `Excel;2` is more than its number.
            if spans and span.start < spans[-1].end:  # Two pieces in one token.
                last = spans.pop()
                span = Span(doc, last.start, span.end, label if label in CONTACTS else last.label)
            spans.append(span)
        doc.spans[self.spans_key] = spans
        return doc
