import json

import pytest
from msgspec.structs import replace

from srmtutor.model.blocks import Plot, Series
from srmtutor.problems.codes import with_check
from tests.skills import bank_with, drawn, write_skill


@pytest.fixture
def code_for(run, tmp_path):
    """Writes the skill, and returns the code that `show` gives for a name in it."""

    def code_for(name):
        _, out, _ = run("--skills", write_skill(tmp_path), *f"show {name} --seed 3 --json".split())
        return json.loads(out)["code"]

    return code_for


@pytest.mark.parametrize("command", ["show", "grade --answer A", "practice"])
@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("own-ratio", ("integer(20, 90)", "integer(120, 190)")),
        ("own-ratio", ("Divide {a} by {b}.", "Divide {b} by {a}.")),
        ("own-ratio", ("formula: a/b", "formula: 2*a/b")),
        ("own-ratio", ("formula: b/a", "formula: a/b + 1.2345")),
        ("own-fact", ("Half of four", "A third of six")),
    ],
)
def test_a_code_says_when_its_problem_has_changed(run, tmp_path, code_for, command, name, edit):
    code = code_for(name)
    status, out, error = run("--skills", write_skill(tmp_path, *edit), *command.split(), code)
    assert (status, out) == (2, "")
    assert "no longer matches" in error
    plain = code.partition("@")[0]
    assert f" {plain} " in error
    assert run("--skills", tmp_path, "show", plain)[0] == 0


@pytest.mark.parametrize("name", ["own-ratio", "own-fact"])
def test_a_code_outlasts_a_reworded_solution(run, tmp_path, code_for, name):
    code = code_for(name)
    write_skill(tmp_path, "say: Divide.", "say: Share.", "Upside down.", "No.", "Two twos", "Both")
    assert json.loads(run("--skills", tmp_path, "show", code, "--json")[1])["code"] == code


@pytest.mark.parametrize("name", ["own-ratio", "own-ratio --set a=40.0", "own-fact"])
def test_a_code_without_its_check_gives_the_same_problem(run, tmp_path, code_for, name):
    code = code_for(name)
    show = ("--skills", tmp_path, "show", "--solution")
    assert code in run(*show, code)[1]
    assert run(*show, code) == run(*show, code.partition("@")[0])


@pytest.mark.parametrize("code", ["adjusted-r2:1@", "adjusted-r2:1@ab", "adjusted-r2:1@abcd@abcd"])
def test_a_check_that_was_cut_short_is_not_taken_for_a_change(run, code):
    assert "is not a problem's code" in run("show", code)[2]


def test_the_check_ignores_the_last_digits_in_which_machines_differ(tmp_path):
    problem = drawn(bank_with(write_skill(tmp_path)), "own-ratio")

    def code(*ys):
        plot = Plot("x", "y", (Series((1.0, 2.0), ys),))
        return with_check(replace(problem, question=(plot,))).code

    assert code(0.3, 1e-17) == code(0.1 + 0.2, -1e-17) != code(0.31, 0.0)


def test_the_check_tells_a_changed_key_where_all_that_is_shown_is_the_same(tmp_path):
    problem = drawn(bank_with(write_skill(tmp_path)), "own-ratio")
    (part,) = problem.parts
    other_letter = replace(problem, key=(problem.key + 1) % 5)
    other_value = replace(problem, parts=(replace(part, key=part.key + 1),))
    assert len({with_check(each).code for each in (problem, other_letter, other_value)}) == 3
