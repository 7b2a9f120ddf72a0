"""Faults that users of other tools have reported. Each input is read alone, and inside an ad."""

import pytest
import spacy

TITLES = {"es": "Auxiliar de tienda", "en": "Shop assistant"}


@pytest.fixture(scope="module", params=["alone", "in an ad"])
def job(request):
    pipelines = {lang: spacy.blank(lang) for lang in TITLES}
    for nlp in pipelines.values():
        nlp.add_pipe("jobtopics_facts")

    def read(lang, text, label=""):
        if request.param == "in an ad":
            text = f"{TITLES[lang]}\nLorem ipsum dolor sit amet, consectetur adipiscing elit.\n{label}{text}."
        return pipelines[lang](text)._.job

    return read


@pytest.mark.parametrize(
    ("lang", "text", "salary"),
    [
        ("es", "$1.600.000 + auxilio $150.000", (1_600_000, 1_600_000, None, None)),
        ("es", "2'300.000", (2_300_000, 2_300_000, None, None)),
        ("es", "27.000 € brutos/año en 14 pagas", (27_000, 27_000, "EUR", "year")),
        ("es", "S/ 2,500", (2500, 2500, "PEN", None)),
        ("en", "£11.44ph", (11.44, 11.44, "GBP", "hour")),
        ("en", "45-55k", (45_000, 55_000, None, None)),
        ("es", "45-55k", (45_000, 55_000, None, None)),
    ],
)
def test_base_pay_is_read_with_its_own_separators(job, lang, text, salary):
    for label in ("", {"es": "Salario: ", "en": "Salary: "}[lang]):
        assert tuple(job(lang, text, label)["salary"].values()) == salary


@pytest.mark.parametrize("text", ["$120 per diem", "a £2m budget", "bonus of up to $5,000"])
def test_other_money_is_no_salary(job, text):
    assert job("en", text)["salary"] is None
    assert job("en", text, "Competitive salary and ")["salary"] is None


@pytest.mark.parametrize(
    ("lang", "text", "years"),
    [
        ("es", "seis (6) años", 6),
        ("es", "+3 años", 3),
        ("es", "de 2 a 6 años", 2),
        ("en", "18 months", 1.5),
        ("en", "5+ years", 5),
        ("es", "con 40 años en el mercado", None),
        ("es", "mayor de 18 años", None),
        ("en", "Experience not essential", 0),
        ("es", "sin experiencia", 0),
    ],
)
def test_years_of_experience(job, lang, text, years):
    assert job(lang, text, {"es": "Experiencia: ", "en": "Experience: "}[lang])["experience_years"] == years


@pytest.mark.parametrize(
    ("lang", "text", "level"),
    [
        ("es", "Bachiller en Ingeniería", "bachelor"),
        ("es", "Bachiller o superior", "secondary"),
        ("es", "Ingeniería o FP superior", "vocational"),
        ("en", "Bachelor's required, Master's preferred", "bachelor"),
        ("es", "Docente de Ingeniería Civil", None),
    ],
)
def test_the_lowest_level_accepted(job, lang, text, level):
    assert job(lang, text)["education"] == level


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "remote sensing"),
        ("en", "hybrid cloud"),
        ("es", "vehículos híbridos"),
        ("en", "manage contracts"),
    ],
)
def test_false_friends_give_no_workplace_or_contract(job, lang, text):
    for found in (job(lang, text), job(lang, f"{text}\nLorem ipsum.")):
        assert (found["workplace"], found["contract"]) == (None, None)


@pytest.mark.parametrize(
    ("title", "groups"),
    [
        ("Docente de Ingeniería Civil", ("23",)),
        ("Asistente de Gerencia", ("3343", "4120")),
        ("🎯 Tech Lead Java - 100% remoto (Ref. 12)", ("251",)),
    ],
)
def test_a_noisy_title_gives_the_job_and_not_its_field(title, groups):
    nlp = spacy.blank("es")
    nlp.add_pipe("jobtopics_facts")
    for text in (title, f"{title}\nIncorporación inmediata en una empresa en crecimiento."):
        assert nlp(text)._.job["isco"].startswith(groups)
