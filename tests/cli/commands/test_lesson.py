import json

from tests.drawn import BANK
from tests.lessons import bank_with_lesson


def test_json_has_the_text_and_the_counts(tmp_path, run):
    bank_with_lesson(tmp_path)
    _, output, _ = run("--skills", tmp_path, "lesson", "own-skill", "--json")
    record = json.loads(output)
    assert "Four piles hold 10 coins." in record["text"]
    assert [record[key] for key in ("skill", "examples", "figures", "checks")] == [
        "own-skill",
        1,
        1,
        2,
    ]


def test_json_for_a_unit_has_an_object_for_each_skill(run):
    _, output, _ = run("lesson least-squares --json")
    skills = [json.loads(line)["skill"] for line in output.splitlines()]
    assert skills == [entry.id for entry in BANK.skills_under("least-squares")]


def test_piped_it_prints_the_whole_lesson_within_78_columns(run):
    status, output, _ = run("lesson r-squared")
    assert status == 0
    assert "A worked example" in output
    assert max(map(len, output.splitlines())) <= 78


def test_a_misspelled_name_gets_a_suggestion(run):
    status, _, errors = run("lesson r-squard")
    assert status == 2
    assert "Did you mean 'r-squared'?" in errors


def test_a_trap_after_a_list_stands_apart_from_its_bullets(run):
    _, output, _ = run("lesson knn-predict")
    assert "•  Wrong:" not in output
    assert output.count("\n\n!  Wrong:") == output.count("Wrong:") > 0
