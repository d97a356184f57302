"""Slips that no template declares are named. Each answer here is worked apart from the search."""

from random import Random

import msgspec
import pytest

from srmtutor.checker.grading import grade
from srmtutor.checker.guided import grade_step
from srmtutor.model.verdict import Slip, Verdict
from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill

ADJUSTED = drawn(BANK, "adjusted-r2", r2=0.558, n=54, k=3)
BIC = drawn(BANK, "bic-from-loglik", loglik=-145, k=5, n=100)


def own(tmp_path, formula, a=83, b=7):
    """A learner's own template with that formula, whose one declared mistake is far off."""
    changes = ("formula: a/b", f"formula: '{formula}'", "formula: b/a", "formula: a*b*1000")
    return drawn(bank_with(write_skill(tmp_path, *changes)), "own-ratio", a=a, b=b)


@pytest.mark.parametrize(
    ("problem", "calculation", "number", "words"),
    [
        (ADJUSTED, "1-.442*53/49", "0.5219", "n - k - 2 in place of n - k - 1"),
        (ADJUSTED, "1-.558*53/50", "0.4085", "R² in place of 1 - R²"),
        (ADJUSTED, "1-(1-.558^2)*53/50", "0.2700", "square R²"),
        (ADJUSTED, "54-3-1", "50", "stop early, and give df"),
        (ADJUSTED, "1-.442", "0.558", "give R² itself"),
        (BIC, "-290+5ln(100)", "-266.97", "sign"),
        (BIC, "290+4ln(100)", "308.42", "k - 1 in place of k"),
        (BIC, "290+4*4.605", "308.4", "k - 1 in place of k"),
        (BIC, "2900+50ln(100)", "3130.3", "one place too far to the right"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_named_from_its_calculation_or_its_number(problem, calculation, number, words):
    for text in (calculation, number):
        verdict = grade(problem, text)
        assert (verdict.outcome, verdict.mistake) == ("incorrect", None)
        assert words in verdict.slips[0].say
        assert f"One way to get your answer is to {verdict.slips[0].say}." in verdict.message


@pytest.mark.parametrize(
    ("formula", "typed", "words"),
    [
        ("sqrt(a/b)", "11.857", "leave out the square root"),
        ("b*ln(a)", "13.434", "base 10"),
        ("b*ln(a) + a*ln(b)", "83.577", "base 10"),
        ("a^2/b + 3*b", "984.143", "leave out the term 3⋅b"),
        ("a/(b + 0.6)", "12.457", "leave out the brackets around b + 0.6"),
        ("a/b + sqrt(b)", "20.968", "a in place of b"),
        ("sum([a, b, 2.5]^2)/7", "1222.321", "group it as (Σ([a, b, 2.5]))²"),
        ("sum(sqrt([a, b, 5]))", "11.756", "leave item 3 out"),
        ("mean(sqrt([a, b, 5]))", "6.996", "divide by one too few"),
        ("sum(sqrt([a, b, 5]))/b", "4.664", "divide by the number of values"),
        ("(1.3*a)^2 + (2.1*b)^2", "171.140", "square only the first factor"),
        ("a + b*t_table(b, 0.025)", "96.720", "normal table"),
        ("a + b*t_table(b, 0.025)", "96.265", "tail of 0.05"),
    ],
)
def test_each_kind_of_slip_is_found_in_an_own_template(tmp_path, formula, typed, words):
    assert words in grade(own(tmp_path, formula), typed).diagnosis


def test_a_formulas_own_constant_is_not_taken_for_a_slip(tmp_path):
    assert grade(own(tmp_path, "2*(a + b)"), "2.00").slips == ()


def test_the_slips_line_is_written_beside_the_right_one():
    assert grade(ADJUSTED, "0.5219").slips == (
        Slip(
            "use n - k - 2 in place of n - k - 1, when finding df",
            "df = n - k - 2 = 54 - 3 - 2 = 49",
            "df = n - k - 1 = 54 - 3 - 1 = 50",
        ),
    )


@pytest.mark.parametrize(
    ("formula", "typed", "line"),
    [
        ("sqrt(a)/b + abs(b - a)", "87.857", "a/b + |b - a|"),
        ("mean(sqrt([a, b, 5]))", "6.996", "Σ(√([a, b, 5]))/(3 - 1)"),
        ("b*ln(a)", "13.434", "b⋅log₁₀(a)"),
    ],
)
def test_a_line_is_written_with_a_textbooks_signs(tmp_path, formula, typed, line):
    assert f" = {line} = " in grade(own(tmp_path, formula), typed).slips[0].line


def test_the_sentence_stands_alone_when_the_step_calls_a_routine(tmp_path):
    verdict = grade(own(tmp_path, "sqrt(a) + sum(first([a, b, 5], 2))/b"), "12.857")
    assert "leave out the term √(a)" in verdict.message
    assert verdict.lines == ()


def test_a_routine_in_a_sentence_is_written_as_its_value(tmp_path):
    verdict = grade(own(tmp_path, "sqrt(a) + sum(first([a, b, 5], 2))"), "9.110")
    assert "leave out the term Σ([83, 7])" in verdict.message


def test_a_wrong_position_is_said_as_one_item_in_place_of_another():
    numbers = {"a": [0.659, 0.377, 0.651], "b": [-0.241, 0.925, -0.293], "z1": -1.77, "z2": 0.4}
    problem = drawn(BANK, "rebuild-from-scores", m=[41, 80, 49], s=[7.7, 5.4, 9], j=3, **numbers)
    slip = grade(problem, "49+9(-1.77*.377-.4*.293)").slips[0]
    assert slip.say == "use a₂ in place of a₃, when finding u"
    assert slip.right.startswith("u = z₁⋅a₃ + z₂⋅b₃ = ")


def test_slips_that_only_happen_to_agree_are_both_named(tmp_path):
    # With b = 2, leaving out either the 2 or b gives the same number.
    diagnosis = grade(own(tmp_path, "2*sqrt(a)*b", b=2), "18.221").diagnosis
    assert "factor 2" in diagnosis
    assert "factor b" in diagnosis


def test_a_usual_slip_is_named_beside_a_declared_mistake_that_fits_on_few_digits(tmp_path):
    changes = ("formula: a/b", "formula: a - b", "formula: b/a", "formula: 2*a - 7")
    bank = bank_with(write_skill(tmp_path, *changes, ", decimals: 3", ""))
    verdict = grade(drawn(bank, "own-ratio", a=10, b=3), "13")
    assert verdict.mistake
    assert "Or else: one way to get your answer is to add b, not subtract it" in verdict.message
    # With 2005 and 1998 it is the same accident, but four digits are enough to trust.
    assert grade(drawn(bank, "own-ratio", a=2005, b=1998), "4003").slips == ()


def test_a_slip_that_is_the_declared_mistake_is_not_named_twice(tmp_path):
    changes = ("formula: a/b", "formula: a - b", "formula: b/a", "formula: b + a")
    bank = bank_with(write_skill(tmp_path, *changes, ", decimals: 3", ""))
    verdict = grade(drawn(bank, "own-ratio", a=10, b=3), "13")
    assert verdict.mistake
    assert verdict.slips == ()


def test_a_declared_mistake_is_named_when_another_part_was_worked_without_it():
    problem = drawn(BANK, "family-parts-from-mass-function", r=2, p=0.69)
    assert "It is 1 - p, and not p" in grade(problem, "ln(0.69); -2ln(0.69)").diagnosis


def test_a_term_left_out_is_likelier_than_a_step_that_comes_to_nothing():
    numbers = {"x": [1, 11, 7, 3, 9, 8], "cut": 8.5, "y": [12, 15, 15, 8, 19, 11]}
    verdict = grade(drawn(BANK, "split-rss-one-cut", **numbers), "25.00")
    assert "leave out the term RSS₂" in verdict.slips[0].say


def test_the_line_shown_is_one_whose_result_the_slip_changes():
    problem = drawn(BANK, "adjusted-r2-from-sums", n=45, k=6, explained=2082, sse=2638)
    (slip,) = grade(problem, "1-(2082/38)/(4720/44)").slips
    assert slip.line.endswith("2082/(45 - 6 - 1) = 54.789")


def test_a_match_on_too_few_digits_is_not_claimed(tmp_path):
    changes = ("formula: a/b", "formula: a - b - 1", ", decimals: 3", "")
    problem = drawn(bank_with(write_skill(tmp_path, *changes)), "own-ratio", a=9, b=3)
    assert grade(problem, "3").message == "The answer is 5."


def test_a_calculation_near_a_declared_mistake_is_not_named_as_it():
    assert grade(ADJUSTED, "1-.442*54/50").mistake
    assert grade(ADJUSTED, "0.5226").mistake
    assert grade(ADJUSTED, "1-442/1000*5401/5000").diagnosis == ""


def test_the_other_reading_of_a_percent_keeps_its_second_try():
    assert grade(ADJUSTED, "53.15").outcome == "imprecise"
    assert "two places" in grade(ADJUSTED, "53.15", last_try=True).diagnosis


def test_chance_answers_are_seldom_named():
    rng = Random(0)
    answers = [f"{0.5315 * rng.uniform(0.5, 1.5):.4f}" for _ in range(50)]
    assert sum(bool(grade(ADJUSTED, text).diagnosis) for text in answers) <= 2


def test_a_guided_step_is_searched_from_the_right_values_or_the_learners_own():
    count, step = ADJUSTED.steps
    assert "n - k - 2 in place" in grade_step(ADJUSTED, count, "49", {}).message
    assert "R² in place of 1 - R²" in grade_step(ADJUSTED, step, "0.4085", {}).message
    followed = grade_step(ADJUSTED, step, "1-.558*53/51", {"df": (51.0,)})
    assert followed.message.startswith("The answer is 0.5315.")
    assert "R² in place of 1 - R²" in followed.message


def test_a_slip_in_a_vector_step_is_named():
    problem = drawn(BANK, "press-from-residuals-and-leverages", e=[2, -3, 1], h=[0.2, 0.5, 0.6])
    verdict = grade_step(problem, problem.steps[0], "2/1.2; -3/1.5; 1/1.6", {})
    assert "add h" in verdict.diagnosis


def test_a_formula_of_great_length_is_searched_only_so_far(tmp_path):
    formula = " + ".join(f"sum(sqrt(seq(1, 900) + a*{n}))/b" for n in range(1, 20))
    assert grade(own(tmp_path, formula), "123456.789").outcome == "incorrect"


def test_a_verdict_is_stored_with_its_slips_and_an_older_one_has_none():
    verdict = grade(BIC, "308.42")
    assert msgspec.json.decode(msgspec.json.encode(verdict), type=Verdict) == verdict
    older = b'{"outcome":"incorrect","message":"The answer is 2.","read":[3.0]}'
    assert msgspec.json.decode(older, type=Verdict).lines == ()
