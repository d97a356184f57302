"""History outlasts changes to the bank, the clock and the time zone."""

import shutil
from datetime import timedelta, timezone

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.learner.gains import due_day
from srmtutor.study.progress.page import progress_sections
from srmtutor.study.store import ledger
from srmtutor.study.store.history import past_attempts
from srmtutor.study.today.cards import cards_to_recall
from srmtutor.study.today.sitting import Today
from tests.study.answering import (
    answer,
    at,
    logbook_at,
    misses_at,
    numeric,
    progress_at,
    rate_card,
    statements,
    tables,
)


def study_goes_on(store, bank, now):
    progress = progress_at(store, bank, now)
    assert "Pace" in dict(progress_sections(progress, now.date()))
    assert next(Today(bank, logbook_at(store, now), 0))
    return progress


@pytest.mark.parametrize("gone", ["skills", "items"])
def test_history_outlasts_what_was_removed_or_renamed(store, synthetic, tmp_path, gone):
    problems = [numeric(synthetic), statements(synthetic)]
    for problem in problems:
        answer(store, problem, at(), right=False)
    rate_card(store, sheet_formulas(synthetic.skill("vif"))[0], "again", at())
    root = shutil.copytree(synthetic.root, tmp_path / "bank")
    for path in (*root.glob("*/vif.yaml"), *root.glob("*/ols-assumptions.yaml")):
        text = path.read_text(encoding="utf-8").replace(f"{path.stem}-", f"new-{path.stem}-")
        path.write_text(text, encoding="utf-8")
        if gone == "skills":
            path.unlink()
    assert study_goes_on(store, Bank(root), at(3)).attempts == 2
    assert {each.attempt.problem.code for each in past_attempts(store)} == {
        each.code for each in problems
    }
    assert len(misses_at(store, synthetic, at(3))) == 2
    assert progress_at(store, synthetic, at(3)).mistakes
    assert progress_at(store, Bank(root), at(3)).mistakes == ()


def test_a_mistake_on_an_own_skill_has_a_drill_only_while_its_file_does(store, synthetic, tmp_path):
    answer(store, statements(synthetic), at(), right=False)
    own = tmp_path / "ols-assumptions.yaml"
    text = synthetic.entries["ols-assumptions"].path.read_text(encoding="utf-8")
    text = f"replaces: ols-assumptions\n{text}"
    for saved, drills in ((text, 1), (text.replace("-assumptions-f", "-f"), 0)):
        own.write_text(saved, encoding="utf-8")
        assert len(progress_at(store, Bank(synthetic.root, [own]), at()).mistakes) == drills


def test_answers_from_a_clock_that_ran_ahead_put_off_no_review(store, synthetic):
    card = sheet_formulas(synthetic.skill("vif"))[0]
    for day in (3650, 0):
        answer(store, numeric(synthetic), at(day))
        rate_card(store, card, "good", at(day))
    assert due_day(logbook_at(store, at(20)).knowledge(synthetic), "vif") < at(400).toordinal()
    assert next(cards_to_recall(synthetic, logbook_at(store, at(20)))) == card
    answer(store, numeric(synthetic), at(20))
    assert due_day(logbook_at(store, at(20)).knowledge(synthetic), "vif") > at(20).toordinal()
    assert study_goes_on(store, synthetic, at(21)).attempts == 3


def test_a_clock_put_back_loses_nothing(store, synthetic):
    for day in (5, 6, -400, 6, 2):
        answer(store, numeric(synthetic), at(day), right=day > 2)
    assert study_goes_on(store, synthetic, at(-500)).attempts == 5
    kept = tables(store)
    ledger.rebuild(store)
    assert tables(store) == kept


def test_flying_west_into_yesterday_keeps_the_order_and_the_skill(store, synthetic):
    east = at().astimezone(timezone(timedelta(hours=12)))
    west = at(0, 3600).astimezone(timezone(timedelta(hours=-10)))
    first = answer(store, numeric(synthetic), east, right=False)
    second = answer(store, numeric(synthetic), west)
    assert [each.attempt for each in past_attempts(store)] == [second, first]
    assert [each.day.day for each in study_goes_on(store, synthetic, west).days] == [1, 2]
    assert misses_at(store, synthetic, west) == []
