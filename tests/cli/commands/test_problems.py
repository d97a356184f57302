import json
import os
import subprocess
import sys

import pytest

from tests.skills import write_skill


def test_show_prints_a_record_for_each_seed_that_grade_agrees_with(run):
    _, out, _ = run("show model-selection --seed 7 --count 12 --json")
    records = [json.loads(line) for line in out.splitlines()]
    assert [record["seed"] for record in records] == list(range(7, 19))
    for record in records:
        assert max(map(len, record["solution"].splitlines())) <= 78
        for name in (f"model-selection --seed {record['seed']}", record["code"]):
            _, out, _ = run(f"grade {name} --json --answer", record["key"])
            assert json.loads(out)["verdict"] == "correct"


def test_grade_gives_the_number_read_and_the_mistake(run):
    status, out, _ = run(
        "grade adjusted-r2 --set r2=.82 --set n=30 --set k=3 --answer 0,8067 --json"
    )
    verdict = json.loads(out)
    assert (status, verdict["verdict"], verdict["read"]) == (0, "incorrect", 0.8067)
    assert "intercept" in verdict["mistake"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("aic-from-loglik --set loglik=12.3456 --set k=2", -20.6912),
        ("adjusted-r2 --set r2=0.1 --set n=11 --set k=5", -0.8),
        ("adjusted-r2 --set r2=1 --set n=11 --set k=5", 1),
        ("degree-from-aic --set aic=5,−3.25,4", 2),
    ],
)
def test_odd_but_possible_givens_work(run, line, answer):
    assert json.loads(run(f"show {line} --json")[1])["answer"] == pytest.approx(answer)


def test_givens_that_are_not_set_are_drawn_to_fit(run):
    given = json.loads(run("show adjusted-r2 --set n=4 --seed 1 --json")[1])["given"]
    assert (given["n"], given["k"]) == (4, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show adjusted-r2 --set r2=1.4", "between 0 and 1"),
        ("show adjusted-r2 --set n=30.5", "n (the number of observations) must be a whole"),
        ("show adjusted-r2 --set n=4 --set k=3", "n must exceed k + 1"),
        ("show adjusted-r2 --set n=30;40", "takes one number"),
        ("show adjusted-r2 --set m=3", "Its givens are: n, k, r2"),
        ("show adjusted-r2 --set n=abc", "'abc' is not a number"),
        ("show adjusted-r2 --set n=1e300", "at most"),
        ("show adjusted-r2 --set n", "NAME=VALUE"),
        ("show degree-from-aic --set aic=90,84,84", "tie"),
        ("show compare-aic-bic --set loglik=-150,-148 --set k=3,5 --set n=100", "tie"),
        ("show compare-aic-bic --set loglik=-150,-148 --set k=3 --set n=100", "each of"),
        ("show model-selection --set n=3", "needs a template"),
        ("show model-selction", "Did you mean 'model-selection'?"),
        ("show three:1:zzzzz", "not in this bank"),
        ("show adjusted-r2:x", "not a problem's code"),
        ("show adjusted-r2 --seed -1", "--seed"),
        ("grade adjusted-r2 --answer 1", "--seed"),
        ("shwo", "Did you mean 'show'?"),
    ],
)
def test_bad_arguments_exit_2_with_one_line_that_names_the_cause(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_list_has_every_skill_with_its_templates_and_facts(run):
    skills = {each["id"]: each for each in json.loads(run("list --json")[1])["skills"]}
    assert "adjusted-r2" in skills["adjusted-r-squared"]["templates"]
    assert skills["adjusted-r-squared"]["facts"][0].keys() >= {"id", "right", "wrong", "why"}


def test_check_exits_1_on_a_fault_with_its_file_and_line(run, tmp_path):
    assert run("check", write_skill(tmp_path))[0] == 0
    status, out, _ = run("check", write_skill(tmp_path, "a/b", "a/c").parent)
    assert status == 1
    assert "own-skill.yaml:12: 'c' is not defined" in out


def test_another_process_with_an_ascii_locale_prints_the_same(run):
    line = "show model-selection --seed 3 --count 8 --solution"
    here = run(line)[1]
    changes = {"PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": "17"}
    command = [sys.executable, "-m", "srmtutor", *line.split()]
    other = subprocess.run(command, env=os.environ | changes, capture_output=True, encoding="utf-8")
    assert other.stdout == here


def test_check_takes_several_paths(run, tmp_path):
    other = write_skill(tmp_path, "own-", "other-").rename(tmp_path / "other.yaml")
    status, out, _ = run("check --draws 2", other, write_skill(tmp_path))
    assert (status, out.splitlines()[-1]) == (0, "No faults. Skills: 2, templates: 2, facts: 2.")


def test_no_answer_line_or_coded_option_is_shown_beside_choices(run):
    shown = run("show added-term-and-adjusted-r2:1")[1] + run("exam --seed 1 --json")[1]
    assert "Prefers" in shown
    assert not any(words in shown for words in ("Answer (", "Answer: ", "(1 = "))
