import random

import pytest

from spacy_jobtopics.text.tokenizer import blank

TRADES = {
    "Welder": ["TIG welding", "MIG welding", "blueprints", "grinding", "ISO 9606", "forklift"],
    "Data Analyst": ["SQL", "Python", "Tableau", "statistics", "dashboards", "C++"],
    "Cook": ["baking", "sauces", "food hygiene", "menus", "grill", "pastry"],
}
MAJORS = {"Welder": "Mechanical Engineering", "Data Analyst": "Computer Science", "Cook": "Gastronomy"}


def make_ads(count, seed=0):
    """Fictional ads with known skills, among made-up words that keep them from being reposts."""
    chance = random.Random(seed)

    def filler():
        return " ".join("".join(chance.choices("bdfgklmnprstuoa", k=7)) for _ in range(chance.randint(2, 4)))

    ads = []
    for number in range(count):
        title = list(TRADES)[number % 3]
        skills = chance.sample(TRADES[title], 4) + ["Excel"] * (chance.random() < 0.3)
        parts = [f"{filler()} {name}" for name in [*skills, MAJORS[title]]]
        ads.append(
            {
                "id": f"ad-{seed}-{number}",
                "title": title,
                "description": f"{', '.join(parts)}, {filler()}.",
                "date": f"2025-{1 + number % 4:02}-{1 + number % 28:02}",
                "city": chance.choice(["Leeds", "LEEDS", "York"]),
                "planted": skills,
            }
        )
    return ads


@pytest.fixture(scope="session")
def planted():
    return make_ads


@pytest.fixture(scope="session")
def ruler(tmp_path_factory):
    """The options for a pipeline that finds exactly the planted skills and majors."""
    nlp = blank("en")
    names = {name: "TOOL" for skills in (*TRADES.values(), ["Excel"]) for name in skills}
    names |= dict.fromkeys(MAJORS.values(), "CARR")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": label, "pattern": name} for name, label in names.items()]
    )
    folder = tmp_path_factory.mktemp("ruler")
    nlp.to_disk(folder)
    return {"model": str(folder), "lang": "en"}
