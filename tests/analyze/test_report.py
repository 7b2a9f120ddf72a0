"""The report in a real browser."""

import shutil

import pytest

from spacy_jobtopics import analyze

HOSTILE = '<b>Welder</b></script><img src=x onerror="window.hacked=1"><!--'
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def results(planted, ruler):
    ads = [
        {
            **ad,
            "title": HOSTILE if ad["title"] == "Welder" else ad["title"],
            "city": HOSTILE if ad["city"] == "York" else "=1+1",
            "description": f"🔧🔧 {ad['description']}",  # JavaScript counts each as two.
        }
        for ad in planted(150)
    ]
    return analyze(ads, group_by="city", topics=3, **ruler)


@pytest.fixture
def page(browser, results):
    page = browser.new_page()
    faults = []
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url)
    )
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.goto(results.report.as_uri())
    yield page
    page.close()
    assert faults == []


def test_every_chart_is_drawn_and_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator("[data-chart]").count() == page.locator("[data-chart] > svg").count() > 20
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    headings = page.locator("main h2").all_text_contents()
    assert headings[:6] == [
        "Most asked for",
        "Topics",
        "By major",
        "By city",
        "Change over time",
        "Key terms",
    ]


def test_a_skill_leads_to_ads_with_it_highlighted(page):
    page.locator('rect[aria-label^="Excel"]').click()
    assert page.locator("dialog mark.focus >> visible=true").all_text_contents() == [
        "selected",
        *["Excel"] * 3,
    ]


def test_the_search_finds_a_skill(page):
    page.locator("summary").click()
    page.locator("input").fill("TABLEAU")
    assert page.locator("details tbody button >> visible=true").all_text_contents() == ["Tableau"]


def test_users_text_stays_text(page):
    titles = set()
    for topic in page.locator(".topic button").all():
        topic.click()
        titles.update(page.locator("dialog article h3").all_text_contents())
        page.locator("#close").click()
    assert HOSTILE in titles
    assert page.locator("img").count() == 0
    assert page.evaluate("window.hacked") is None
