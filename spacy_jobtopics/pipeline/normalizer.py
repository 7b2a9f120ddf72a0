"""`jobtopics_normalizer`: tags noise, and leaves the text and the tokens' norms as they are."""

from spacy.tokens import Doc

from ..text.noise import find_noise


class Normalizer:
    """Writes EMAIL, URL, PHONE, MONEY, DATE, HOUR and NUMBER spans to `doc.spans[spans_key]`."""

    def __init__(self, name: str, *, spans_key: str) -> None:
        self.name, self.spans_key = name, spans_key

    def __call__(self, doc: Doc) -> Doc:
        spans = (doc.char_span(*found, alignment_mode="expand") for found in find_noise(doc.text))
        doc.spans[self.spans_key] = [span for span in spans if span is not None]
        return doc
