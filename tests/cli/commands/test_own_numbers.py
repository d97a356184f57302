import json

import msgspec
import pytest
from scipy import stats

from srmtutor.model.recipe import Recipe

SKILL = """
reading: Any text
lesson: An interval is a mean, give or take.
templates:
  - id: own-margin
    title: A margin of error
    cases:
      - {name: one-sided, formulas: {tail: "0.05"}}
      - {name: two-sided, formulas: {tail: "0.025"}}
    given:
      y: decimal(20, 90, 1, 5) | the sample
      s: integer(20, 40) | the standard deviation | above 0
    let: {n: len(y)}
    valid:
      - {if: n >= 3 and s > 0, say: Give at least three values.}
      - {if: "y[3] != 0", say: The third value must not be 0.}
    question:
      - table: {y: y}
      - The standard deviation is {s}. Calculate the margin.
    steps:
      - {name: d, say: Center the values., formula: y - mean(y)}
      - {name: t, say: Look it up., formula: "t_table(n - 1, tail)"}
      - {name: margin, say: Multiply., formula: t*s/sqrt(n)}
    answer: {value: margin, decimals: 0}
    meaning: Twice that is {2*margin:1}.
  - id: own-trace
    given:
      m: "[[integer(1, 9), 2], [3, 4]] | the matrix"
    question: [{matrix: m}, Add the diagonal.]
    steps:
      - {name: trace, say: Add., formula: "m[1, 1] + m[2, 2]"}
    answer: {value: trace, decimals: 1}
"""


@pytest.fixture
def own(run, tmp_path):
    path = tmp_path / "own-intervals.yaml"
    path.write_text(SKILL, encoding="utf-8")
    return lambda line, *more: run("--skills", path, *line.split(), *more)


def shown(own, line, *more):
    status, out, err = own(f"show --json {line}", *more)
    assert status == 0, err
    return json.loads(out)


def test_givens_are_listed_with_their_meanings_limits_and_cases(own):
    _, out, _ = own("show own-margin --givens")
    assert "the standard deviation: a number above 0" in out
    assert "Cases: one-sided, two-sided." in out


def test_a_skill_names_its_templates(own):
    assert "own-margin, own-trace" in own("show own-intervals --set s=1")[2]
    _, out, _ = own("list own-intervals")
    assert "own-margin: A margin of error" in out
    assert "adjusted-r2" not in out


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("own-margin --case one-sided --set y=1,2,3,4 --set s=2", 2.353),
        ("own-margin --case two-sided --set y=1,2,3,4 --set s=2", 3.182),
        ("own-trace --set m=1.5,20;30,10", 11.5),
    ],
)
def test_a_case_and_a_matrix_are_carried_in_the_code(own, line, answer):
    record = shown(own, line)
    assert record["answer"] == pytest.approx(answer)
    assert shown(own, record["code"]) == record


def test_grading_with_no_seed_needs_the_case(own):
    line = "grade own-margin --set y=1,2,3,4 --set s=2 --answer 3.18"
    assert "--case: one-sided, two-sided" in own(line)[2]
    assert own(f"{line} --case two-sided")[1].startswith("correct")


def test_a_thousand_rows_are_shortened_and_use_the_exact_critical_value(own):
    values = ",".join(map(str, range(1, 1001)))
    record = shown(own, f"own-margin --case two-sided --set s=100 --set y={values}")
    assert record["answer"] == pytest.approx(stats.t.isf(0.025, 999) * 100 / 1000**0.5, abs=2e-3)
    assert "the exact value is used" in record["solution"]
    assert "-499.5" in record["solution"]
    assert len((record["question"] + record["solution"]).splitlines()) < 50


def test_decimals_follow_the_size_of_a_small_result(own):
    record = shown(own, "own-margin --case two-sided --set y=1,2,3,4 --set s=0.002")
    assert "Twice that is 0.00636." in record["solution"]
    assert "exact value" not in record["solution"]


def test_what_was_left_out_is_named(own):
    question = shown(own, "own-margin --seed 1 --set s=2")["question"]
    assert "not your own: y (the sample)." in question
    assert "You picked no case" in question


def test_the_first_rule_speaks_before_a_later_one_can_fail_to_compute(own):
    assert own("show own-margin --set y=1,2 --set s=2")[2] == "Error: Give at least three values.\n"


def test_a_recipe_stored_in_format_1_decodes():
    stored = b'{"seed":4,"template":"a","settings":[["y",[1.5,2.0]]]}'
    assert msgspec.json.decode(stored, type=Recipe) == Recipe(4, "a", (("y", (1.5, 2.0)),))


@pytest.mark.parametrize(
    "command",
    [
        "show adjusted-r2 --set n=30 k=3",
        "show --set n=30 k=3 adjusted-r2",
        "grade adjusted-r2 --set n=30 k=3 --answer 1",
    ],
)
def test_several_givens_after_one_set_are_refused_with_the_remedy(run, command):
    status, output, error = run(command)
    assert (status, output) == (2, "")
    assert "Repeat --set for each given" in error


def test_a_stray_word_is_refused_without_advice_on_set(run):
    status, _, error = run("show adjusted-r2 please")
    assert (status, error) == (2, "Error: Got an unexpected extra argument (please).\n")
