"""Formula-recall cards: recall it, reveal it, and say how it went."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.model.blocks import Text
from srmtutor.model.sheet import SheetFormula
from srmtutor.study.practice.card_round import CardRound
from srmtutor.study.records import Rating
from srmtutor.tui.page import HELP, LESSON, SCROLLING, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane

_RECALL = "The exam gives no formula sheet. Write this one from memory, then press Enter."
_RATE = "How did it go? 1 if you forgot it or had it wrong, up to 4 if it came at once."
_NONE = (
    "No card is waiting. Cards come from the skills that you have practiced, and each comes"
    " back when you are about to forget it."
)


class CardsScreen(Page):
    """Shows a round of cards. `then` is told at the end how many were rated."""

    BINDINGS = in_order(
        Binding("enter,space", "reveal", "Show the formula", key_display="enter"),
        Binding("1", "rate('again')", "Forgot"),
        Binding("2", "rate('hard')", "Hard"),
        Binding("3", "rate('good')", "Good"),
        Binding("4", "rate('easy')", "Easy"),
        Binding("enter", "go_on", "Go on"),
        Binding("ctrl+z,u", "undo", "Undo", key_display="^z", tooltip="Undo the last rating"),
        Binding("escape", "finish", "Stop"),
        HELP,
        LESSON,
        *SCROLLING,
    )

    def __init__(
        self, cards: Sequence[SheetFormula], then: Callable[[int], None] | None = None
    ) -> None:
        super().__init__()
        self._round = CardRound(cards, self.tutor.logbook)
        self._then = then
        self._front = BlocksView(classes="heading")
        self._back = BlocksView(classes="spaced")
        self._prompt = BlocksView(classes="quiet spaced")

    @property
    def card(self) -> SheetFormula | None:
        return self._round.card

    @property
    def skill(self) -> str | None:
        return self.card.skill if self.card else None

    def compose(self) -> ComposeResult:
        yield TitleBar("Formula cards")
        yield Pane(self._front, self._back, self._prompt, classes="spaced")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = {
            "reveal": self.card is not None and not self._round.revealed,
            "rate": self._round.revealed,
            "go_on": self.card is None,
            "undo": bool(self._round.ratings),
            "lesson": self.card is not None,
        }
        return usable.get(action, True)

    def action_reveal(self) -> None:
        self._round.revealed = True
        self._show()

    def action_rate(self, rating: Rating) -> None:
        with self.tutor.reporting("The rating was not saved"):
            self._round.rate(rating)
            self._show()

    def action_undo(self) -> None:
        with self.tutor.reporting("The rating was not taken back"):
            self._round.undo()
            self._show()

    def action_go_on(self) -> None:
        self.action_finish()

    def action_finish(self) -> None:
        if self.is_active:
            self.action_back()
            if self._then:
                self._then(len(self._round.ratings))

    def _show(self) -> None:
        card = self.card
        rated = len(self._round.ratings)
        bar = self.query_one(TitleBar)
        if card:
            title = self.tutor.bank.entries[card.skill].title
            bar.show(f"Formula card › {title}", f"{rated + 1} of {len(self._round.cards)}")
            self._front.show((Text(card.title),))
            self._prompt.show((Text(_RATE if self._round.revealed else _RECALL),))
        else:
            bar.show("Formula cards")
            self._front.show((Text(f"Cards rated: {rated}." if rated else _NONE),))
            self._prompt.show(())
        self._back.show(card.blocks if card and self._round.revealed else ())
        self.refresh_keys()
