"""The genuine English ads of EMSCAD (University of the Aegean), from three overlapping extracts."""

import csv
import html
from dataclasses import dataclass
from pathlib import Path

# Labels name an ad by its position, so neither this order nor the rule for repeats may change.
FILES = ("hsu_verification.csv", "ishita_first499.csv", "vulcan_verification_2.csv")
PROSE_COLUMNS = ("title", "company_profile", "description", "requirements", "benefits")
EMSCAD_LABELS = ("SKILL", "KNOWLEDGE", "CARR", "JOB", "BEN", "SAL", "LUG")


@dataclass(frozen=True)
class EmscadAd:
    """`fields` has the other columns, such as `industry`. One file has no `location`."""

    title: str
    company_profile: str
    description: str
    requirements: str
    benefits: str
    fields: dict[str, str]

    @property
    def text(self) -> str:
        """The ad without its title and its employer's profile. Glued list items stay glued."""
        return "\n\n".join(filter(None, (self.description, self.requirements, self.benefits)))


def read_emscad(folder: Path) -> list[EmscadAd]:
    """The ads that are not marked as fraudulent, in file order and without repeats of a text."""
    ads: dict[str, EmscadAd] = {}
    for name in FILES:
        with (folder / "emscad" / name).open(encoding="utf8", newline="") as file:
            for row in csv.DictReader(file):
                # Two files spell a column `function.`.
                fields = {column.rstrip("."): html.unescape(value).strip() for column, value in row.items()}
                if fields.pop("fraudulent") == "0":
                    prose = {column: fields.pop(column) for column in PROSE_COLUMNS}
                    ad = EmscadAd(**prose, fields=fields)
                    ads.setdefault("".join(ad.text.lower().split()), ad)
    return list(ads.values())
