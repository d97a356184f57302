import pytest

from srmtutor.checker.grading import grade, with_diagnosis
from srmtutor.model.problem import LETTERS, Mistake
from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill

ADJUSTED = drawn(BANK, "adjusted-r2", r2=0.82, n=30, k=3)
BIC = drawn(BANK, "bic-from-loglik", loglik=-150, k=3, n=100)
COMPARE = drawn(BANK, "compare-aic-bic", loglik=[-150, -145], k=[3, 5], n=100)


@pytest.mark.parametrize(
    ("problem", "text", "outcome", "words"),
    [
        (ADJUSTED, "0.7992", "correct", "The answer is 0.7992."),
        (ADJUSTED, "0.79923077", "correct", ""),
        (ADJUSTED, "79.92%", "correct", ""),
        (ADJUSTED, "1 - .18*29/26", "correct", ""),
        (ADJUSTED, "1 - .18*29/27", "incorrect", "does not count the intercept"),
        (ADJUSTED, "0.8067", "incorrect", "does not count the intercept"),
        (ADJUSTED, "0.80", "imprecise", "Give 4 decimals"),
        (ADJUSTED, "0.7965", "imprecise", "Within 1%"),
        (ADJUSTED, "0.7914", "imprecise", "Within 1%"),
        (ADJUSTED, "0.7910", "incorrect", "The answer is 0.7992."),
        (ADJUSTED, "79.92", "imprecise", "percent"),
        (ADJUSTED, "0.7992%", "imprecise", "% sign"),
        (ADJUSTED, "0.5", "incorrect", "The answer is 0.7992."),
        (ADJUSTED, "0.79.92", "unreadable", "character 5"),
        (ADJUSTED, "0.7992;3", "unreadable", "';'"),
        (BIC, "313,816", "imprecise", "comma"),
        (BIC, "313,82", "correct", ""),
        (BIC, "BIC = 313.82", "correct", ""),
        (BIC, "306", "incorrect", "That is the AIC"),
        (COMPARE, "2;2", "correct", ""),
        (COMPARE, " Model 2 ; model 2; ", "correct", ""),
        (COMPARE, "1;2", "incorrect", "highest AIC"),
        (COMPARE, "2.01;2", "incorrect", ""),
        (COMPARE, "2,2", "unreadable", "separated by semicolons"),
        (COMPARE, "2;x", "unreadable", "Model by BIC"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_row_that_fits_gives_the_verdict(problem, text, outcome, words):
    verdict = grade(problem, text)
    assert verdict.outcome == outcome
    assert words in verdict.message
    assert ("The answer is" in verdict.message) == verdict.counts


def test_a_second_imprecise_answer_is_incorrect():
    assert grade(ADJUSTED, "0.80", last_try=True).outcome == "incorrect"


def test_a_letter_is_a_choice_only_while_the_choices_are_shown():
    letter = LETTERS[ADJUSTED.key]
    assert {grade(ADJUSTED, t).outcome for t in (letter, f" {letter.lower()}) ")} == {"correct"}
    assert grade(ADJUSTED, letter, letters=False).outcome == "unreadable"
    assert grade(COMPARE, "E").message == "Answer with a letter from A to D."


def test_the_tolerance_is_a_last_decimal_plus_each_earlier_operations_rounding(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", "formula: a/b*100 + 1/8"))
    (part,) = drawn(bank, "own-ratio", a=1, b=3).parts
    # 1/3 by 0.05%, times 100; 33.33 by the cap of 0.005; 1/8 by 0.05%. The last sum is exact.
    assert part.tolerance == pytest.approx(0.001 + 100 / 3 * 0.0005 + 0.005 + 0.125 * 0.0005)


def test_both_ends_of_the_tolerance_are_included(tmp_path):
    problem = drawn(bank_with(write_skill(tmp_path)), "own-ratio", a=3, b=10)
    outcomes = [grade(problem, text).outcome for text in ("0.2989", "0.299", "0.301", "0.3011")]
    assert outcomes == ["imprecise", "correct", "correct", "imprecise"]


def test_an_exact_critical_value_is_as_right_as_the_tables(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", "formula: a*t_table(b, 0.025)"))
    problem = drawn(bank, "own-ratio", a=1000, b=10)
    outcomes = [grade(problem, text).outcome for text in ("2228", "2228.139", "2228.3")]
    assert outcomes == ["correct", "correct", "imprecise"]


def test_an_option_is_given_by_its_number_or_its_words():
    problem = drawn(BANK, "added-term-and-adjusted-r2", n=20, k=2, r2=0.5, r2_new=0.6)
    outcomes = [grade(problem, f"0.525; {text}").outcome for text in ("2", "LARGER", "1", "3")]
    assert outcomes == ["correct", "correct", "incorrect", "unreadable"]


def test_a_value_may_follow_its_label_whatever_is_in_it(tmp_path):
    bank = bank_with(write_skill(tmp_path, "decimals: 3", "decimals: 3, label: Ratio at K = 1"))
    assert grade(drawn(bank, "own-ratio", a=3, b=10), "Ratio at K = 1: 0.3").outcome == "correct"


def test_a_beginning_that_two_options_share_picks_neither(tmp_path):
    two_parts = """\
      - {name: size, say: So., formula: "if(ratio < 5, 1, 2)"}
    answer:
      - {value: ratio, label: Ratio, decimals: 3}
      - {value: size, label: Size, options: [Little, Large]}
"""
    path = write_skill(tmp_path, "    answer: {value: ratio, decimals: 3}\n", two_parts)
    problem = drawn(bank_with(path), "own-ratio", a=3, b=10)
    outcomes = [grade(problem, f"0.3; {text}").outcome for text in ("l", "li", "la")]
    assert outcomes == ["unreadable", "correct", "incorrect"]


@pytest.mark.parametrize(
    ("say", "follows"),
    [
        ("That run is the worst.", "About your answer: That run is the worst."),
        ("You took the worst run.", "You took the worst run."),
    ],
)
def test_a_diagnosis_never_seems_to_speak_of_the_key(say, follows):
    message = with_diagnosis("The answer is 3.", Mistake("worst", say))
    assert message == f"The answer is 3. {follows}"
