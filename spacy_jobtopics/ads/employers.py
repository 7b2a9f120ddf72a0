"""One key for the spellings of an employer's name."""

import re
from functools import lru_cache

from ..lang import EVERY, rules
from ..text.words import fold

_WORD = re.compile(r"[^\W_]+")
_LEGAL_FORMS = frozenset(rules(EVERY, "ads").LEGAL_FORMS.split())
_UNNAMED = frozenset(rules(EVERY, "ads").UNNAMED_EMPLOYERS.split())


@lru_cache(16384)
def employer_key(name: str) -> str:
    """The same for `Acme` and `ACME, S.L.`; empty if the employer is not named."""
    words = _WORD.findall(fold(name).replace(".", ""))
    if "_".join(words) in _UNNAMED:
        return ""
    return "".join([word for word in words if word not in _LEGAL_FORMS] or words)
