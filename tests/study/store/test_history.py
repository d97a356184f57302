from random import Random

import pytest
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.checker.grading import grade_choice
from srmtutor.study.learner.evidence import observation_of
from srmtutor.study.records import Attempt
from srmtutor.study.store import history, ledger
from srmtutor.study.store.history import Filter, count_attempts, past_attempts
from srmtutor.study.store.preferences import Preferences, load_preferences, save_preferences
from srmtutor.study.store.suspensions import suspend, suspended, unsuspend
from tests.study.answering import (
    answer,
    at,
    do_everything,
    misses_at,
    numeric,
    progress_at,
    statements,
    tables,
)


def ids(page):
    return [each.attempt.id for each in page]


def test_an_attempt_comes_back_whole(store, synthetic):
    stored = answer(store, numeric(synthetic), at(), False, seconds=12.5, hinted=True, guessed=True)
    assert past_attempts(store)[0].attempt == stored


def test_the_review_list_is_filtered_and_paged_newest_first(store, synthetic):
    a = answer(store, numeric(synthetic), at(0), right=False).id
    b = answer(store, numeric(synthetic, "cv-error-t1"), at(1), right=False).id
    c = answer(store, numeric(synthetic), at(2)).id
    history.set_flag(store, a, True, at(3))
    history.set_flag(store, c, True, at(3))
    history.set_flag(store, c, False, at(2))
    history.set_note(store, b, "'; DROP TABLE edits; --", at(3))
    assert ids(past_attempts(store)) == [c, b, a]
    assert past_attempts(store, offset=1, limit=1)[0].note == "'; DROP TABLE edits; --"
    assert ids(past_attempts(store, Filter(wrong=True))) == [b, a]
    assert ids(past_attempts(store, Filter(flagged=True))) == [a]
    assert count_attempts(store, Filter("linear-models", wrong=True)) == 1


def test_a_problem_is_missed_until_it_is_put_right(store, synthetic):
    for day, problem in enumerate((numeric(synthetic), statements(synthetic))):
        answer(store, problem, at(day), right=False)
    assert misses_at(store, synthetic, at(2)) == [statements(synthetic), numeric(synthetic)]
    answer(store, numeric(synthetic, seed=5), at(2))
    assert misses_at(store, synthetic, at(2)) == [statements(synthetic)]


def blamed(problem, choice):
    missed = observation_of(Attempt("a", at(), problem, "", grade_choice(problem, choice))).missed
    return {n for n, each in enumerate(problem.statements) if each.fact in missed}


def test_of_three_statements_only_the_misjudged_are_blamed(synthetic):
    drawn = (statements(synthetic, seed=seed) for seed in range(99))
    problem = next(each for each in drawn if each.key == 0 and each.statements[0].true)
    assert [each.content.text for each in problem.choices[:2]] == ["I only", "II only"]
    assert blamed(problem, 0) == set()
    assert blamed(problem, 1) == {0, 1}
    assert blamed(problem, 4) == {0, 1, 2}


def test_of_five_statements_a_miss_blames_the_one_picked_and_the_one_overlooked(synthetic):
    problem = statements(synthetic, "false")
    picked = (problem.key + 1) % 5
    assert blamed(problem, picked) == {picked, problem.key}
    assert blamed(problem, problem.key) == set()


def test_a_suspension_takes_attempts_out_of_the_scores_until_it_is_undone(store, other, synthetic):
    for each in (store, other):
        answer(each, numeric(synthetic, "vif-t2"), at())
    problem = numeric(synthetic)
    answer(store, problem, at(1), right=False, seconds=50)
    before = tables(store)
    report = suspend(store, problem, "vif-t1", at(2), typed="7")
    assert f"srmtutor show {problem.code} --solution" in report
    assert suspended(store) == {"vif-t1": report}
    assert progress_at(store, synthetic, at(3)) == progress_at(other, synthetic, at(3))
    assert [each.counted for each in past_attempts(store)] == [False, True]
    unsuspend(store, "vif-t1", at(3))
    assert (tables(store), suspended(store)) == (before, {})


def test_what_is_kept_for_speed_equals_a_rebuild_in_whatever_order_things_happen(store, synthetic):
    do_everything(store, synthetic)
    rng = Random(1)
    problems = [numeric(synthetic), numeric(synthetic, "vif-t2")]
    problems += [statements(synthetic, form, n) for form in ("three", "true") for n in range(3)]
    for turn in range(150):
        problem = rng.choice(problems)
        answer(store, problem, at(rng.randrange(30)), rng.random() < 0.6, seconds=turn)
        item = problem.recipe.template or rng.choice(problem.recipe.facts)
        if turn % 25 == 0:
            suspend(store, problem, item, at(turn))
        elif turn % 7 == 0:
            unsuspend(store, item, at(turn))
    kept = tables(store)
    ledger.rebuild(store)
    assert all(rows for name, rows in kept.items() if name != "checkpoint")
    assert tables(store) == kept


def test_preferences_are_kept_and_an_exam_date_can_be_cleared(store):
    chosen = Preferences(at(30).date(), 60, "light", True)
    save_preferences(store, chosen, at())
    assert load_preferences(store) == chosen
    save_preferences(store, replace(chosen, theme="dark"), at(40))
    save_preferences(store, Preferences(), at(40))
    assert load_preferences(store) == Preferences()


@pytest.mark.parametrize(
    ("bad", "message"),
    [(Preferences(minutes_a_day=0), "from 10 to 600"), (Preferences(at(-1).date()), "passed")],
)
def test_impossible_preferences_are_refused(store, bad, message):
    with pytest.raises(TutorError, match=message):
        save_preferences(store, bad, at())
