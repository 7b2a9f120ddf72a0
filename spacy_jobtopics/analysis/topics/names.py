"""Names that are true of a topic: the jobs, or else the words, that a good share of its ads have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...lang import rules
from ...text.casing import calm, sentence_case, shouts
from ...text.words import fold, plain, stop_words
from .jobs import STEM, Sample
from .vocabulary import Matcher, listed, topic_key

MIN_SHARE = 0.2  # Of a topic's ads, for every part of its name.
MIN_NEW_SHARE = 0.08  # A further job must add ads that the earlier parts do not describe.
LONGER_SHARE = 0.6  # `Auxiliar de enfermería` replaces `Enfermería` if it has so many of its ads.
MIN_LIFT = 2  # A word of the text must be so many times as common in the topic as in all ads.
MOST = 0.5
PARTS, MAX_WORDS, MAX_CHARACTERS = 3, 3, 60
JOINT = " · "
_MAX_LINE = 150  # Characters of a title that are read.
_TOKEN = re.compile(r"(?<!\w)\.(?i:net)\b|\w[\w+#]*(?:[-@&]\w+|[./][a-zA-Z]{1,3}\b|\(\w{1,3}\)|@)*['’]?|\S")
_AFTER_CLITIC = re.compile(r"(?<=\b\w['’]) ")


class _Part(NamedTuple):
    text: str
    words: tuple[int, ...]
    ads: NDArray[np.bool_]  # Those of the topic that it is true of.


def name_topics(sample: Sample, members: Sequence[NDArray[np.intp]], lang: str) -> list[str]:
    """`members` has each topic's rows of the sample. Equal names are told apart by a word of the text."""
    namer, names = _Namer(sample, lang), list[str]()
    for rows in members:
        name = first = namer.name(rows, names)
        while name in names:
            name = f"{first} ({sum(other.startswith(first) for other in names) + 1})"
        names.append(name)
    return names


def find_topic_words(text: str, words: Iterable[str], lang: str) -> list[tuple[int, int]]:
    """Where a text has any of a topic's `words`, in any spelling, as ranges of characters to highlight."""
    keys = {topic_key(word, lang) for word in words}
    tokens = [token for token in _TOKEN.finditer(text) if token[0].strip(".")[:1].isalnum()]
    found = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if following and following[0].isdigit() and topic_key(f"{token[0]} {following[0]}", lang) in keys:
            found.append((token.start(), following.end()))
        elif topic_key(token[0], lang) in keys:
            found.append(token.span())
    return found


