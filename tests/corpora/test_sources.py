import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from spacy_jobtopics.corpora import sources
from spacy_jobtopics.errors import InputError
from tests.helpers import run


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """The one file of a corpus called `toy`, served on loopback."""
    file = tmp_path / "served" / "toy ads.txt"
    file.parent.mkdir()
    file.write_bytes(b"ads")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=file.parent))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(sources, "UPSTREAM", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(sources, "CORPORA", ("toy",))
    source = {"path": file.name, "sha256": hashlib.sha256(b"ads").hexdigest()}
    monkeypatch.setattr(sources, "SOURCES", {"toy/ads.txt": source})
    yield file
    server.shutdown()
    server.server_close()


def test_downloads_once_and_repairs_damage(upstream, tmp_path):
    target = tmp_path / "toy/ads.txt"
    target.parent.mkdir()
    target.write_bytes(b"damaged")
    sources.fetch(["toy"], tmp_path)
    upstream.unlink()
    sources.fetch(["toy"], tmp_path)
    assert target.read_bytes() == b"ads"


@pytest.mark.parametrize(("content", "message"), [(b"other", "wrong checksum"), (None, "404")])
def test_a_bad_download_names_the_file_and_leaves_nothing(upstream, tmp_path, content, message):
    upstream.write_bytes(content) if content else upstream.unlink()
    with pytest.raises(InputError, match=f"toy/ads.txt.*{message}"):
        sources.fetch(["toy"], tmp_path)
    assert not any((tmp_path / "toy").iterdir())


def test_a_mirror_has_no_fallback(upstream, tmp_path):
    mirror = tmp_path / "my mirror"
    with pytest.raises(InputError, match=r"toy/ads\.txt"):
        sources.fetch(["toy"], tmp_path, mirror)
    (mirror / "toy").mkdir(parents=True)
    upstream.rename(mirror / "toy/ads.txt")
    sources.fetch(["toy"], tmp_path, mirror)
    assert (tmp_path / "toy/ads.txt").read_bytes() == b"ads"


def test_unknown_corpus(upstream, tmp_path):
    with pytest.raises(InputError, match="Choose from: toy"):
        sources.fetch(["other"], tmp_path)


def test_the_command_takes_an_empty_mirror_for_none(upstream, tmp_path):
    run("fetch", "toy", "--output", tmp_path / "a", "--mirror", "")
    upstream.unlink()
    run("fetch", "toy", "--output", tmp_path / "b", "--mirror", tmp_path / "a")
    assert (tmp_path / "b/toy/ads.txt").read_bytes() == b"ads"
