import os
import shutil

import pytest

from srmtutor.study.paths import data_folder, windows_folder

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.10_x64__qbz5n2k"
PLAIN = r"C:\Program Files\Python312"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "AppData/Local/srmtutor"


def redirected(usual, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return usual.parent / "Packages" / package / "LocalCache/Local/srmtutor"


def study_in(folder, progress, when=1000):
    (folder / "skills").mkdir(parents=True)
    for name in ("progress.sqlite3", "skills/mine.yaml"):
        (folder / name).write_text(progress)
        os.utime(folder / name, (when, when))


def progress_in(folder):
    return (folder / "progress.sqlite3").read_text()


def test_an_ordinary_python_keeps_to_the_usual_folder(tmp_path, usual):
    assert windows_folder(usual, tmp_path, PLAIN) == usual
    study_in(redirected(usual, "3.11"), "long ago", when=1000)
    study_in(usual, "lately", when=2000)
    assert windows_folder(usual, tmp_path, PLAIN) == usual


def test_the_stores_python_saves_outside_appdata_where_the_next_python_looks(tmp_path, usual):
    folder = windows_folder(usual, tmp_path, STORE)
    assert folder == tmp_path / ".srmtutor"
    study_in(folder, "answers")
    assert windows_folder(usual, tmp_path, PLAIN) == folder


@pytest.mark.parametrize("python", [STORE, PLAIN])
def test_the_latest_redirected_progress_is_found_and_outlives_its_python(tmp_path, usual, python):
    study_in(redirected(usual, "3.11"), "lately", when=2000)
    study_in(redirected(usual, "3.12"), "long ago", when=1000)
    folder = windows_folder(usual, tmp_path, python)
    assert progress_in(redirected(usual, "3.11")) == "lately"
    shutil.rmtree(usual.parent / "Packages")
    assert windows_folder(usual, tmp_path, PLAIN) == folder
    assert progress_in(folder) == (folder / "skills/mine.yaml").read_text() == "lately"


@pytest.mark.parametrize("python", [STORE, PLAIN])
@pytest.mark.parametrize("usual_is_latest", [True, False])
def test_older_redirected_progress_outlives_its_python_too(
    tmp_path, usual, python, usual_is_latest
):
    study_in(redirected(usual, "3.11"), "long ago", when=1000)
    study_in(usual if usual_is_latest else redirected(usual, "3.12"), "lately", when=2000)
    folder = windows_folder(usual, tmp_path, python)
    shutil.rmtree(usual.parent / "Packages")
    assert progress_in(folder) == "lately"
    kept = folder / "earlier/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0"
    assert progress_in(kept) == (kept / "skills/mine.yaml").read_text() == "long ago"


def test_progress_follows_a_move_to_the_stores_python_and_is_copied_only_once(tmp_path, usual):
    study_in(usual, "before")
    folder = windows_folder(usual, tmp_path, STORE)
    assert (folder, progress_in(folder)) == (tmp_path / ".srmtutor", "before")
    (folder / "progress.sqlite3").write_text("after")
    assert progress_in(windows_folder(usual, tmp_path, STORE)) == "after"


def test_the_folder_is_named_by_its_real_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SRMTUTOR_HOME", "elsewhere")
    assert data_folder() == tmp_path / "elsewhere"
