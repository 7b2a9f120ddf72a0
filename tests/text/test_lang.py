import ast
import copy
import json
import pickle
from pathlib import Path

import pytest

from spacy_jobtopics import lang
from spacy_jobtopics.text.words import word_key

HOME = Path(lang.__file__).parent
FILES = sorted(path.stem for path in (HOME / lang.OTHER).glob("[!_]*.py"))


@pytest.mark.parametrize("code", lang.CODES)
def test_a_folder_has_the_same_files_and_no_name_of_its_own(code):
    assert sorted(path.stem for path in (HOME / code).glob("[!_]*.py")) == FILES
    for file in FILES:
        assert vars(lang.rules(code, file)).keys() == vars(lang.rules(lang.OTHER, file)).keys()


@pytest.mark.parametrize("code", [*lang.CODES, lang.EVERY, "pt"])
def test_unchanged_lists_thaw_to_the_plain_code(code):
    assert lang.thaw(copy.deepcopy(lang.freeze(code, FILES))) == code


def test_changed_lists_travel_with_the_language():
    frozen = json.loads(json.dumps(lang.freeze("en", ["words"])))
    frozen["files"]["words"]["IRREGULAR"] = "geese:goose"
    saved = pickle.loads(pickle.dumps(lang.thaw(frozen)))
    assert (word_key("geese", saved), word_key("geese", "en")) == ("goose", "geese")
    assert lang.code_of(saved) == "en"


def test_only_lang_and_the_training_data_name_a_language():
    named = [
        f"{path.relative_to(HOME.parent)}:{node.lineno}"
        for path in HOME.parent.rglob("*.py")
        if path.relative_to(HOME.parent).parts[0] not in ("lang", "corpora")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in lang.CODES
    ]
    assert named == []


@pytest.mark.parametrize(
    "forms",
    ["tasca tasques", "tècnic tècnica tècniques Tècnic/a", "funció funcions", "procés processos",
     "administratiu administrativa administratives", "neteja neteges", "encarregat encarregada",
     "muntatge muntatges", "curs cursos", "anglès anglesa", "cambrer cambreres", "magatzem magatzems"],
)  # fmt: skip
def test_catalan_forms_share_a_key(forms):
    assert len({word_key(form, "ca") for form in forms.split()}) == 1
