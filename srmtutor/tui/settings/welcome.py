"""The first opening: three questions, and the offer of the check-up."""

from contextlib import suppress

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from srmtutor import TutorError
from srmtutor.model.blocks import Text
from srmtutor.study.days import study_date
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.preferences import change_preferences
from srmtutor.study.today.pace import pace_of
from srmtutor.study.today.plan import plan_today
from srmtutor.tui import routes
from srmtutor.tui.page import HELP, Page, in_order
from srmtutor.tui.settings.date_box import DateBox
from srmtutor.tui.settings.minutes_box import MinutesBox
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note

_DATE, _BACKGROUND, _MINUTES, _OFFER = range(4)
# Each page's question, with the reason for asking it.
_PAGES = (
    (
        "When is your exam?",
        "The date sets the pace of each day's study. Leave it empty if you have none yet. You can"
        " change all of this later, in Settings.",
    ),
    (
        "Are you new to the material?",
        "If you are, you are taught a unit at a time. If not, you skip what you show you know.",
    ),
    (
        "How many minutes a day can you study?",
        "Each day's sitting is this long. Give what you can keep up on most days.",
    ),
    (
        "Would you like a check-up?",
        "It finds your expected score, your strong and weak units, and where to start. It is"
        " mostly quick true-or-false statements, and takes at most 25 minutes. You can stop at any"
        " point, or take it later from the menu.",
    ),
)
_BACKGROUNDS = {"Yes, it is new to me": "is_new(True)", "No, I have studied it": "is_new(False)"}
_CHECKUP = {"Take the check-up now": "checkup"}
_START = {"Not now: start studying": "today"}
_HOME = {"Not now: look around": "back"}


class WelcomeScreen(Page):
    """Saves each answer as it is given. Escape goes home from any page."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(
        Binding("enter", "go_on", "Go on"), Binding("escape", "back", "Skip this"), HELP
    )

    def __init__(self) -> None:
        super().__init__()
        self._page = _DATE
        self._question = Static(classes="heading")
        self._reason = BlocksView(classes="section")
        self._date = DateBox(self.tutor.preferences().exam_date, self.tutor.now().date())
        self._minutes = MinutesBox(self.tutor.preferences().minutes_a_day)
        self._pace = Static(id="pace", markup=False)
        # The length of each lesson that someone new must take before their exam.
        self._lessons: dict[str, float] = {}
        self._answers = OptionList()
        self._fault = Note()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(classes="padded"):
            yield from (self._question, self._reason, self._date, self._minutes)
            yield from (self._pace, self._answers, self._fault)
        yield self.key_bar()

    def on_mount(self) -> None:
        self._turn_to(_DATE, {})

    async def on_option_list_option_selected(self) -> None:
        await self.action_go_on()

    def on_input_changed(self) -> None:
        if self._page == _MINUTES:
            self._show_pace()

    async def action_go_on(self) -> None:
        try:
            if self._page == _DATE:
                self._save(exam_date=self._date.read())
                self._turn_to(_BACKGROUND, _BACKGROUNDS)
            elif self._page == _MINUTES:
                self._save(minutes_a_day=self._minutes.read())
                self._offer()
            elif self.is_active and (chosen := self._answers.highlighted_option):
                await self.run_action(str(chosen.id))
        except TutorError as error:
            self._fault.warn(str(error))

    def action_is_new(self, is_new: bool) -> None:
        self._save(is_new=is_new)
        if is_new and self.tutor.logbook.days_left():
            self._lessons = plan_today(self.tutor.bank, self.tutor.logbook).lessons
        self._turn_to(_MINUTES, {})
        self.set_focus(self._minutes)
        self._show_pace()

    def action_checkup(self) -> None:
        self.app.switch_screen(routes.CheckUpScreen(new_seed()))

    def action_today(self) -> None:
        self.app.switch_screen(routes.TodayScreen(new_seed()))

    def _offer(self) -> None:
        # A check-up has little to find in someone new, so their first choice is to start.
        is_new = self.tutor.preferences().is_new
        self._turn_to(_OFFER, (_START | _CHECKUP if is_new else _CHECKUP | _START) | _HOME)

    def _show_pace(self) -> None:
        """Say whether the lessons fit before the exam at the minutes that are typed."""
        self._pace.update("")
        if self._lessons:
            with suppress(TutorError):
                chosen = replace(self.tutor.preferences(), minutes_a_day=self._minutes.read())
                pace = pace_of(self._lessons, chosen, study_date(self.tutor.now()))
                self._pace.update(pace.sentence)
                self._pace.set_classes("quiet" if pace.fits else "warning")

    def _save(self, **changes: object) -> None:
        change_preferences(self.tutor.store, self.tutor.now(), **changes)

    def _turn_to(self, page: int, answers: dict[str, str]) -> None:
        self._page = page
        question, reason = _PAGES[page]
        self.query_one(TitleBar).show("Welcome to srmtutor", f"{page + 1} of {len(_PAGES)}")
        self._question.update(question)
        self._reason.show((Text(reason),))
        self._fault.clear()
        self._date.display = page == _DATE
        self._minutes.display = page == _MINUTES
        self._pace.display = page == _MINUTES and bool(self._lessons)
        self._answers.display = bool(answers)
        if answers:
            self._answers.set_options(Option(label, action) for label, action in answers.items())
            self._answers.highlighted = 0
            self.set_focus(self._answers)