class _Namer:
    def __init__(self, sample: Sample, lang: str) -> None:
        self.sample, self.lang, self.matcher = sample, lang, Matcher(sample.vocabulary, lang)
        self.weak = np.isin(sample.keys, list(listed(lang, "ROLES")))
        self.anywhere = (sample.words.jobs + sample.words.texts).sign()
        self.joiners = rules(lang, "topics").JOINERS.split()
        self.head_first = rules(lang, "topics").HEAD_FIRST
        self.phrases = lru_cache(None)(lambda line: list(self._phrases(line)))

    def name(self, rows: NDArray[np.intp], taken: Sequence[str]) -> str:
        parts: list[_Part] = []
        described, jobs = np.zeros(len(rows), bool), self._jobs(rows)
        left = list(jobs)
        while left:
            best = max(left, key=lambda job: (job.ads & ~described).sum())
            if (best.ads & ~described).mean() < MIN_NEW_SHARE:
                break
            left = [job for job in left if job is not best]
            if self._add(parts, _grown(best, jobs)):
                described |= best.ads
        # What sets the topic apart helps a name that is short, would suit other topics, or is another's.
        telling = [_grown(job, jobs) for job in self._distinctive(jobs, self.sample.words.jobs)]
        words = self._distinctive(self._words(rows, bool(jobs)), self.anywhere)
        for rank, part in enumerate([*telling, *words]):
            if rank < len(telling):
                is_wanted = len(parts) < 2 or not any(map(self._is_own, parts))
            else:
                is_wanted = not jobs or (len(parts) < 2 and described.mean() < MOST)
            is_wanted &= not any({*part.words} >= {*other.words} for other in parts)
            if is_wanted or _joined(parts) in taken:
                self._add(parts, part)
        return _joined(parts) or rules(self.lang, "topics").MIXED

    def _is_own(self, part: _Part) -> bool:
        return part.ads.sum() >= MOST * _having(self.sample.words.jobs, part.words).sum()

    def _add(self, parts: list[_Part], new: _Part) -> bool:
        said = {self.sample.keys[word][:STEM] for part in parts for word in part.words}
        is_new = any(self.sample.keys[word][:STEM] not in said for word in new.words)
        fits = is_new and len(parts) < PARTS and len(_joined([*parts, new])) <= MAX_CHARACTERS
        parts += [new] * fits
        return fits

    def _distinctive(self, parts: Iterable[_Part], ads: sparse.csr_array) -> list[_Part]:
        """Those that are far commoner in the topic than among all `ads`, the most telling first."""
        shares = [(part.ads.mean(), _having(ads, part.words).mean(), part) for part in parts]
        shares.sort(key=lambda found: -found[0] * np.log(found[0] / found[1]))
        return [part for here, overall, part in shares if here >= MIN_LIFT * overall]

    def _jobs(self, rows: NDArray[np.intp]) -> list[_Part]:
        """The phrases of the titles and job names that are true of enough ads, the commonest first."""
        spellings: dict[tuple[int, ...], Counter[str]] = defaultdict(Counter)
        for row in rows.tolist():
            for line in self.sample.ads.jobs[row].splitlines():
                for words, text in self.phrases(line[:_MAX_LINE]):
                    spellings[words][text] += 1
        jobs, parts = self.sample.words.jobs[rows], []
        enough = jobs.sum(axis=0) >= max(MIN_SHARE * len(rows), 2)
        for words in sorted(spellings, key=lambda words: (-spellings[words].total(), words)):
            if not enough[list(words)].all():
                continue
            ads = _having(jobs, words)
            # Its words may meet in a title in another way, but mostly they must make this phrase.
            if ads.mean() >= MIN_SHARE and spellings[words].total() >= MOST * ads.sum():
                parts.append(_Part(self._spell(spellings[words]), words, ads))
        return parts

    def _words(self, rows: NDArray[np.intp], has_job: bool) -> Iterator[_Part]:
        """The words that are true of enough ads, and make sense alone."""
        ads = self.anywhere[rows]
        enough = ads.sum(axis=0) >= max(MIN_SHARE * len(rows), 2)
        titled = self.sample.common & (self.sample.words.jobs[rows].sum(axis=0) >= MIN_SHARE / 2 * len(rows))
        alone = self.sample.alone if has_job else self.sample.alone | titled
        for word in np.flatnonzero(enough & alone & ~self.weak).tolist():
            yield _Part(sentence_case(self.sample.vocabulary[word]), (word,), _having(ads, (word,)))

    def _phrases(self, line: str) -> Iterator[tuple[tuple[int, ...], str]]:
        """Runs of up to `MAX_WORDS` words of the vocabulary, with the function words between them."""
        tokens = [plain(token, self.lang) for token in _TOKEN.findall(line)]
        run: list[tuple[int, int]] = []
        is_head = True  # After the first mark or preposition, a title may go on to anything.
        for place, (token, word) in enumerate(zip(tokens, self.matcher(tokens).tolist(), strict=True)):
            if fold(token) in self.joiners:
                continue
            if word < 0 or not (is_head or self.sample.common[word]):
                is_head &= self._is_content(token) or token[0].isdigit()
                run = []
                continue
            run = [*run[1 - MAX_WORDS :], (place, word)]
            for first in range(len(run)):
                words = tuple(word for _, word in run[first:])
                start = run[first][0]
                if self.head_first and start and self._is_content(tokens[start - 1]):
                    continue  # An adjective, as in `personas dependientes`.
                if len(words) > 1 or not self.weak[word]:
                    yield words, " ".join(tokens[start : place + 1])

    def _is_content(self, token: str) -> bool:
        return token[0].isalpha() and fold(token) not in stop_words(self.lang)

    def _spell(self, spellings: Counter[str]) -> str:
        """Each word as the text of the ads has it, since titles capitalise and shout."""

        def respell(token: str, word: int) -> str:
            usual = self.sample.vocabulary[word] if word >= 0 else token
            usual = usual.lower() if word < 0 or self.weak[word] else usual
            if fold(usual) == fold(token) and not (shouts(usual) and token.islower()):
                return usual
            return token.lower() if usual.islower() else token

        text = max(spellings, key=lambda text: (not shouts(text), spellings[text], text))
        tokens = calm(text).split()
        text = " ".join(map(respell, tokens, self.matcher(tokens).tolist()))
        return sentence_case(_AFTER_CLITIC.sub("", text))


def _grown(part: _Part, jobs: Sequence[_Part]) -> _Part:
    enough = LONGER_SHARE * part.ads.sum()
    longer = (job for job in jobs if {*job.words} >= {*part.words} and job.ads.sum() >= enough)
    return max(longer, key=lambda job: len(job.words))


def _having(ads: sparse.csr_array, words: Sequence[int]) -> NDArray[np.bool_]:
    return ads[:, list(words)].sum(axis=1) == len(words)


def _joined(parts: Sequence[_Part]) -> str:
    return JOINT.join(part.text for part in parts)
