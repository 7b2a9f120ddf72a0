"""The report on paper, on a phone, by keyboard and by screen reader."""

import shutil
import subprocess

import pytest

VIEWS = [
    {},
    {"by": "city", "group": "Leeds"},
    {"item": "microsoft-excel"},
    {"by": "topic", "group": "0", "lang": "es"},
]
CUT_OFF = """[...document.querySelectorAll(".label, .values, .values span, th, td, h1, h3, blockquote")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent)"""


def test_the_whole_report_prints(visit, tmp_path):
    if not shutil.which("pdftotext"):
        pytest.skip("no pdftotext on PATH")
    page = visit()
    page.pdf(path=tmp_path / "report.pdf")
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "report.pdf", "-"], text=True)
    printed = "".join(text.split())
    expected = page.locator("main :is(h2, h3, .name, tbody th, #method li)").all_text_contents()
    assert {"What was dropped", "Method"} < set(expected)
    assert [text for text in expected if "".join(text.split()) not in printed] == []
    assert b"file:" not in (tmp_path / "report.pdf").read_bytes()


@pytest.mark.parametrize("view", VIEWS)
def test_nothing_is_cut_off_on_a_phone_or_on_paper(visit, view):
    page = visit(phone=True, **view)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(CUT_OFF) == []
    page.set_viewport_size({"width": 688, "height": 1000})  # A4, within its margins.
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") <= 688
    assert page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_on_a_bar_leads_to_examples_and_back_returns_to_the_bar(visit, key):
    page = visit(phone=True)
    bar = page.locator("#demand a.row", has_text="SQL")
    bar.focus()
    top = page.evaluate("scrollY")
    page.keyboard.press(key)
    page.wait_for_selector("h1:text-is('SQL'):focus")
    assert page.evaluate("scrollY") == 0 < top
    assert page.locator("#examples mark").first.text_content() == "SQL"
    page.evaluate("scrollTo(0, 1e6)")
    page.go_back()
    assert page.evaluate("scrollY") == top
    assert bar.evaluate("node => node === document.activeElement")


def test_highlighted_words_are_above_the_fold_on_a_phone(visit):
    page = visit(phone=True, item="microsoft-excel", by="city", group="Leeds")
    box = page.locator("#examples mark").first.bounding_box()
    assert box["y"] + box["height"] < page.viewport_size["height"]


def test_a_heatmap_keeps_its_row_names_in_view(visit):
    page = visit(phone=True)
    scroller = page.locator(".scroller").first
    name = scroller.locator("tbody th").first
    left = name.bounding_box()["x"]
    assert scroller.evaluate("node => (node.scrollLeft = 300, node.scrollLeft)") > 100
    assert name.bounding_box()["x"] == left


def test_a_screen_reader_gets_every_figure(visit):
    page = visit()
    heatmap = page.locator(".heatmap").first
    assert heatmap.get_by_role("columnheader", name="Excel").count() == 1
    row = heatmap.get_by_role("row").filter(has=page.get_by_role("rowheader", name="York", exact=True))
    assert [text[-1] for text in row.get_by_role("cell").all_text_contents()[1:]] == ["%"] * 8
    assert "of 404 ads; 95% interval" in page.locator("#demand a.row").first.aria_snapshot()
    assert page.get_by_role("link", name="April 2025:").count() == 1


@pytest.mark.parametrize("view", VIEWS[:2])
def test_bars_side_by_side_have_one_scale_and_an_axis(visit, view):
    page = visit(**view)
    assert page.locator("#demand .axis").count() == page.locator("#demand figure").count() > 1
    pixels_a_point = page.locator("#demand .row:has(.bar)").evaluate_all(
        """rows => rows.map((row) => {
          const [, ads, total] = row.title.match(/(\\d+) of (\\d+)/);
          return row.querySelector(".bar").getBoundingClientRect().width / (100 * ads / total);
        })"""
    )
    assert pixels_a_point == pytest.approx([pixels_a_point[0]] * len(pixels_a_point), rel=0.03)


@pytest.mark.parametrize("view", VIEWS[:3])
def test_no_interval_is_clipped(visit, view):
    overruns = (
        visit(**view)
        .locator(".whisker, .band")
        .evaluate_all(
            """marks => marks.map((mark) => {
          const [own, frame] = [mark, mark.parentNode].map((node) => node.getBoundingClientRect());
          return Math.max(frame.left - own.left, own.right - frame.right,
                          frame.top - own.top, own.bottom - frame.bottom);
        })"""
        )
    )
    assert max(overruns) < 1


def test_four_ads_get_counts_and_no_bars(visit, results, four_ads):
    for run, view in (results, {"by": "city", "group": "Hull"}), (four_ads, {"lang": "en"}):
        page = visit(run, **view)
        assert page.locator(".bar").count() == 0
        assert "4 ads are too few for shares" in page.text_content("#demand")
        assert page.locator("#demand tbody tr").count() > 2


def test_a_trend_skips_months_without_ads_and_a_stray_date(visit):
    page = visit(item="microsoft-excel")
    assert page.locator("#time .month").count() == 5
    assert page.locator("#time .dot:not(.expected)").count() == 4
    assert page.locator("#time .share line").count() == page.locator("#time .expected line").count() == 2
    assert "2031" not in visit().text_content("main")


def test_users_text_stays_text(visit, hostile):
    page = visit(by="city", group=hostile)
    assert page.text_content("h1") == hostile
    for view in VIEWS:
        assert visit(**view).locator("img, h1 b, th b:text('Welder')").count() == 0
    assert page.evaluate("window.hacked") is None
