import pytest

from srmtutor.audit.faults import skill_faults
from srmtutor.bank.source import BankError
from srmtutor.checker.grading import grade_choice
from srmtutor.model.blocks import Text, Tree
from srmtutor.model.problem import LETTERS
from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_text
from tests.skills import SKILL, bank_with, drawn, write_skill

TEMPLATE = SKILL[SKILL.index("    given:") : SKILL.index("facts:")]
SCENARIO = """\
    question: The response is {situation}. Pick its distribution.
    options: [Poisson, Gamma, Bernoulli]
    situations:
      - situation: a count
        answer: Poisson
        because: "{answer} values are whole."
        rivals:
          Gamma: It is continuous.
      - situation: an amount
        answer: Gamma
        because: It is positive.
        rivals:
          Bernoulli: It has two values.
"""
FIGURES = """\
    question: Pick the tree that starts with Age.
    answer: {tree: {Age < 3: a, Age ≥ 3: b}}
    because: Read the root.
    rivals:
      - tree: {Car < 3: a, Car ≥ 3: b}
        because: That starts with Car.
      - None of them
"""


def bank_of(folder, scenario, *changes):
    return bank_with(write_skill(folder, TEMPLATE, scenario, *changes))


def draws(bank):
    return [drawn(bank, "own-ratio", seed) for seed in range(12)]


def test_each_situation_has_its_own_answer_and_reason(tmp_path):
    found = {
        (each.question[0].text, each.choices[each.key].content.text, each.steps[-1].say)
        for each in draws(bank_of(tmp_path, SCENARIO))
    }
    assert found == {
        ("The response is a count. Pick its distribution.", "Poisson", "Poisson values are whole."),
        ("The response is an amount. Pick its distribution.", "Gamma", "It is positive."),
    }


def test_why_a_rival_fails_is_in_the_verdict_and_under_its_letter_in_the_solution(tmp_path):
    for problem in draws(bank_of(tmp_path, SCENARIO)):
        is_count = "a count" in problem.question[0].text
        rival, why = ("Gamma", "It is continuous.") if is_count else ("Bernoulli", "It has two")
        position = [choice.content for choice in problem.choices].index(Text(rival))
        assert why in grade_choice(problem, position).message
        solution = " ".join(block_text(solution_blocks(problem)).split())
        assert f"Not {LETTERS[position]}: {why}" in solution
        assert solution.count("Not ") == 1


def test_rivals_in_different_situations_are_different_mistakes(tmp_path):
    assert len({each.mistakes[0].id for each in draws(bank_of(tmp_path, SCENARIO))}) == 2


def test_without_options_the_choices_are_the_answer_and_its_rivals(tmp_path):
    problems = draws(bank_of(tmp_path, FIGURES))
    right = Tree("", "", (Tree("a", "Age < 3"), Tree("b", "Age ≥ 3")))
    assert {each.choices[each.key].content for each in problems} == {right}
    assert {each.key for each in problems} == {0, 1, 2}
    assert [each.say for each in problems[0].mistakes] == ["That starts with Car."]


def test_a_scenario_passes_the_audit(tmp_path):
    bank = bank_of(tmp_path, SCENARIO)
    assert list(skill_faults(bank, bank.entries["own-skill"], 40)) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("answer: Gamma", "answer: Gama", 14, "not one of the 'options'"),
        ("Gamma: It is c", "Normal: It is c", 12, "not one of the 'options'"),
        ("Gamma: It is c", "Poisson: It is c", 9, "its own rivals"),
        ("        because: It is positive.\n", "", 13, "needs the key 'because'"),
        ("because: It is positive.", "becuase: It is.", 15, "no such key"),
        ("It is positive.", "It is {big}.", 15, "'big' is not defined"),
        ("answer: Gamma", "answer: [Gamma, Poisson]", 14, "one option"),
        ("rivals:\n          Gamma: It is continuous.", "rivals: Gamma", 11, "a list of options"),
        ("    situations:", "    cases: [{}]\n    situations:", 7, "in place of 'cases'"),
    ],
)
def test_a_fault_in_a_scenario_is_given_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(BankError, match=cause) as fault:
        bank_of(tmp_path, SCENARIO, old, new).skill("own-skill")
    assert fault.value.place.line == line
