"""Which of a skill's templates or facts this learner should meet next."""

from datetime import datetime
from random import Random

from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact, Template
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import statement_recipe
from srmtutor.study.learner.memory import as_of, memories
from srmtutor.study.seeds import seed_from
from srmtutor.study.store.connection import Store
from srmtutor.study.store.suspensions import suspended

# The mastery at which templates of difficulty 2, and then 3, are let in.
_STEPS_UP = (0.3, 0.6)
# Higher than on the exam: a statement question is quicker, and goes over three to five facts.
_STATEMENT_SHARE = {"concept": 0.85, "calculation": 0.6, "figure": 0.4}


def next_recipe(
    store: Store, bank: Bank, name: str, now: datetime, rng: Random, *, missed: bool = False
) -> Recipe | None:
    """With `missed`, a template or fact last got wrong leads. None if all are suspended."""
    entry, today, barred = bank.entries[name], now.toordinal(), suspended(store)
    met = as_of(store, memories(store, "skill = ?", name), today)
    known = {(each.kind, each.item): each for each in met}
    whole = known.get(("outside" if entry.outside else "skill", name))
    level = 1 + sum(bool(whole and whole.mastery(today) >= step) for step in _STEPS_UP)
    allowed = [item for item in bank.skill(name).items if item.id not in barred]
    items = [item for item in allowed if item.outside == entry.outside] or allowed
    if not items:
        return None

    def urgency(item: Template | Fact) -> tuple[int, int]:
        """What is unseen, then by due date. What was met today comes last."""
        memory = known.get(("fact" if isinstance(item, Fact) else "template", item.id))
        if memory is None:
            return 0, -item.difficulty if isinstance(item, Template) else 0
        return 1 + (memory.day >= today), memory.due(None)

    items = sorted(rng.sample(items, len(items)), key=urgency)
    facts = [item for item in items if isinstance(item, Fact)]
    templates = [item for item in items if isinstance(item, Template)]
    hardest = max(level, min((each.difficulty for each in templates), default=1))
    misses = {each.item for each in known.values() if missed and each.missed}
    if again := [item for item in items if item.id in misses]:
        lead = again[0]
    elif templates and (not facts or rng.random() >= _STATEMENT_SHARE[entry.kind]):
        lead = next(each for each in templates if each.difficulty <= hardest)
    else:
        lead = facts[0]
    seed = seed_from(rng)
    return statement_recipe(lead, facts, seed) if isinstance(lead, Fact) else Recipe(seed, lead.id)
