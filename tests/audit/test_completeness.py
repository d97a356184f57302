from srmtutor.audit.completeness import different_questions
from tests.drawn import BANK
from tests.skills import SKILL, bank_with, write_changed, write_skill


def test_a_new_story_does_not_make_a_new_question(tmp_path):
    changes = ("integer(20, 90)", "integer(20, 22)", "integer(3, 19)", "integer(3, 4)")
    bank = bank_with(write_skill(tmp_path, *changes, "by {b}.", "by {b} for {units}."))
    assert different_questions(bank, bank.item("own-ratio")) == 6


def test_what_an_own_file_lacks_is_only_noted(run, tmp_path):
    status, out, _ = run("check --draws 1", write_skill(tmp_path))
    assert status == 0
    for lack in ("'subject'", "'core: true'", "'title'", "'a' needs a meaning"):
        assert any("Note:" in line and lack in line for line in out.splitlines())


def test_a_finished_skill_lacks_nothing(run):
    path = BANK.entries["adjusted-r-squared"].path.as_posix()
    status, out, _ = run("check --draws 1", path)
    assert (status, out[:10]) == (0, "No faults.")


def test_skills_checked_side_by_side_are_reported_in_order(run, tmp_path):
    for number in range(1, 5):
        formula = "a/c" if number % 2 == 0 else "a/b"
        changes = ("own-", f"own{number}-", "a/b", formula)
        write_changed(tmp_path / f"skill{number}.yaml", SKILL, changes)
    status, out, _ = run("check --draws 1", tmp_path)
    faults = [line for line in out.splitlines() if "'c'" in line]
    assert status == 1
    assert [line.partition(".yaml")[0][-6:] for line in faults] == ["skill2", "skill4"]
    assert out.endswith("Faults: 2\n")
