"""Titles as small sets of word codes, to tell one job from another."""

import re
import zlib
from functools import lru_cache

from ..text.words import fold, stop_words, word_key

TITLE_WORDS = 12
RANK = 0x8000  # Marks a word that makes another job of the same trade.

_WORD = re.compile(r"[^\W_]++[+#]*+")
_ASIDE = re.compile(
    r"\bref\w{0,7}\b[ .:#-]{0,4}[\w/-]{0,12}\d[\w/-]{0,12}"  # A reference.
    r"|[/(-](?:[ao]s?|es|[rv]as?)\b|\b[mhf]/[mhfw](?:/[dx])?\b"  # Gender marks.
)
_NOISE = """
    urgent urgente urgently new nuevo nueva hiring now wanted needed required repost reposted readvertised
    advertised re ref job jobs vacancy oferta empleo vacante busca buscamos necesita necesitamos precisa se
    immediate start incorporacion inmediata apply today updated
"""
_RANKS = """
    senior junior sr jr assistant aide deputy lead head chief manager director supervisor trainee intern
    apprentice substitute ayudante auxiliar asistente jefe jefa encargado responsable becario practicante
    aprendiz coordinador coordinator ii iii
"""


def _code(word: str) -> int:
    return zlib.crc32(word_key(word, "es").encode()) % (RANK - 1) + 1


@lru_cache(1)
def _vocabulary() -> tuple[frozenset[str], frozenset[int]]:
    noise = stop_words("es") | stop_words("en") | frozenset(_NOISE.split())
    return noise - {"it"}, frozenset(map(_code, _RANKS.split()))


@lru_cache(16384)
def title_codes(title: str) -> tuple[int, ...]:
    """`TITLE_WORDS` codes, largest first and padded with 0. Only short numbers count, as in `Band 5`."""
    noise, ranks = _vocabulary()
    words = _WORD.findall(_ASIDE.sub("", fold(title)))
    kept = (word for word in words if word not in noise and (len(word) < 3 or word.rstrip("+#").isalpha()))
    codes = [code | RANK * (code in ranks) for code in dict.fromkeys(map(_code, kept))][:TITLE_WORDS]
    return (*sorted(codes, reverse=True), *[0] * (TITLE_WORDS - len(codes)))
