import pytest

from srmtutor import TutorError
from srmtutor.bank.source import BankError
from tests.skills import bank_with, drawn, write_skill

GIVEN = "b: integer(3, 19)"


def bank_giving(folder, line):
    return bank_with(write_skill(folder, GIVEN, f"b: {line}"))


@pytest.mark.parametrize(
    ("limits", "allowed", "refused", "words"),
    [
        ("above 0", 0.5, 0, "above 0"),
        ("whole, at least 2", 2, 2.5, "a whole number, at least 2"),
        ("-1 to 20", 20, 20.1, "between -1 and 20"),
        ("above 1.5, below 30", 29.9, 30, "above 1.5 and below 30"),
    ],
)
def test_own_numbers_outside_the_limits_are_refused(tmp_path, limits, allowed, refused, words):
    bank = bank_giving(tmp_path, f"decimal(3, 19, 0) | the divisor | {limits}")
    assert drawn(bank, "own-ratio", a=30, b=allowed).parts[0].key == 30 / allowed
    with pytest.raises(TutorError) as refusal:
        drawn(bank, "own-ratio", b=refused)
    assert str(refusal.value) == f"b (the divisor) must be {words}."


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("integer(3, 19)", ""),
        ("integer(3, 19) | the divisor's size, |b|", "the divisor's size, |b|"),
        ("if('a | b' == 'a', 3, 4) | the divisor", "the divisor"),
    ],
)
def test_a_given_needs_no_limits_or_meaning_and_may_hold_a_bar(tmp_path, line, meaning):
    given = bank_giving(tmp_path, line).item("own-ratio").cases[0].given["b"]
    assert (given.meaning, str(given.limits)) == (meaning, "any number")


def test_an_unreadable_limit_is_a_fault_at_its_line(tmp_path):
    with pytest.raises(BankError, match=r":7: 'positive' is not a limit"):
        bank_giving(tmp_path, "integer(3, 19) | the divisor | positive").item("own-ratio")


def test_a_template_has_a_title_and_its_cases_have_distinct_names(tmp_path):
    heading = "    title: Divide\n    cases: [{name: one}, {name: two}]\n    given:"
    template = bank_with(write_skill(tmp_path, "    given:", heading)).item("own-ratio")
    assert (template.title, template.case_names) == ("Divide", ("one", "two"))
    with pytest.raises(BankError, match="Two cases have the name 'one'"):
        bank_with(write_skill(tmp_path, "    given:", heading, "two}", "one}")).item("own-ratio")
