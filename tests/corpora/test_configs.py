import pytest
from spacy.cli.debug_config import debug_config
from spacy.cli.debug_data import debug_data
from spacy.tokens import DocBin

import spacy_jobtopics
from tests.helpers import ROOT

CONFIGS = sorted((ROOT / "configs").glob("*.cfg"))


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    texts = ["Requisitos: Excel y carnet B.\nFunciones: reparar grúas.", "Grado en Física. Manejo de SAP."]
    file = tmp_path_factory.mktemp("corpus") / "ads.spacy"
    DocBin(docs=spacy_jobtopics.load("es").pipe(texts)).to_disk(file)
    return {"paths.train": str(file), "paths.dev": str(file)}


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.name)
def test_spacy_debugs_our_configs(config, paths, capsys):
    debug_config(config, overrides=paths)
    # Two ads are too few, which spaCy reports as a failed check.
    with pytest.raises(SystemExit):
        debug_data(config, config_overrides=paths, silent=False)
    printed = capsys.readouterr().out
    assert "Config is valid" in printed
    assert "Pipeline can be initialized with data" in printed
    assert "Summary" in printed
