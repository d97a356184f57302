"""The day's sitting as the home screen offers it, with the pace and the expected score."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from srmtutor.bank.catalog import Bank
from srmtutor.render.wording import counted
from srmtutor.study.progress.overview import Overview
from srmtutor.study.today.plan import Plan
from srmtutor.tui.widgets.bars import KeyLink

CHECKUP = Binding("ctrl+y", "checkup", "Check-up: find out where you stand", show=False)
_START = "Start today's sitting"
_NO_SCORE = "Take the check-up for an expected score"
_MOCK = "Sit a mock exam this week."
_CARET = "In these keys, ^ is Ctrl."


class TodayPanel(Vertical):
    """Offers today's sitting, and says what is next, the pace and the expected score."""

    ALLOW_SELECT = False

    class Clicked(Message):
        pass

    def __init__(self) -> None:
        super().__init__(classes="framed")
        self.border_title = "Today"
        self._offer = Static(_START, id="offer", markup=False)
        self._next = Static(markup=False)
        self._pace = Static(markup=False)
        self._score = Static(markup=False)
        self._checkup = KeyLink(CHECKUP, classes="")

    def compose(self) -> ComposeResult:
        yield from (self._offer, self._next, self._pace, self._score, self._checkup)

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self._checkup:
            self.post_message(self.Clicked())

    def show(self, bank: Bank, overview: Overview) -> None:
        plan, score = overview.plan, overview.estimate
        minutes = counted(round(plan.minutes), "minute")
        self._offer.update(
            f"Done for today. Do {minutes} more" if plan.done else f"{_START}: {minutes}"
        )
        self._next.update(_what_is_next(bank, plan))
        pace = plan.pace.sentence
        self._pace.update(f"{pace} {_MOCK}" if overview.suggests_a_mock else pace)
        self._pace.set_classes("quiet" if plan.pace.fits else "warning")
        self._score.display = score.enough
        if score.enough:
            likely = f"likely {score.low:.0%} to {score.high:.0%}"
            self._score.update(f"Expected score: {score.expected:.0%} ({likely})")
        self._checkup.show("" if score.enough else _NO_SCORE)
        self.border_subtitle = "" if plan.knowledge.skills else _CARET

    def show_waiting(self) -> None:
        self._show_only(_START, "Bringing your progress up to date…", "quiet")

    def show_fault(self, message: str) -> None:
        self._show_only("Your progress cannot be opened", message, "warning")

    def _show_only(self, offer: str, message: str, look: str) -> None:
        self._offer.update(offer)
        self._next.update("")
        self._pace.update(message)
        self._pace.set_classes(look)
        self._score.display = False
        self._checkup.show("")


def _what_is_next(bank: Bank, plan: Plan) -> str:
    """Name the next new skill. Questions may come before it, so it is not promised as the first."""
    if plan.lesson:
        return f"Next new skill: {bank.entries[plan.lesson.skill].title}."
    return "Next: questions, where you have most to gain."
