"""F1 of the stated facts on the model-labelled ads, and the speed of the rules on real and hostile text."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from spacy_jobtopics.ads.language import detect_language
from spacy_jobtopics.text.facts import read_facts
from spacy_jobtopics.text.facts.values import FACTS

from .fact_ads import DRAWN, LANGUAGES, checksum, draw, plain, read_rows
from .harness import header, parser, precision_recall_f1, row, seconds

LABELS = Path("assets/labels/facts.jsonl")
HOSTILE = (
    "1", "1.000", "1 ", "$", "$1 - ", "salario 1 ", "salary $1,000 to ", " ", "\n", "a", "aaA", "\u0301", ".",
    "- ", "2 años de experiencia ", "5 years ", "grado medio o ", "degree or ", "remoto ", "part time ",
    "requisitos ", "experience ", "contrato de ", "estudios mínimos ", "no se ", "20 horas semanales ",
    "hybrid/",
)  # fmt: skip
HOSTILE_CHARACTERS = 25_000


def agrees(fact: str, found: Any, labelled: Any) -> bool:
    """A salary is right only if both ends, its currency and its period are."""
    return abs(found - labelled) < 0.02 if fact == "experience_years" else found == labelled


def score(mirror: Path) -> None:
    labels = [json.loads(line) for line in LABELS.read_text("utf8").splitlines()]
    counts: Counter[tuple[str, str, str]] = Counter()
    for corpus, size in DRAWN.items():
        rows, own = read_rows(mirror, corpus), [label for label in labels if label["corpus"] == corpus]
        if [(number, checksum(*rows[number])) for number in draw(rows, size)] != [
            (label["row"], label["checksum"]) for label in own
        ]:
            raise SystemExit(f"The ads drawn from {corpus} are not the labelled ones.")
        for label in own:
            title, text = rows[label["row"]]
            # As `analyze` routes them: some of the ads from Spain are in Catalan.
            lang = "ca" if detect_language(title, plain("", text)) == "ca" else LANGUAGES[corpus]
            job = read_facts(plain(title, text), lang)[0]
            for fact in FACTS:
                found, labelled = job[fact], label["job"].get(fact)
                is_right = found is not None and labelled is not None and agrees(fact, found, labelled)
                for kind, count in (
                    ("right", is_right),
                    ("found", found is not None),
                    ("stated", labelled is not None),
                ):
                    counts[LANGUAGES[corpus], fact, kind] += count
                    counts[LANGUAGES[corpus], "all", kind] += count
    header("Language", "Fact", "Stated", "Precision", "Recall", "F1")
    for lang in dict.fromkeys(LANGUAGES.values()):
        for fact in (*FACTS, "all"):
            right, found, stated = (counts[lang, fact, kind] for kind in ("right", "found", "stated"))
            row(lang, fact, stated, *precision_recall_f1(right, found, stated))


def reading_time(texts: list[str], lang: str) -> float:
    return seconds(lambda: [read_facts(text, lang) for text in texts])


def speed(mirror: Path) -> None:
    texts = [f"{title}\n{text}" for title, text in read_rows(mirror, "eures")]
    print(f"\nAll {len(texts):,} ads of eures, first pass: {reading_time(texts, 'es'):.2f} s of CPU")
    timings = [
        (
            *(
                reading_time([piece * (size // len(piece))], lang)
                for size in (4 * HOSTILE_CHARACTERS, HOSTILE_CHARACTERS)
            ),
            lang,
            piece,
        )
        for lang in ("es", "en", "ca")
        for piece in HOSTILE
    ]
    header(
        "Slowest repeats", "Language", f"Seconds for {4 * HOSTILE_CHARACTERS:,} characters", "For a quarter"
    )
    for long, short, lang, piece in sorted(timings, reverse=True)[:5]:
        row(repr(piece), lang, f"{long:.2f}", f"{short:.2f}")


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--only", choices=("score", "speed"))
    chosen = options.parse_args()
    for part in (score, speed):
        if chosen.only in (None, part.__name__):
            part(chosen.corpora)
