"""One run on fictional ads, and one browser, for all tests of the report."""

import random
import shutil
from urllib.parse import urlencode

import pytest

from spacy_jobtopics import analyze

HOSTILE = '=1+1<b>Welder</b></script><img src=x onerror="window.hacked=1"><!--'
LONG_CITY = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch and the villages around it"
TRADES = {
    "Welder": ["TIG welding", "MIG welding", "reading blueprints", "a forklift licence", "teamwork"],
    "Data Analyst": ["SQL", "Python", "Tableau", "Power BI", "statistics"],
    "Cook": ["food hygiene", "baking", "menu planning", "HACCP", "time management"],
}
MONTHS = ("2025-01", "2025-02", "2025-04", "2025-05")  # March has no ads.
PHONE = {"width": 360, "height": 640}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def make_ads(count):
    """Excel rises from April and pays more. York is a second city of some Leeds ads, and Hull has four."""
    chance = random.Random(0)

    def filler(words):
        return " ".join("".join(chance.choices("bdfgklmnprstuoa", k=7)) for _ in range(words))

    ads = []
    for number in range(count):
        title, month = chance.choice(list(TRADES)), chance.choice(MONTHS)
        excel = chance.random() < (0.7 if month > "2025-03" else 0.1)
        skills = chance.sample(TRADES[title], 3) + ["Microsoft Excel"] * excel
        pay = chance.randrange(24_000, 30_000, 100) + 6_000 * excel
        lines = [
            f"🔧🔧 We are looking for a {title} to join the team at {filler(2)} in the spring.",
            *(f"You will work with the people of {filler(3)} on most days of the week." for _ in range(3)),
            "Requirements:",
            *(f"- Experience with {skill} for {filler(2)}" for skill in skills),
            f"- {chance.randint(1, 5)} years of experience with {filler(2)}",
            f"Salary: {'£' if number % 4 else '€'}{pay:,} per year at {filler(2)}",
        ]
        ads.append(
            {
                "id": f"ad-{number}",
                "title": title if number % 9 else f"{title} {HOSTILE}",
                "company": filler(1),
                "description": "\n".join(lines),
                "date": f"{month}-{chance.randint(1, 28):02}" if number else "2031-07-01",
                "city": chance.choice(["Leeds", "Leeds;York", HOSTILE, LONG_CITY]) if number > 3 else "Hull",
            }
        )
    return ads


SPANISH_ADS = [
    {"id": f"es-{number}", "title": title, "description": text, "date": "2025-02-10", "city": "Leeds"}
    for number, (title, text) in enumerate(
        [
            (
                "Contable",
                "Buscamos una persona para llevar las cuentas. Se requiere manejo de Excel y de SAP.",
            ),
            (
                "Repartidor",
                "Se necesita repartidor para la zona norte. Es imprescindible el carnet de conducir.",
            ),
            (
                "Camarera",
                "Restaurante del centro busca camarera con inglés y capacidad de trabajo en equipo.",
            ),
            (
                "Soldador",
                "Taller de la comarca precisa un oficial con experiencia en soldadura TIG y en planos.",
            ),
        ]
    )
]


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE


@pytest.fixture(scope="session")
def results():
    return analyze(make_ads(400) + SPANISH_ADS, group_by="city", topics=3, jobs=1)


@pytest.fixture(scope="session")
def four_ads():
    """In Spanish, and without dates."""
    return analyze([{**ad, "date": None} for ad in SPANISH_ADS], jobs=1)


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, results):
    """Opens the report at some choices. A request, a warning or an error fails the test."""
    page, faults = browser.new_page(), []
    own = ("file:", "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.set_default_timeout(10_000)

    def visit(run=results, phone=False, **choices):
        if phone:
            page.set_viewport_size(PHONE)
        page.goto(f"{run.report.as_uri()}#{urlencode(choices)}")
        return page

    yield visit
    page.close()
    assert faults == []


@pytest.fixture
def save():
    def save(figure, kind):
        with figure.page.expect_download() as download:
            figure.get_by_role("button", name=f"as {kind}").click()
        assert download.value.suggested_filename.endswith(kind.lower())
        return download.value.path()

    return save
