import csv
import errno
from pathlib import Path

import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.report.folder import MANIFEST, WORK, output_folder
from spacy_jobtopics.report.spreadsheet import write_csv

NAMES = ("a.csv", "b.csv")


def write(path, text, names=NAMES):
    with output_folder(path, NAMES) as folder:
        for name in names:
            (folder.staging / name).write_text(text)


def contents(path):
    return {file.name: file.read_text() for file in path.iterdir() if file.name not in (MANIFEST, WORK)}


def test_a_run_replaces_its_own_files_and_keeps_others(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write(tmp_path, "one")
    write(tmp_path, "two", NAMES[:1])
    assert contents(tmp_path) == {"notes.txt": "mine", "a.csv": "two"}
    assert not (tmp_path / WORK).exists()


@pytest.mark.parametrize("earlier_run", [False, True])
def test_a_foreign_or_edited_file_is_never_replaced(tmp_path, earlier_run):
    if earlier_run:
        write(tmp_path, "one")
    (tmp_path / "b.csv").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"b\.csv (has changed|was not written)"):
        write(tmp_path, "two")
    assert contents(tmp_path) == before


def test_a_file_that_appears_during_the_run_is_kept(tmp_path):
    with pytest.raises(InputError), output_folder(tmp_path, NAMES) as folder:
        (folder.staging / "a.csv").write_text("new")
        (tmp_path / "a.csv").write_text("mine")
    assert contents(tmp_path) == {"a.csv": "mine"}


@pytest.mark.parametrize("failing", range(6))
def test_an_interruption_at_any_move_leaves_one_whole_set(tmp_path, monkeypatch, failing):
    write(tmp_path, "one")
    real, calls = Path.replace, iter(range(100))

    def replace(source, target):
        if next(calls) == failing:
            raise KeyboardInterrupt
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, "two")
    assert contents(tmp_path) == dict.fromkeys(NAMES, "two" if failing == 5 else "one")
    write(tmp_path, "three")
    assert contents(tmp_path) == dict.fromkeys(NAMES, "three")


def test_a_full_disk_is_named_and_loses_nothing(tmp_path):
    write(tmp_path, "one")
    with pytest.raises(OSError, match="is full"), output_folder(tmp_path, NAMES) as folder:
        (folder.staging / "a.csv").write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert contents(tmp_path) == dict.fromkeys(NAMES, "one")


def test_a_failed_first_run_leaves_no_folder(tmp_path):
    with pytest.raises(InputError), output_folder(tmp_path / "out", NAMES):
        raise InputError("bad")
    assert not (tmp_path / "out").exists()


def test_two_runs_cannot_share_a_folder(tmp_path):
    with output_folder(tmp_path, NAMES) as folder:
        (folder.staging / "a.csv").write_text("first")
        with pytest.raises(InputError, match="Another run"):
            write(tmp_path, "second")
    assert contents(tmp_path) == {"a.csv": "first"}


def test_cells_stay_text_and_numbers_stay_numbers(tmp_path):
    row = ["=1+1", " @SUM(A1)", "-2+3", "C++", 'a;"b"\nc', "gestión", -1.5, 3, None, float("nan")]
    write_csv(tmp_path / "t.csv", ["=h"], [row])
    assert (tmp_path / "t.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        header, cells = csv.reader(file)
    assert header == ["'=h"]
    assert cells == ["'=1+1", "' @SUM(A1)", "'-2+3", "C++", 'a;"b"\nc', "gestión", "-1.5", "3", "", ""]
