"""Which formula cards to show."""

from collections.abc import Iterator

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.sheet import SheetFormula
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.days import study_day
from srmtutor.study.learner.cards import card_due
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.records import Recall
from srmtutor.study.store.ledger import stored

# A search for new cards parses skill files, so it gives up after this many without one.
_MOST_FRUITLESS = 20


def cards_to_recall(bank: Bank, logbook: Logbook) -> Iterator[SheetFormula]:
    """Give the cards that are due, longest overdue first, and then new ones on skills studied."""
    today = study_day(logbook.now())
    suspended = logbook.suspended()
    exam = logbook.preferences().exam_date

    def cards_of(skill: str) -> list[SheetFormula]:
        try:
            cards = sheet_formulas(bank.skill(skill)) if skill in bank.entries else []
        except TutorError:
            return []
        return [card for card in cards if card.id.partition("/")[0] not in suspended]

    ratings: dict[str, list[Recall]] = {}
    for recall in sorted(stored(logbook.store, Recall), key=lambda each: each.at):
        # A rating dated by a clock that ran ahead would put its card off until that date.
        if study_day(recall.at) <= today + 1:
            ratings.setdefault(recall.card, []).append(recall)
    for due, name in sorted((card_due(each, exam), name) for name, each in ratings.items()):
        if due <= today:
            yield from (card for card in cards_of(ratings[name][-1].skill) if card.id == name)

    fruitless = 0
    for skill in _studied(bank, logbook, {each[-1].skill for each in ratings.values()}):
        new = [card for card in cards_of(skill) if card.id not in ratings]
        yield from new
        fruitless = 0 if new else fruitless + 1
        if fruitless == _MOST_FRUITLESS:
            return


def _studied(bank: Bank, logbook: Logbook, carded: set[str]) -> list[str]:
    """List the skills studied here: calculations first, then those with no card, latest first."""
    knowledge = logbook.knowledge(bank)
    places = knowledge.curriculum.places
    studied = [
        skill for skill in knowledge.skills if knowledge.studied_on[list(places[skill])].any()
    ]
    return sorted(
        studied,
        key=lambda skill: (
            bank.entries[skill].kind != "calculation",
            skill in carded,
            -knowledge.record(skill).day,
        ),
    )
