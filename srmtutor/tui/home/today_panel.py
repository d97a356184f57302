"""The day's suggested sitting, as the home screen offers it."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from srmtutor.study.today.plan import Plan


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

    def show(self, plan: Plan) -> None:
        offer = "Done for today. Do more: about" if plan.done else "Start today's sitting: about"
        self._offer.update(f"{offer} {max(round(plan.minutes / 5), 1) * 5} minutes")
        self._pace.update(plan.pace.sentence)
        self._pace.set_classes("quiet" if plan.pace.fits else "warning")

    def show_fault(self, message: str) -> None:
        self._offer.update("Your progress cannot be opened")
        self._detail.update("")
        self._pace.update(message)
        self._pace.set_classes("warning")
