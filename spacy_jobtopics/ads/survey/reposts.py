"""Near-duplicate ads, in near-linear time.

Min-hashes of word trigrams propose a few earlier ads, and a word-by-word comparison decides. Words in
phrases that many ads share count for little, so that a blurb or a footer does not make two jobs one.
"""

import numpy as np

from ...compiled import kernel
from ..signatures import UNDATED
from ..title_codes import RANK

_HASHES = 32
_TEXT_BANDS = 14  # Two min-hashes each.
_BANDS = _TEXT_BANDS + 4  # The rest add the title, so a crowd that shares a template hides no ad.
_CHAIN = 6  # Ads looked at in each band,
_COMPARISONS = 6  # and how many of them all are compared in full.
_AGREEMENT = 6  # Equal min-hashes that a pair needs to be compared.
_MULTIPLIERS = np.random.default_rng(0).integers(2**31, size=_HASHES, dtype=np.uint32) * 2 + 1


def find_reposts(
    words: np.ndarray,
    lengths: np.ndarray,
    shared: np.ndarray,
    titles: np.ndarray,
    telling: np.ndarray,
    days: np.ndarray,
    window: int,
) -> np.ndarray:
    """For each ad, the index of the ad that it repeats within `window` days, or -1.

    `shared` has a bit for each word, as `np.packbits` gives them. `telling` says whose title is evidence.
    """
    offsets = np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])
    sketches = np.empty((len(lengths), _HASHES), np.uint16)
    _sketch(words, offsets, shared, _MULTIPLIERS, np.empty((2, _HASHES), np.uint32), sketches)
    originals = np.full(len(lengths), -1, np.int64)
    slots = _slots(sketches, titles, 2 * len(lengths) + 1)
    latest = np.full((2 * len(lengths) + 1, _BANDS), -1, np.int32)
    order = np.argsort(days, kind="stable")
    order = order[lengths[order] > 0]
    size = 4 * int(lengths.max(initial=0)) + _BANDS * _CHAIN
    scratch = np.zeros((2, size), np.int64)
    _match(
        words,
        offsets,
        shared,
        titles,
        telling,
        days,
        window,
        order,
        sketches,
        slots,
        latest,
        scratch,
        originals,
    )
    return originals


def _slots(sketches: np.ndarray, titles: np.ndarray, count: int) -> np.ndarray:
    """[ads, bands]: the bucket of each ad in each band."""
    title = titles @ _MULTIPLIERS[: titles.shape[1]]
    keys = np.empty((len(sketches), _BANDS), np.uint32)
    keys[:, :_TEXT_BANDS] = sketches.view(np.uint32)[:, :_TEXT_BANDS]
    keys[:, _TEXT_BANDS:-1] = sketches[:, -3:] + title[:, None]
    keys[:, -1] = np.einsum("ij,j->i", sketches, _MULTIPLIERS) + title
    keys *= _MULTIPLIERS[0]
    keys %= count
    return keys.view(np.int32)


@kernel(inline="always")
def _is_shared(shared: np.ndarray, position: int) -> int:
    return (shared[position >> 3] >> (7 - (position & 7))) & 1


@kernel()
def _sketch(
    words: np.ndarray,
    offsets: np.ndarray,
    shared: np.ndarray,
    multipliers: np.ndarray,
    least: np.ndarray,
    sketches: np.ndarray,
) -> None:
    """Min-hashes: half over all of an ad's trigrams, half over those that end in a word of its own."""
    for ad in range(len(offsets) - 1):
        for lane in range(_HASHES):
            least[0, lane] = least[1, lane] = 0xFFFFFFFF
        trigram = 0
        for position in range(offsets[ad], offsets[ad + 1]):
            trigram = (trigram & 0xFFFFFFFF) << 16 | words[position]
            mixed = trigram * 0x2545F4914F6CDD1D
            key = np.uint32((mixed ^ (mixed >> 29)) * 0x2545F4914F6CDD1D >> 32)
            row = least[_is_shared(shared, position)]
            for lane in range(len(multipliers)):
                row[lane] = min(row[lane], np.uint32(key * multipliers[lane]))
        for lane in range(_HASHES):
            own = lane & 2 == 0 and least[0, lane] != 0xFFFFFFFF
            value = least[0, lane] if own else min(least[0, lane], least[1, lane])
            sketches[ad, lane] = (value ^ (value >> 16)) & 0xFFFF


