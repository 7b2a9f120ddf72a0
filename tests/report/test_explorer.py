"""Choosing, searching and saving in the report, and its numbers against the CSV files."""

from xml.etree import ElementTree

import pytest

from spacy_jobtopics import analyze
from tests.helpers import read_csv

SVG = "{http://www.w3.org/2000/svg}"


def names(page, section):
    return page.locator(f"#{section} .name").all_text_contents()


@pytest.mark.parametrize("view", [{}, {"by": "city", "group": "York"}, {"by": "month", "group": "2025-04"}])
def test_charts_and_saved_tables_give_the_rows_of_demand_csv(visit, save, results, view):
    figure = visit(**view).locator("#demand figure").first
    chosen = ("all", "skill", view.get("by", ""), view.get("group", ""))
    rows = read_csv(results.output / "demand.csv")
    expected = [row for row in rows if (row["lang"], row["kind"], row["group_by"], row["group"]) == chosen]
    saved = read_csv(save(figure, "CSV"))
    assert len(expected) > 8
    for row, other in zip(saved, expected, strict=True):
        for column in "concept", "name", "ads", "total":
            assert row[column] == other[column]
        for column in "share", "low", "high":
            assert float(row[column]) == pytest.approx(float(other[column]), abs=6e-5)
    drawn = figure.locator(".row .name").all_text_contents()
    assert drawn == [row["name"] for row in expected[: len(drawn)]]
    assert (
        figure.locator(".values > :first-child").first.text_content() == f"{float(expected[0]['share']):.0%}"
    )


def test_findings_give_the_charts_ranking_and_the_planted_rise(visit, results):
    page = visit()
    findings = page.locator(".findings li")
    assert findings.first.locator("a").all_text_contents() == names(page, "demand")[:3]
    change = next(
        row for row in read_csv(results.output / "changes.csv") if row["concept"] == "microsoft-excel"
    )
    assert f"Excel rose by {100 * float(change['adjusted']):.1f} points" in page.text_content(".findings")
    assert [name.endswith("Excel") for name in names(page, "changes")] == [True]
    page.click("text=Show changes that are not clear")
    assert page.locator("#changes .bar.unclear").count() == len(names(page, "changes")) - 1 > 0


def test_every_choice_is_in_the_address_and_back_undoes_it(visit):
    page = visit()
    steps = [
        lambda: page.get_by_label("City", exact=True).select_option(index=1),
        lambda: page.click(".chip:text-is('Tools')"),
        lambda: page.click("#demand a.row:has-text('Excel')"),
        lambda: page.click("text=Español"),
    ]
    seen = []
    for step in steps:
        seen.append(page.text_content("main"))
        step()
        assert page.text_content("main") not in seen
    last = page.text_content("main")
    page.reload()
    assert page.text_content("main") == last
    for earlier in reversed(seen):
        page.go_back()
        assert page.text_content("main") == earlier


def test_a_group_has_its_own_skills_pay_and_terms(visit):
    page = visit()
    page.click("#occupations a:has-text('Cook')")
    assert "SQL" not in names(page, "demand")
    assert "HACCP" in names(page, "telling")
    assert page.locator("#demand .row .rest").count() == page.locator("#demand .row .bar").count()
    assert page.locator("#pay h3").all_text_contents() == ["Yearly pay in GBP", "Yearly pay in EUR"]
    assert "2 years" in names(page, "terms")


def test_a_skill_has_its_askers_companions_pay_and_passages(visit):
    page = visit(item="sql")
    assert page.locator("#askers figure").first.locator(".row .name").count() <= 2
    assert {"Python", "Tableau"} <= set(names(page, "companions"))
    assert "HACCP" not in names(page, "companions")
    assert page.locator("#examples mark").all_text_contents() == ["SQL"] * 4
    assert all(len(text) < 300 for text in page.locator("blockquote").all_text_contents())
    gap = visit(item="microsoft-excel").locator("#pay .values").first.text_content()
    assert 15 < float(gap.strip("+%")) < 30


def test_a_topics_examples_highlight_its_words(visit, results):
    topic = results.languages["en"].topics[0]
    marked = visit(by="topic", group=topic.number).locator("#examples mark").all_text_contents()
    assert len(marked) >= 4
    assert {word.lower()[:4] for word in marked} <= {word.lower()[:4] for word in topic.words}


