import html

import pytest

from spacy_jobtopics.ads.cleaning import clean_ad, clean_text
from spacy_jobtopics.ads.language import detect_language
from spacy_jobtopics.ads.records import Ad

LIST = "<li>Welding</li><li>CAD &amp; CAM</li>"


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        (LIST, "- Welding\n- CAD & CAM"),
        (html.escape(LIST), "- Welding\n- CAD & CAM"),
        (html.escape(html.escape(LIST)), "- Welding\n- CAD & CAM"),
        (
            "<p>Use\n  <b>Post</b>greSQL</p><ul>\n<li><p>• Test</p></li><li></li></ul>",
            "Use PostgreSQL\n- Test",
        ),
        ("One<br>Two<br><br>Three<style>p {}</style><!-- note --><o:p></o:p>", "One\nTwo\n\nThree"),
        ("<b>Duties</b>\nWeld\nCut", "Duties\nWeld\nCut"),
        ("<p>One</p></body></html><p>Two</p>", "One\n\nTwo"),
        (
            "<p>pay <40k, a <b and c> d, List<String>, <script> tags</p>",
            "pay <40k, a <b and c> d, List<String>, <script> tags",
        ),
        ("<p>Write to <jobs@example.com></p>", "Write to <[EMAIL]>"),
        (r"C\+\+ and **SQL**", "C++ and SQL"),
        ("## Tasks\n---\n* Use [Git](https://example.com/git) *daily*", "Tasks\n* Use Git daily"),
        (r"Tareas:\n- Soldar\n- Cortar", "Tareas:\n- Soldar\n- Cortar"),
        ("gestiÃ³n de almacÃ©n", "gestión de almacén"),
        ("gestio\u0301n\xa0de\u200b caja_x000D_\r\nExcel", "gestión de caja\nExcel"),
        ("rrhh&#64;example.com o <b>600</b> 000 000", "[EMAIL] o [PHONE]"),
    ],
)
def test_markup_goes_and_lines_stay(raw, clean):
    assert clean_text(raw) == clean


@pytest.mark.parametrize(
    "text",
    ["salary <40k, age >18", "Layouts with <div> and <table>", "R&D&reg, C#, 2 * 3 * 4, snake_case_name"],
)
def test_plain_text_is_left_alone(text):
    assert clean_text(text) == text


@pytest.mark.parametrize("title", ["=1+1", "<b>Welder</b></script>"])
def test_a_title_stays_text(title):
    assert clean_ad(Ad("1", title, "Weld")).title == title


def test_contacts_are_masked_in_the_titles_even_of_empty_ads():
    assert clean_ad(Ad("1", "Cook, call +34 600 000 000", status="empty")).title == "Cook, call [PHONE]"


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Soldador/a", "es"),
        ("Camarero con experiencia", "es"),
        ("Buscamos data engineer con Python, Spark, machine learning y cloud para nuestro equipo", "es"),
        ("Forklift driver wanted", "en"),
        ("Python, SQL, Docker", ("es", "en")),
        ("Cerquem cambrer per a la temporada d'estiu", "ca"),
        ("Nous recherchons un cuisinier pour notre restaurant", "fr"),
        ("Procuramos um motorista com experiência em entregas e carta de condução", "pt"),
    ],
)
def test_language(case, text, language):
    assert detect_language("", case(text)) in language


def test_a_footer_does_not_decide_the_language():
    own = "NETEJA D'OFICINES "
    text = own + "Para más información sobre esta oferta, acuda a su oficina de empleo con su documento."
    assert detect_language("", text) == "es"
    assert detect_language("", text, [(len(own), len(text))]) == "ca"
    assert detect_language("WORK/LOCATION", text, [(0, len(text))]) == "es"
