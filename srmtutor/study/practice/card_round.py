"""A round of formula cards, free of any screen."""

from collections.abc import Sequence

from srmtutor.model.sheet import SheetFormula
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.records import Rating, Recall, new_id
from srmtutor.study.store.history import take_back
from srmtutor.study.store.ledger import enter


class CardRound:
    """Cards taken in turn. Each is recalled, `revealed`, and then rated."""

    def __init__(self, cards: Sequence[SheetFormula], logbook: Logbook) -> None:
        self.cards = cards
        self._logbook = logbook
        self.ratings: list[Recall] = []
        self.revealed = False
        self._shown_at = logbook.now()

    @property
    def card(self) -> SheetFormula | None:
        """The card to show, or None once all are rated."""
        rated = len(self.ratings)
        return self.cards[rated] if rated < len(self.cards) else None

    def rate(self, rating: Rating) -> None:
        """Save how the card went, and turn to the next."""
        if card := self.card:
            now = self._logbook.now()
            seconds = max((now - self._shown_at).total_seconds(), 0.0)
            recall = Recall(new_id(), now, card.id, card.skill, rating, seconds)
            enter(self._logbook.store, [recall])
            self.ratings.append(recall)
            self._shown_at = now
            self.revealed = False

    def undo(self) -> None:
        """Take back the last rating. Its card returns face up, since it has been seen."""
        take_back(self._logbook.store, self.ratings[-1].id, self._logbook.now())
        self.ratings.pop()
        self.revealed = True
