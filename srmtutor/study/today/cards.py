"""Formula-recall cards: which to show, and how each went."""

from collections.abc import Iterator
from datetime import datetime

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.sheet import SheetFormula
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.learner.memory import as_of, memories, skill_memories
from srmtutor.study.records import Rating, Recall, new_id, zoned
from srmtutor.study.store.connection import Store
from srmtutor.study.store.ledger import enter
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.store.suspensions import suspended

# A search for new cards parses skill files, so it gives up after this many without one.
_MOST_FRUITLESS = 20


def rate_card(store: Store, card: SheetFormula, rating: Rating, now: datetime) -> None:
    enter(store, [Recall(new_id(), zoned(now), card.id, card.skill, rating)])


def cards_to_recall(store: Store, bank: Bank, now: datetime) -> Iterator[SheetFormula]:
    """The cards that are due, longest overdue first; then new ones from the skills tried."""
    exam, barred = load_preferences(store).exam_date, suspended(store)
    met = as_of(store, memories(store, "kind = 'card'"), now.toordinal())
    rated = {each.item: each for each in met}

    def cards_of(skill: str) -> list[SheetFormula]:
        try:
            cards = sheet_formulas(bank.skill(skill)) if skill in bank.entries else []
        except TutorError:
            return []
        return [card for card in cards if card.id.partition("/")[0] not in barred]

    for memory in sorted(rated.values(), key=lambda each: each.due(exam)):
        if memory.due(exam) <= now.toordinal():
            yield from (card for card in cards_of(memory.skill) if card.id == memory.item)
    started = {each.skill for each in rated.values()}
    tried = sorted(
        skill_memories(store, bank).values(),
        key=lambda each: (
            bank.entries[each.item].kind != "calculation",
            each.item in started,
            -each.at,
        ),
    )
    fruitless = 0
    for memory in tried:
        new = [card for card in cards_of(memory.item) if card.id not in rated]
        yield from new
        fruitless = 0 if new else fruitless + 1
        if fruitless == _MOST_FRUITLESS:
            return
