"""Near-duplicate ads, in near-linear time.

Min-hashes of word trigrams propose a few earlier ads, and a word-by-word comparison decides. Words in
phrases that many ads share count for little, so that a blurb or a footer does not make two jobs one.
"""

import numpy as np

from ...compiled import kernel
from ...offsets import offsets_of
from ..signatures import NO_SERIAL, UNDATED, Signatures
from ..title_codes import RANK

_HASHES = 32
_TEXT_BANDS = 14  # Two min-hashes each.
_BANDS = _TEXT_BANDS + 4  # The rest add the title, so a crowd that shares a template hides no ad.
_CHAIN = 6  # Ads looked at in each band,
_COMPARISONS = 6  # and how many of them all are compared in full.
_AGREEMENT = 6  # Equal min-hashes that a pair needs to be compared.
# A repost may replace, or add, this many words for each word of evidence that two ads are one.
_REPLACED, _ADDED = 0.2, 0.7
_SHARED_FOUND, _SHARED_ADDED = 0.1, 0.2  # What a word in a shared phrase counts for, found or added.
# Where telling titles agree, they are worth some words, the first own words count twice,
_TITLE_EVIDENCE, _DOUBLED_WORDS = 5, 8
# and shared words past the length of a site's footer count for more: the ad is then mostly its template.
_FOOTER_WORDS, _TEMPLATE_FOUND = 60, 0.2
# Another passage of this length in the same place is another job in the same template. Without telling
# titles a shorter one is enough, above all in the opening words, which name the job.
_PASSAGE_TITLED, _PASSAGE_UNTITLED, _PASSAGE_OPENING = 20, 8, 2
_OPENING_WORDS, _SAME_PLACE = 3, 4
_STOCK_PHRASE = 4  # Words found that do not end a missing passage.
_MULTIPLIERS = np.random.default_rng(0).integers(2**31, size=_HASHES, dtype=np.uint32) * 2 + 1


def find_reposts(ads: Signatures, shared: np.ndarray, telling: np.ndarray, window: int) -> np.ndarray:
    """For each ad, the index of the ad that it repeats within `window` days or under the same id, or -1.

    `shared` has a bit for each word, as `np.packbits` gives them. `telling` says whose title is evidence.
    """
    words, lengths, titles, days = ads.words, ads.lengths, ads.titles, ads.days
    offsets = offsets_of(lengths)
    sketches = np.empty((len(lengths), _HASHES), np.uint16)
    _sketch(words, offsets, shared, _MULTIPLIERS, np.empty((2, _HASHES), np.uint32), sketches)
    originals = np.full(len(lengths), -1, np.int64)
    slots = _slots(sketches, titles, ads.employers, 2 * len(lengths) + 1)
    latest = np.full((2 * len(lengths) + 1, _BANDS), -1, np.int32)
    # Within a day the ids decide, so that the order of the rows changes no result. Without them, rows do.
    ties = [key * (days != UNDATED) for key in (ads.contents * (ads.serials != NO_SERIAL), ads.serials)]
    order = np.lexsort((*ties, days))
    order = order[lengths[order] > 0]
    size = 4 * int(lengths.max(initial=0)) + _BANDS * _CHAIN + 1
    scratch = np.zeros((2, size), np.int64)
    _match(
        words,
        offsets,
        shared,
        titles,
        telling,
        days,
        ads.employers,
        ads.bodies,
        _same_vacancy(ads, order),
        window,
        order,
        sketches,
        slots,
        latest,
        scratch,
        originals,
    )
    return originals


def _same_vacancy(ads: Signatures, order: np.ndarray) -> np.ndarray:
    """For each ad, the last one before it in `order` with the same id, or -1. The same text comes first."""
    earlier = np.full(len(ads.vacancies), -1, np.int32)
    order = order[ads.vacancies[order] > 0]
    for keys in (ads.vacancies, ads.vacancies.astype(np.uint64) << 32 | ads.bodies):
        grouped = order[np.argsort(keys[order], kind="stable")]
        repeats = keys[grouped[1:]] == keys[grouped[:-1]]
        earlier[grouped[1:][repeats]] = grouped[:-1][repeats]
    return earlier


def _slots(sketches: np.ndarray, titles: np.ndarray, employers: np.ndarray, count: int) -> np.ndarray:
    """[ads, bands]: the bucket of each ad in each band."""
    title = titles @ _MULTIPLIERS[: titles.shape[1]]
    keys = np.empty((len(sketches), _BANDS), np.uint32)
    keys[:, :_TEXT_BANDS] = sketches.view(np.uint32)[:, :_TEXT_BANDS]
    keys[:, _TEXT_BANDS:-1] = sketches[:, -3:] + title[:, None]
    keys[:, -1] = np.einsum("ij,j->i", sketches, _MULTIPLIERS) + title + employers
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
    employers: np.ndarray,
    bodies: np.ndarray,
    same_vacancy: np.ndarray,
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
        other = same_vacancy[ad]
        if other >= 0 and _titles_fit(titles[ad], titles[other]):  # Compared first, and however old.
            candidates[0] = (_HASHES + 1) << 32 | (other if originals[other] < 0 else originals[other])
            count = 1
        for band in range(_BANDS):
            other = latest[slots[ad, band], band]
            for _ in range(_CHAIN):
                if other < 0 or (days[ad] != UNDATED and days[ad] - days[other] > window):
                    break
                agreement = 0
                for lane in range(_HASHES):
                    agreement += sketches[ad, lane] == sketches[other, lane]
                rivals = employers[ad] != employers[other] and min(employers[ad], employers[other]) > 0
                if agreement >= _AGREEMENT and not rivals and _titles_fit(titles[ad], titles[other]):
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
            confirmed = (telling[ad] and telling[other]) or (bodies[ad] == bodies[other] and bodies[ad] > 0)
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
                run = 0 if streak > _STOCK_PHRASE else run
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
    """Judge by what `_missing` gives each way. `confirmed` means that both ads name the same job."""
    own, common = min(one[0], two[0]), min(one[1], two[1])
    replaced = min(one[2] + one[3], two[2] + two[3])
    added = max(one[2] + _SHARED_ADDED * one[3], two[2] + _SHARED_ADDED * two[3])
    evidence = own + _SHARED_FOUND * common
    if confirmed:
        evidence += (
            _TEMPLATE_FOUND * max(common - _FOOTER_WORDS, 0) + _TITLE_EVIDENCE + min(own, _DOUBLED_WORDS)
        )
        passage = _PASSAGE_TITLED
    else:
        passage = _PASSAGE_OPENING if max(one[5], two[5]) <= _OPENING_WORDS else _PASSAGE_UNTITLED
    if min(one[4], two[4]) >= passage and abs(one[5] - two[5]) <= _SAME_PLACE:
        return False
    return replaced <= _REPLACED * evidence and added <= _ADDED * evidence
