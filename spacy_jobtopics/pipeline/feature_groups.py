"""The named groups of feature templates that a config selects from.

The first block is section 4.3 of Cardenas et al. (2018). A template that starts with `>` scores the move
from the previous token's state, and the others score the token's own state.
"""

import re
from collections.abc import Iterable

from ..errors import InputError
from ..sequence.features import parse_template
from .attributes import ATTRIBUTES

TRANSITION = ">"


def _window(attributes: str, reach: int, size: int = 1) -> list[str]:
    """Every run of `size` tokens within `reach` of the current one."""
    return [
        "|".join(f"{attribute}[{offset}]" for offset in range(start, start + size))
        for attribute in attributes.split()
        for start in range(-reach, reach - size + 2)
    ]


GROUPS: dict[str, list[str]] = {
    "triggers": ["trigger[0]"],
    "words2": _window("word", 2),
    "words3": _window("word", 3),
    "stems": _window("stem", 1),
    "lists": ["bulleted|listed"],
    "orthography": _window("shape", 1),
    "affixes": _window("prefix suffix", 1),
    "clusters": _window("brown1 brown2 brown3", 1),
    "bigrams": _window("word stem shape", 2, 2),
    "trigrams": _window("word stem shape", 2, 3),
    "position": ["border"],
    "cluster_transitions": [">brown3[-1]|brown3[0]"],
    "word_transitions": [">word[-1]|word[0]", ">stem[-1]|stem[0]", ">shape[-1]|shape[0]"],
    "label_transitions": [">bias"],
    # Past the paper.
    "near_words": """word[-3] word[3] prefix suffix suffix2 suffix[1] word[-2]|word[-1] word[-1]|word
        word|word[1] word[1]|word[2] stem[-1]|stem stem|stem[1] stem[-2]|stem[-1]|stem stem[-1]|stem|stem[1]
        stem|stem[1]|stem[2] shape[-1]|shape|shape[1]""".split(),
    "near_clusters": """brown1 brown2 brown3 brown2[-1] brown2[1] brown3[-1] brown3[1] word|brown2[1]
        word[-1]|brown2 section|brown3""".split(),
    "near_vectors": "vector1 vector2 vector3 vector2[-1] vector2[1] vector3[-1] vector3[1]".split(),
    "names": "name|shape name_start|name_rest[1] name_start[-1]|name_rest".split(),
    "items": """gap gap[1] first previous_first previous_ending next_ending length|bulleted first|place
        bracketed|remaining word|place word|remaining word[1]|remaining""".split(),
    "sections": "heading caption section|first_ending|place section|stem caption|since_caption".split(),
    "phrases": """last_trigger last_trigger|word[-1] last_content after_verb|word chunk_first chunk_last
        chunk_first|chunk_last chunk_length|stem chunk_length|chunk_before|chunk_after
        word|suffix2[1]|first_ending word[1]|suffix2[2]|first_ending word[-1]|suffix2|first_ending""".split(),
}

DEFAULT_FEATURES = """words2 stems orthography lists position label_transitions near_words near_clusters
    near_vectors items sections phrases""".split()
TAGGER_FEATURES = """word word[-1] word[1] word[2] stem word[-1]|word word|word[1] shape shape[-1] shape[1]
    shape|place gap label_transitions prefix suffix1 suffix2 suffix suffix4 suffix[1] vector1 vector2 vector3
    vector1[-1] vector1[1] vector2[1]""".split()


def expand(features: Iterable[str]) -> list[str]:
    """The templates of a list of group names and templates, spelt one way. Every list has the bias."""
    templates = ["bias"]
    for feature in features:
        for template in GROUPS.get(feature, [feature]):
            for name, _ in parse_template(template.removeprefix(TRANSITION)):
                if name not in ATTRIBUTES:
                    raise InputError(
                        f"Unknown feature {name!r}. Give a template of known attributes or one of these "
                        f"groups: {', '.join(GROUPS)}."
                    )
            templates.append(re.sub(r"\[[+-]?0\]|(?<=\[)\+", "", template))
    return list(dict.fromkeys(templates))
