import re
from collections import Counter

import pytest

from srmtutor.audit.templates import template_faults
from srmtutor.bank.source import BankError
from srmtutor.checker.grading import grade
from srmtutor.study.practice.walkthrough import guided_steps
from tests.drawn import BANK
from tests.skills import SKILL, bank_with, drawn, write_skill

WORKED = SKILL[SKILL.index("    question:") : SKILL.index("facts:")]
STATEMENTS = """\
    question: Let a = {a} and b = {b}.
    subject: a and b
    statements:
      - {say: a > 55, true_if: a > 55, why: "a is {a}.", group: size}
      - {say: a < 40, true_if: a < 40, why: "a is {a}.", group: size}
      - {say: b > 11, true_if: b > 11, why: "b is {b}."}
      - {say: a > b, opposite: a < b, true_if: a > b, why: Compare them.}
      - {say: b < 7, true_if: b < 7, why: "b is {b}."}
"""


def holds(text, given):
    left, sign, right = (given.get(word, word) for word in text.split())
    return int(left) > int(right) if sign == ">" else int(left) < int(right)


def keyed_rightly(problem):
    texts = {item.marker[:-1]: item.blocks[0].text for item in problem.question[2:]}
    true = {marker for marker, text in texts.items() if holds(text, problem.given)}
    claims = [choice.content.text for choice in problem.choices]
    right = [set(re.findall(r"\bI[IV]*\b", claim)) == true for claim in claims]
    if claims[4].startswith("Not given"):
        right[4] = not any(right[:4])
    return right == [position == problem.key for position in range(5)]


@pytest.mark.parametrize("shown", [3, 4])
def test_the_key_follows_from_the_statements_and_is_spread_evenly(tmp_path, shown):
    text = f"{STATEMENTS}    shown: {shown}\n".replace("b < 7,", "b < 7, opposite: b > 6,", 1)
    bank = bank_with(write_skill(tmp_path, WORKED, text))
    problems = [drawn(bank, "own-ratio", seed) for seed in range(400)]
    assert all(map(keyed_rightly, problems))
    assert all(55 < times < 105 for times in Counter(each.key for each in problems).values())
    for problem in problems:
        texts = {item.blocks[0].text for item in problem.question[2:]}
        assert len(texts) == shown
        assert not {"a > 55", "a < 40"} <= texts


def test_own_numbers_get_whichever_key_their_statements_allow(tmp_path):
    bank = bank_with(write_skill(tmp_path, WORKED, STATEMENTS))
    assert all(keyed_rightly(drawn(bank, "own-ratio", seed, a=45, b=9)) for seed in range(30))


def test_a_wrong_letter_is_told_the_reason_for_a_statement_that_it_misjudges(tmp_path):
    problem = drawn(bank_with(write_skill(tmp_path, WORKED, STATEMENTS)), "own-ratio", 1)
    assert "statements about a and b are true" in problem.question[1].text
    message = grade(problem, "B" if problem.key == 0 else "A").message
    assert any(step.say in message for step in problem.steps)


def test_guided_steps_stop_before_the_statements_are_ruled_on():
    problem = drawn(BANK, "statements-on-nested-models")
    assert [step.name for step in guided_steps(problem)] == ["df", "s2", "f"]


def test_check_reports_statements_that_cannot_give_every_key(tmp_path):
    always = re.sub(r"true_if: [^,]*", "true_if: a > 0", STATEMENTS)
    bank = bank_with(write_skill(tmp_path, WORKED, always))
    faults = template_faults(bank, bank.item("own-ratio"), 30)
    assert any("Add statements, or an 'opposite'" in each.cause for each in faults)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("true_if: b > 11", "true_if: b", "one true or false"),
        ("true_if: b > 11", "true_if: c > 11", "'c' is not defined"),
        ("subject:", "answer: {value: a}\n    subject:", "has no 'answer'"),
    ],
)
def test_a_faulty_statement_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(BankError, match=cause):
        drawn(bank_with(write_skill(tmp_path, WORKED, STATEMENTS, old, new)), "own-ratio")


def test_no_statement_is_drawn_whose_truth_rounding_a_step_would_change(tmp_path):
    # By hand a third is 0.3333, and three of those fall short of 1.
    step = "    steps: [{name: share, say: So., formula: 1/b}]\n    subject:"
    changes = ("    subject:", step, "true_if: b < 7", "true_if: b*share > 0.99999")
    bank = bank_with(write_skill(tmp_path, WORKED, STATEMENTS, *changes, "(3, 19)", "(3, 5)"))
    assert {drawn(bank, "own-ratio", seed).given["b"] for seed in range(30)} == {4, 5}