@kernel()
def _match(
    words: np.ndarray,
    offsets: np.ndarray,
    shared: np.ndarray,
    titles: np.ndarray,
    telling: np.ndarray,
    days: np.ndarray,
    window: int,
    order: np.ndarray,
    sketches: np.ndarray,
    slots: np.ndarray,
    latest: np.ndarray,
    scratch: np.ndarray,
    originals: np.ndarray,
) -> None:
    """Take ads by date. Each bucket chains its originals, newest first: an ad's slots become its links."""
    candidates = scratch[1]
    for ad in order:
        count = 0
        for band in range(_BANDS):
            other = latest[slots[ad, band], band]
            for _ in range(_CHAIN):
                if other < 0 or (days[ad] != UNDATED and days[ad] - days[other] > window):
                    break
                agreement = 0
                for lane in range(_HASHES):
                    agreement += sketches[ad, lane] == sketches[other, lane]
                if agreement >= _AGREEMENT and _titles_fit(titles[ad], titles[other]):
                    candidates[count] = agreement << 32 | other
                    count += 1
                other = slots[other, band]
        below = 1 << 62
        for _ in range(_COMPARISONS):
            best = -1
            for index in range(count):
                if best < candidates[index] < below:
                    best = candidates[index]
            if best < 0:
                break
            below, other = best, best & 0xFFFFFFFF
            confirmed = telling[ad] and telling[other]
            one = _missing(
                words, shared, offsets[ad], offsets[ad + 1], offsets[other], offsets[other + 1], scratch[0]
            )
            two = _missing(
                words, shared, offsets[other], offsets[other + 1], offsets[ad], offsets[ad + 1], scratch[0]
            )
            if _is_light_edit(one, two, confirmed):
                originals[ad] = other
                break
        if originals[ad] < 0:
            for band in range(_BANDS):
                slot = slots[ad, band]
                slots[ad, band], latest[slot, band] = latest[slot, band], ad


@kernel()
def _titles_fit(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether one only adds words to the other, none of them a rank; a missing title fits any."""
    if one[0] == 0 or other[0] == 0:
        return True
    left = right = 0
    only_left = only_right = False
    while True:
        first = one[left] if left < len(one) else 0
        second = other[right] if right < len(other) else 0
        if first == 0 and second == 0:
            return True
        only_left |= first > second
        only_right |= second > first
        if (only_left and only_right) or (first != second and max(first, second) >= RANK):
            return False
        left += first >= second
        right += second >= first


@kernel()
def _missing(
    words: np.ndarray,
    shared: np.ndarray,
    start: int,
    end: int,
    other_start: int,
    other_end: int,
    table: np.ndarray,
) -> tuple[int, int, int, int, int, int]:
    """Which of an ad's words are in a trigram that the other ad has too.

    Gives the own and the shared words found, the own and the shared words missing, the length of the longest
    missing passage, and the words found before it.
    """
    mask = 15
    while mask < 2 * (other_end - other_start + 2):
        mask = 2 * mask + 1
    for slot in range(mask + 1):
        table[slot] = -1
    own_found = shared_found = own_missing = shared_missing = 0
    longest = longest_at = run = run_at = streak = 0
    for storing in (True, False):
        first, last = (other_start, other_end) if storing else (start, end)
        trigram = recent = 0
        for position in range(
            first, last + 2
        ):  # Padded, so the first and last words are in three trigrams too.
            trigram = (trigram & 0xFFFFFFFF) << 16 | (words[position] if position < last else 0)
            slot = (trigram * 0x2545F4914F6CDD1D >> 40) & mask
            while table[slot] >= 0 and table[slot] != trigram:
                slot = (slot + 1) & mask
            if storing:
                table[slot] = trigram
                continue
            recent = (recent << 1 | (table[slot] >= 0)) & 7
            if position - 2 < first:
                continue
            is_shared = _is_shared(shared, position - 2)
            if recent:
                own_found += 1 - is_shared
                shared_found += is_shared
                streak += 1
                run = 0 if streak > 4 else run  # A stock phrase does not end a passage.
            else:
                own_missing += 1 - is_shared
                shared_missing += is_shared
                run_at = run_at if run else own_found + shared_found
                run, streak = run + 1, 0
                if run > longest:
                    longest, longest_at = run, run_at
    return own_found, shared_found, own_missing, shared_missing, longest, longest_at


@kernel()
def _is_light_edit(one: tuple[int, ...], two: tuple[int, ...], confirmed: bool) -> bool:
    """Judge by what `_missing` gives each way. `confirmed` means that the titles agree and are telling."""
    own, common = min(one[0], two[0]), min(one[1], two[1])
    replaced = min(one[2] + one[3], two[2] + two[3])
    added = max(one[2] + 0.2 * one[3], two[2] + 0.2 * two[3])
    # The first shared words may be no more than a site's footer; past them, the ad is mostly its template.
    evidence = own + 0.1 * common + (0.2 * max(common - 60, 0) + 5 + min(own, 8) if confirmed else 0)
    # Another passage in the same place is another job in the same template. Without titles, the opening
    # words name the job, so a few of them are enough.
    passage = 20 if confirmed else 2 if max(one[5], two[5]) <= 3 else 8
    if min(one[4], two[4]) >= passage and abs(one[5] - two[5]) <= 4:
        return False
    return replaced <= 0.2 * evidence and added <= 0.7 * evidence
