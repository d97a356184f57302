"""Shorthand for a learner's doings."""

from datetime import datetime, timedelta, timezone

from srmtutor.checker.grading import grade_choice
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.exam import marking, sitting
from srmtutor.study.practice.card_round import CardRound
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.printing.misses import missed_problems
from srmtutor.study.progress.figures import load_progress
from srmtutor.study.records import Attempt, new_id, zoned
from srmtutor.study.store import exams
from srmtutor.study.store.derived import DERIVED
from srmtutor.study.store.history import record_reading, set_flag, set_note
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.store.suspensions import suspend

START = datetime(2027, 3, 1, 21, tzinfo=timezone(timedelta(hours=-6)))


def at(days=0, seconds=0):
    return START + timedelta(days, seconds)


def numeric(bank, template="vif-t1", seed=0):
    return draw(bank, Recipe(seed, template))


def statements(bank, form="three", seed=0, skill="ols-assumptions"):
    facts = tuple(f"{skill}-f{n}" for n in range(1, 4 if form == "three" else 6))
    return draw(bank, Recipe(seed, form=form, facts=facts))


def wrong_choice(problem):
    """One with a named mistake, if there is one."""
    wrong = [n for n in range(len(problem.choices)) if n != problem.key]
    return max(wrong, key=lambda n: bool(problem.choices[n].mistake))


def record_answer(store, problem, typed, verdict, now, seconds=0, **how):
    attempt = Attempt(new_id(), zoned(now), problem, typed, verdict, float(seconds), **how)
    Logbook(store).save(attempt)
    return attempt


def answer(store, problem, now, right=True, **how):
    choice = problem.key if right else wrong_choice(problem)
    return record_answer(store, problem, "ABCDE"[choice], grade_choice(problem, choice), now, **how)


def logbook_at(store, now):
    return Logbook(store, lambda: now)


def rate_card(store, card, rating, now):
    CardRound([card], logbook_at(store, now)).rate(rating)


def progress_at(store, bank, now):
    return load_progress(bank, logbook_at(store, now))


def misses_at(store, bank, now):
    return missed_problems(store, logbook_at(store, now).knowledge(bank), 100)


def printed(store, title, problems, now):
    paper = exams.new_exam(title, problems, now, mock=False)
    exams.save_exam(store, paper, problems)
    return paper


def do_everything(store, bank):
    """Leaves something of each kind that can be stored."""
    problems = (numeric(bank, seed=seed) for seed in range(20))
    named = next(each for each in problems if any(choice.mistake for choice in each.choices))
    first = answer(store, named, at(), right=False, seconds=90)
    answer(store, statements(bank), at(1), hinted=True)
    set_note(store, first.id, "Add b twice ✓", at(1))
    record_reading(store, "vif", at(1), seconds=200)
    set_flag(store, first.id, True, at(1))
    rate_card(store, sheet_formulas(bank.skill("vif"))[0], "good", at(1))
    save_preferences(store, Preferences(at(60).date(), 30, "dark", True), at(1))
    suspend(store, statements(bank), "ols-assumptions-f2", at(2))
    paper = printed(store, "Sheet", [numeric(bank, "leverage-t1")], at(2))
    marking.grade_paper(store, paper.id, "A", at(3))
    sitting.choose(store, sitting.start_exam(store, bank, at(4), 1, 2), 1, at(4, 30))


def tables(store, names=DERIVED):
    return {name: sorted(store.run(f"SELECT * FROM {name}"), key=repr) for name in names}


def everything(store):
    """Return the rows of every table."""
    names = store.run("SELECT name FROM sqlite_master WHERE type = 'table'")
    return tables(store, [name for (name,) in names])
