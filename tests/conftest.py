import pytest
from hypothesis import settings

from tests.helpers import ROOT

settings.register_profile("quick", deadline=None, derandomize=True, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def corpora():
    """The mirror of the real corpora; tests that need it skip without it."""
    folder = ROOT.parent / "shared" / "corpora"
    if not folder.is_dir():
        pytest.skip("the real corpora are not mirrored here")
    return folder
