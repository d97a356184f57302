"""Suspending a template or fact whose key looks wrong, and bringing it back."""

from datetime import datetime

from srmtutor.model.problem import Problem
from srmtutor.problems.names import items_of
from srmtutor.render.key_report import key_report
from srmtutor.study.store.connection import Store
from srmtutor.study.store.derived import recount
from srmtutor.study.store.edits import edited, save_edit


def suspend(store: Store, problem: Problem, item: str, now: datetime, typed: str = "") -> str:
    """Stop asking `item`, one of `items_of(problem.recipe)`, and take it out of the scores.

    Returns a report for the learner to send to whoever keeps the bank.
    """
    if item not in items_of(problem.recipe):
        raise ValueError(f"{item!r} is not in the problem {problem.code}")
    report = key_report(problem, item, typed)
    with store.transaction():
        save_edit(store, "suspension", item, report, now)
        recount(store, item)
    return report


def unsuspend(store: Store, item: str, now: datetime) -> None:
    """Let an item be asked again, and put its answers back in the scores."""
    with store.transaction():
        save_edit(store, "suspension", item, "", now)
        recount(store, item)


def suspended(store: Store) -> dict[str, str]:
    """Give the id of each template and fact that is suspended, with its report."""
    return edited(store, "suspension")
