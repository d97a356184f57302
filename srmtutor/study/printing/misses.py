"""The problems that a learner has missed, and not yet put right."""

from srmtutor.model.problem import Problem
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import problem_at
from srmtutor.study.store.history import load_attempt


def missed_problems(store: Store, knowledge: Knowledge, limit: int) -> list[Problem]:
    """List the latest wrong answer or blank on each such template or fact, newest first."""
    newest_first = reversed(knowledge.items.values())
    sources = list(dict.fromkeys(each.missed_in for each in newest_first if each.missed_in))
    return [
        problem_at(store, source) or load_attempt(store, source).problem
        for source in sources[:limit]
    ]
