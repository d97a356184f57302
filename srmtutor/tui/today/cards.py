"""Formula-recall cards: recall it, reveal it, and say how it went."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.model.blocks import Text
from srmtutor.model.sheet import SheetFormula
from srmtutor.study.records import Rating
from srmtutor.study.today.cards import rate_card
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
    """`then` makes the screen that follows the last card, given how many were rated."""

    BINDINGS = in_order(
        Binding("enter,space", "reveal", "Show the formula", key_display="enter"),
        Binding("1", "rate('again')", "Forgot"),
        Binding("2", "rate('hard')", "Hard"),
        Binding("3", "rate('good')", "Good"),
        Binding("4", "rate('easy')", "Easy"),
        Binding("escape", "finish", "Stop"),
        HELP,
        LESSON,
        *SCROLLING,
    )

    def __init__(
        self, cards: Sequence[SheetFormula], then: Callable[[int], Page] | None = None
    ) -> None:
        super().__init__()
        self._cards, self._then = cards, then
        self._rated, self._revealed = 0, False
        self._front = BlocksView(classes="heading")
        self._back = BlocksView(classes="spaced")
        self._prompt = BlocksView(classes="quiet spaced")

    @property
    def card(self) -> SheetFormula | None:
        return next(iter(self._cards[self._rated :]), None)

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
        if self.card is None:
            return action in ("finish", "help")
        return {"reveal": not self._revealed, "rate": self._revealed}.get(action, True)

    def action_reveal(self) -> None:
        self._revealed = True
        self._show()

    def action_rate(self, rating: Rating) -> None:
        with self.tutor.reporting("The rating was not saved"):
            if self.card:
                rate_card(self.tutor.store, self.card, rating, self.tutor.now())
            self._rated, self._revealed = self._rated + 1, False
            if self.card or not self._then:
                self._show()
            else:
                self.action_finish()

    def action_finish(self) -> None:
        if self._then and self.is_active:
            self.app.switch_screen(self._then(self._rated))
        else:
            self.action_back()

    def _show(self) -> None:
        card, bar = self.card, self.query_one(TitleBar)
        if card:
            title = self.tutor.bank.entries[card.skill].title
            bar.show(f"Formula card › {title}", f"{self._rated + 1} of {len(self._cards)}")
            self._front.show((Text(card.title),))
            self._prompt.show((Text(_RATE if self._revealed else _RECALL),))
        else:
            bar.show("Formula cards")
            self._front.show((Text(f"Cards rated: {self._rated}." if self._rated else _NONE),))
            self._prompt.show(())
        self._back.show(card.blocks if card and self._revealed else ())
        self.refresh_keys()