def test_the_filter_keeps_one_type_and_more_rows_can_be_shown(visit):
    page = visit(type="soft skill")
    assert set(names(page, "demand")) >= {"Teamwork", "Time management"}
    assert "SQL" not in names(page, "demand")
    page = visit()
    before = len(names(page, "demand"))
    page.locator("#demand a.control").first.click()
    assert len(names(page, "demand")) > before
    assert page.evaluate("document.activeElement.textContent") == "Show fewer"


def test_a_choice_within_a_view_keeps_the_place_and_contents_lead_to_a_section(visit):
    page = visit(type="tool")
    chip = page.locator(".chip:text-is('All types')")
    chip.evaluate("node => node.scrollIntoView()")
    top = page.evaluate("scrollY")
    chip.click()
    assert page.evaluate("scrollY") == top > 0
    for _ in range(2):
        page.click(".contents a:text-is('Pay')")
        assert page.locator("#pay h2:focus").bounding_box()["y"] == pytest.approx(0, abs=1)


def test_search_knows_every_alias_and_language(visit):
    page = visit()
    for query, name in {
        "TRABAJO EN EQUIPO": "Teamwork",
        "team player": "Teamwork",
        "treball en equip": "Teamwork",
        "powerbi": "Power BI",
        "gestion del tiem": "Time management",
        "c++": "C++",
        "york": "York",
    }.items():
        page.fill("input", query)
        assert page.locator("[role=option] .name").first.text_content() == name
    page.click("[role=option]")
    assert page.text_content("h1") == "York"
    page.fill("input", "zzqx (")
    assert "Nothing matches “zzqx (”" in page.text_content("[role=status]")
    page.fill("input", "kubernetes")
    page.keyboard.press("Enter")
    page.wait_for_selector("text=None of the 404 ads asks for it.")


def test_the_page_opens_in_the_ads_language_and_switches(visit, four_ads):
    assert visit(four_ads).text_content("h1") == "Qué piden los empleadores"
    page = visit()
    assert page.get_attribute("html", "lang") == "en"
    page.click("text=Español")
    assert page.get_attribute("html", "lang") == "es"
    assert "Trabajo en equipo" in names(page, "demand")


def test_every_view_is_whole_in_both_languages(visit, results, four_ads):
    for run in results, four_ads:
        broken = visit(run).evaluate(
            """Object.keys(data.wording).flatMap((lang) =>
              [toOverview, ...groups.map(toGroup), ...items.slice(0, 25).map((item) => toItem(item))]
              .filter((view) => {
                state = { lang, ...view };
                draw();
                const html = document.querySelector("main").innerHTML;
                return /undefined|NaN|Infinity|\\[object|\\{\\w+\\}/.test(html);
              }))"""
        )
        assert broken == []


def test_an_unknown_address_says_so(visit):
    page = visit(item="nothing", by="city", group="Nowhere", lang="constructor", type="x", periods="length")
    assert page.get_by_role("alert").count() == 1
    assert "Microsoft Excel" in names(page, "demand")


def test_every_chart_saves_as_svg_with_its_text_and_marks(visit, save):
    for view in {}, {"item": "microsoft-excel"}:
        page = visit(phone=True, **view)
        for section in page.locator("section:has(.chart)").all():
            figure = section.locator("figure:has(.chart)").first
            svg = ElementTree.parse(save(figure, "SVG")).getroot()
            text = "".join("".join(node.text.split()) for node in svg.iter(f"{SVG}text"))
            labels = figure.locator("h3, .name, .tick, .values span, th, td").all_text_contents()
            assert [label for label in labels if "".join(label.split()) not in text] == []
            assert len(list(svg.iter(f"{SVG}rect"))) > figure.locator(".bar, .dot, .column").count()
            assert {node.tag.removeprefix(SVG) for node in svg.iter()} <= {
                "svg",
                "title",
                "g",
                "rect",
                "text",
                "line",
            }


def test_a_chart_saves_as_png(visit, save):
    png = save(visit().locator("#demand figure").first, "PNG").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 1720
    assert len(png) > 20_000


def test_a_saved_table_holds_no_formula(visit, save, hostile):
    groups = {row["group"] for row in read_csv(save(visit().locator("#groups-0 figure"), "CSV"))}
    assert f"'{hostile}" in groups


def test_a_run_without_ads_says_what_was_dropped(visit):
    page = visit(analyze([{"title": "Cook", "description": ""}], text_columns=["description"], jobs=1))
    assert page.text_content("h1") == "No ad could be analysed."
    assert "Empty" in page.text_content("#dropped")
