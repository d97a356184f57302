"""Whether a question leans on a term that the learner has not been taught yet."""

from functools import cached_property

from srmtutor.bank.catalog import Bank
from srmtutor.bank.fields import Prose
from srmtutor.bank.schema import Fact, fields_in
from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.practice.scope import Item
from srmtutor.study.today.teaching import unlearned


class Readiness:
    """Matches the words of templates and facts against the glossary, once for each."""

    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._leans_on: dict[str, frozenset[str]] = {}
        self._unlearned: tuple[Knowledge, frozenset[str]] | None = None

    def is_early(self, item: Item, knowledge: Knowledge) -> bool:
        """Say whether the item uses a term from another skill that still needs its lesson."""
        if self._unlearned is None or self._unlearned[0] is not knowledge:
            self._unlearned = (knowledge, frozenset(unlearned(knowledge)))
        waiting = self._unlearned[1]
        return bool(waiting) and not waiting.isdisjoint(self._skills_behind(item))

    @cached_property
    def _glossary(self) -> Glossary:
        return load_glossary(self._bank)

    def _skills_behind(self, item: Item) -> frozenset[str]:
        """Find the other skills whose lessons define the terms that the item's question uses."""
        if item.id not in self._leans_on:
            terms = self._glossary.used_in(_words_of(item))
            lessons = {term.lesson for term in terms if term.lesson}
            self._leans_on[item.id] = frozenset(lessons - {item.skill})
        return self._leans_on[item.id]


def _words_of(item: Item) -> str:
    if isinstance(item, Fact):
        return f"{item.right} {item.wrong}"
    shown = fields_in(tuple((case.question, case.answer) for case in item.cases))
    pieces = (piece for each in shown if isinstance(each, Prose) for piece in each.pieces)
    return " ".join(dict.fromkeys(piece for piece in pieces if isinstance(piece, str)))
