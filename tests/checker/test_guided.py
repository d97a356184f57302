import pytest

from srmtutor.checker.guided import grade_step, step_parts
from srmtutor.problems.draw import draw
from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill
from tests.tui.fixed import ADJUST, TWO_PARTS, bank

PROBLEM = draw(bank(), ADJUST)
DF, LEFT, ADJUSTED = PROBLEM.steps


def test_a_steps_mistake_is_named():
    verdict = grade_step(PROBLEM, DF, "27", {})
    assert verdict.outcome == "incorrect"
    assert verdict.message == "The answer is 26. You did not count the intercept."


@pytest.mark.parametrize(
    "text", ["1 - .2*29/27", "1 - .18*29/27", "1 - .2*29/26"], ids=["both", "first", "second"]
)
def test_any_mix_of_earlier_slips_is_followed_through(text):
    verdict = grade_step(PROBLEM, ADJUSTED, text, {"df": (27.0,), "left": (0.2,)})
    assert verdict.outcome == "correct"
    assert verdict.message == "Right, given your earlier slip. The answer is 0.7992."


def test_the_true_value_is_still_right_after_a_slip():
    assert grade_step(PROBLEM, ADJUSTED, "0.7992", {"df": (27.0,)}).message.startswith("Correct")


def test_a_new_mistake_on_top_of_a_slip_is_named():
    verdict = grade_step(PROBLEM, ADJUSTED, ".18*29/27", {"df": (27.0,)})
    assert verdict.outcome == "incorrect"
    assert verdict.message == "The answer is 0.7992. Subtract it from 1."


def test_a_slip_that_changes_nothing_excuses_nothing():
    assert grade_step(PROBLEM, ADJUSTED, "0.7997", {}).outcome == "imprecise"
    assert grade_step(PROBLEM, ADJUSTED, "0.7997", {"left": (1 - 0.82,)}).outcome == "imprecise"


def test_a_slip_that_divides_by_zero_leaves_the_plain_verdict():
    assert grade_step(PROBLEM, ADJUSTED, "5", {"df": (0.0,)}).message == "The answer is 0.7992."


def test_a_vector_has_a_box_for_each_item_and_its_slip_is_followed():
    problem = draw(bank(), TWO_PARTS)
    doubled, total, _ = problem.steps
    assert [part.key for part in step_parts(problem, doubled)] == [20, 40, 60, 80, 100, 120]
    slip = grade_step(problem, doubled, "20;40;60;80;100;125", {})
    assert slip.outcome == "incorrect"
    assert grade_step(problem, total, "425", {"doubled": slip.read}).outcome == "correct"
    assert grade_step(problem, total, "426", {"doubled": slip.read}).outcome == "incorrect"


def test_a_step_that_is_whole_by_luck_is_not_asked_for_as_a_whole_number():
    problem = drawn(BANK, "exponential-smoothing-squared-errors", w=0.5, s0=80, y1=76)
    (part,) = step_parts(problem, problem.steps[0])
    assert (part.key, part.decimals) == (78, 2)


def test_a_vectors_boxes_carry_the_labels_of_its_items(tmp_path):
    step = """steps:
      - {name: twice, say: Double., formula: "2*[a, b]", over: "['N1', 'N2']"}"""
    problem = drawn(bank_with(write_skill(tmp_path, "steps:", step)), "own-ratio")
    labels = [part.label for part in step_parts(problem, problem.steps[0])]
    assert labels == ["twice[N1]", "twice[N2]"]


def test_a_step_is_allowed_its_last_figure_and_one_rounding(tmp_path):
    step = "steps:\n      - {name: share, say: Divide., formula: b/a}"
    problem = drawn(bank_with(write_skill(tmp_path, "steps:", step)), "own-ratio", a=21, b=7)
    # A third may be off by 0.0001 and by 0.05% of itself.
    typed = ("0.3330", "0.3331", "0.3335", "0.3337")
    outcomes = [grade_step(problem, problem.steps[0], text, {}).outcome for text in typed]
    assert outcomes == ["imprecise", "correct", "correct", "imprecise"]
