"""The day's suggested sitting, as the home screen offers it."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from srmtutor.study.today.plan import Plan, Reason

_COUNTED: dict[Reason, tuple[str, str]] = {
    "due": ("review due", "reviews due"),
    "missed": ("miss to retry", "misses to retry"),
    "new": ("new skill", "new skills"),
    "weak": ("weak skill", "weak skills"),
}
_WELCOME = "Welcome. Each day this plans a sitting from what is due, missed and new."
_CARET = "In the keys below, ^ is Ctrl."


class TodayPanel(Vertical):
    ALLOW_SELECT = False

    class Clicked(Message):
        pass

    def __init__(self) -> None:
        super().__init__(classes="framed")
        self.border_title = "Today"
        self._offer, self._detail = Static(id="offer", markup=False), Static(markup=False)
        self._pace = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield from (self._offer, self._detail, self._pace)

    def on_click(self) -> None:
        self.post_message(self.Clicked())

    def show(self, plan: Plan, *, first: bool) -> None:
        offer = "Done for today. Do more: about" if plan.done else "Start today's sitting: about"
        self._offer.update(f"{offer} {max(round(plan.minutes / 5), 1) * 5} minutes")
        contents = ", ".join(_contents(plan))
        waiting = f" Reviews left for another day: {plan.waiting}." if plan.waiting else ""
        self._detail.update(
            f"{_WELCOME} First: {contents}, each with a lesson and a question.\n{_CARET}"
            if first
            else f"{contents}.{waiting}"
        )
        self._pace.update(plan.pace)
        self._pace.set_classes("quiet" if plan.fits else "warning")

    def show_fault(self, message: str) -> None:
        self._offer.update("Your progress cannot be opened")
        self._detail.update("")
        self._pace.update(message)
        self._pace.set_classes("warning")


def _contents(plan: Plan) -> Iterator[str]:
    for reason, (one, many) in _COUNTED.items():
        if count := len(plan.skills(reason)):
            yield f"{count} {one if count == 1 else many}"
    if plan.cards:
        yield "formula cards"
