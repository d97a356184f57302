from srmtutor.audit.completeness import different_questions
from tests.drawn import BANK
from tests.skills import bank_with, write_skill


def test_a_new_story_does_not_make_a_new_question(tmp_path):
    changes = ("integer(20, 90)", "integer(20, 22)", "integer(3, 19)", "integer(3, 4)")
    bank = bank_with(write_skill(tmp_path, *changes, "by {b}.", "by {b} for {units}."))
    assert different_questions(bank, bank.item("own-ratio")) == 6


def test_what_an_own_file_lacks_is_only_noted(run, tmp_path):
    status, out, _ = run(f"check --complete --draws 1 {write_skill(tmp_path).as_posix()}")
    assert status == 0
    for lack in ("'subject'", "'core: true'", "'title'", "'a' needs a meaning"):
        assert any("Note:" in line and lack in line for line in out.splitlines())


def test_a_finished_skill_lacks_nothing(run):
    path = BANK.entries["adjusted-r-squared"].path.as_posix()
    status, out, _ = run(f"check --complete --draws 1 {path}")
    assert (status, out[:10]) == (0, "No faults.")
