from contextlib import closing, suppress

import pytest

from srmtutor.study.learner.estimate import estimate_score
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import take_back
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.store.suspensions import suspend, unsuspend
from srmtutor.study.store.tracker import Tracker
from tests.study.answering import answer, at, numeric, statements


def answered(store, bank, count=150):
    problems = [numeric(bank), statements(bank), numeric(bank, "leverage-t2")]
    return [answer(store, problems[n % 3], at(n // 20, n), n % 4 > 0) for n in range(count)]


def levels(tracker, days=9):
    return tracker.knowledge(at(days)).levels


def from_scratch(store, bank):
    store.run("DELETE FROM checkpoint")
    return pytest.approx(levels(Tracker(store, bank)))


def test_a_saved_checkpoint_gives_what_a_full_replay_does(store, synthetic):
    answered(store, synthetic)
    first = Tracker(store, synthetic)
    replayed, history = levels(first), first.past_estimates(at(9))
    assert store.run("SELECT count(*) FROM checkpoint") == [(1,)]
    second = Tracker(store, synthetic)
    assert levels(second) == pytest.approx(replayed)
    assert second.past_estimates(at(9)) == history
    assert len(history) == 8


def test_a_change_to_the_past_reaches_a_tracker_that_has_gone_by_it(store, synthetic):
    attempts, tracker = answered(store, synthetic), Tracker(store, synthetic)
    whole = levels(tracker)
    suspend(store, numeric(synthetic), "vif-t1", at(8))
    assert levels(tracker) != pytest.approx(whole)
    unsuspend(store, "vif-t1", at(8))
    assert levels(tracker) == pytest.approx(whole)
    take_back(store, attempts[3].id, at(8))
    answer(store, numeric(synthetic, "vif-t2"), at(0, 0.5), right=False)
    assert levels(tracker) != pytest.approx(whole)
    assert levels(tracker) == from_scratch(store, synthetic)


def test_a_change_to_the_past_in_another_window_reaches_a_tracker(store, synthetic):
    answered(store, synthetic, 30)
    tracker = Tracker(store, synthetic)
    whole = levels(tracker)
    with closing(Store(store.path)) as other_window:
        suspend(other_window, numeric(synthetic), "vif-t1", at(8))
    assert levels(tracker) != pytest.approx(whole)


def test_a_tracker_forgets_a_change_that_was_rolled_back(store, synthetic):
    answered(store, synthetic, 30)
    tracker = Tracker(store, synthetic)
    whole = levels(tracker)
    with suppress(InterruptedError), store.transaction():
        suspend(store, numeric(synthetic), "vif-t1", at(8))
        assert levels(tracker) != pytest.approx(whole)
        raise InterruptedError
    assert levels(tracker) == pytest.approx(whole)


def test_an_answer_dated_a_year_ahead_freezes_nothing(store, other, synthetic):
    answer(store, numeric(synthetic), at(365))
    tracker = Tracker(store, synthetic)
    tracker.knowledge(at(365))
    for each in (store, other):
        answered(each, synthetic, 30)
    sound = Tracker(other, synthetic).knowledge(at(9))
    assert estimate_score(tracker.knowledge(at(9))) == estimate_score(sound)
    assert tracker.knowledge(at(9)).record("vif") == sound.record("vif")


def test_a_checkpoint_made_on_other_assumptions_is_not_used(store, synthetic):
    answered(store, synthetic)
    before = levels(Tracker(store, synthetic))
    save_preferences(store, Preferences(is_new=True), at(8))
    after = levels(Tracker(store, synthetic))
    assert after.mean() < before.mean() - 0.5
    assert after == from_scratch(store, synthetic)
