"""The phrases that say how to read the names near them. Each is a list in `lang/*/cues.py`."""

from collections.abc import Iterator

from ..lang import rules
from .loader import expand

_LISTS = """NEUTRAL KNOWS DESCRIBES USES FOLLOWS STUDY TRAINING STUDY_AFTER OTHERS OTHERS_AFTER GROUP LEVEL
    NEGATES NEGATES_AFTER WITHOUT PREFERS PREFERS_AFTER OFFERS OFFERS_AFTER EMPLOYER SELF REQUIRES
    REQUIRES_AFTER SEEKS ADDRESSES TURNS OPENING""".split()
(
    NEUTRAL,
    KNOWS,
    DESCRIBES,
    USES,
    FOLLOWS,
    STUDY,
    TRAINING,
    STUDY_AFTER,
    OTHERS,
    OTHERS_AFTER,
    GROUP,
    LEVEL,
    NEGATES,
    NEGATES_AFTER,
    WITHOUT,
    PREFERS,
    PREFERS_AFTER,
    OFFERS,
    OFFERS_AFTER,
    EMPLOYER,
    SELF,
    REQUIRES,
    REQUIRES_AFTER,
    SEEKS,
    ADDRESSES,
    TURNS,
    OPENING,
    # Marks that the matcher adds to the same array.
    CUE_END,
    NAMED,  # Part of a name that needs no evidence, or has it.
    NAMED_TOOL,
    NAMED_DIGITAL,
    NAMED_MAJOR,  # Part of a major's name, whatever the context.
    NAMED_SKILL,  # Part of any other name, whatever the context.
    STUDIED,  # After a word for a degree.
    TRAINED,  # After a word for any training.
) = (1 << bit for bit in range(len(_LISTS) + 8))
ANY_CUE = CUE_END - 1


def cue_phrases(lang: str) -> Iterator[tuple[int, str]]:
    for code in (lang, *rules(lang, "names").NEIGHBOURS.split()):
        lists = rules(code, "cues")
        for bit, name in enumerate(_LISTS):
            yield from ((1 << bit, phrase) for phrase in expand(getattr(lists, name).replace("\n", " ")))
