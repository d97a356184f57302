import json

import pytest

from srmtutor.cli import options
from tests.study.answering import do_everything


@pytest.fixture(autouse=True)
def in_a_scratch_folder(own_home, monkeypatch, tmp_path, synthetic):
    monkeypatch.setattr(options, "open_bank", lambda: synthetic)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SRMTUTOR_HOME", str(tmp_path / "home"))


def test_stats_follow_an_export_to_another_machine(run, store, synthetic, monkeypatch):
    assert "No answers yet" in run("stats")[1]
    do_everything(store, synthetic)
    assert "Answers: 2" in run("stats")[1]
    assert run("export all.json")[0] == 0
    monkeypatch.setenv("SRMTUTOR_HOME", "laptop")
    assert "New answers: 3." in run("import all.json")[1]
    assert json.loads(run("stats --json")[1])["attempts"] == 2


def test_a_name_that_starts_with_a_tilde_is_a_file_here(run, tmp_path):
    assert run("export ~draft.json")[0] == run("import ~draft.json")[0] == 0
    assert (tmp_path / "~draft.json").is_file()


def test_a_tilde_by_itself_is_the_home_folder(run, tmp_path, monkeypatch):
    (tmp_path / "me").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    assert run("export ~/all.json")[0] == 0
    assert (tmp_path / "me" / "all.json").is_file()


def test_exam_json_ignores_the_learners_history_and_records_nothing(
    run, store, synthetic, tmp_path, monkeypatch
):
    do_everything(store, synthetic)
    _, out, _ = run("exam --seed 1 --questions 2 --json")
    assert [len(json.loads(line)["choices"]) for line in out.splitlines()] == [5] * 2
    monkeypatch.setenv("SRMTUTOR_HOME", "new")
    assert run("exam --seed 1 --questions 2 --json")[1] == out
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export all.xlsx", "must end in .json"),
        ("export nowhere/all.csv", "cannot be written"),
        ("import absent.json", "cannot be read"),
        ("exam --questions 36 --json", "1<=x<=35"),
        ("exam --seed 1", "needs a terminal"),
    ],
)
def test_a_bad_argument_is_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_restore_says_what_it_put_in_place_and_what_it_kept(run, store, synthetic):
    assert "no sound backup" in run("restore")[2]
    do_everything(store, synthetic)
    store.close()
    run("stats")
    store.path.write_bytes(b"not a database" * 99)
    assert "srmtutor restore" in run("export all.json")[2]
    status, out, _ = run("restore")
    assert (status, "Answers: 3." in out, "is kept as" in out) == (0, True, True)
    assert "Answers: 3." in run("export all.json")[1]
