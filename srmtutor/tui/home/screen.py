"""Home: today's sitting, the skills, and a menu of everywhere else."""

from datetime import datetime
from itertools import islice

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from srmtutor.study.practice.quiz import Rules
from srmtutor.study.progress.standing import skill_standings
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.exams import Exam, unfinished_exam
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.today.cards import cards_to_recall
from srmtutor.study.today.plan import plan_today
from srmtutor.tui import routes
from srmtutor.tui.home.today_panel import TodayPanel
from srmtutor.tui.page import HELP, LESSON, REFERENCE, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.skills import SkillPicker

_CARDS_AT_ONCE = 20
# Each destination's label, with the action that goes there.
DESTINATIONS = {
    "Mock exam": "exam",
    "Read the course": "course",
    "Paper": "paper",
    "Progress": "progress",
    "Review past problems": "review",
    "Formula cards": "cards",
    "Practice everything": "practice_all",
    "Build a quiz": "build",
    "Lab": "lab",
    "Glossary": "glossary",
    "Formula sheet": "formulas",
    "Tables": "table(0)",
    "Suspended questions": "suspensions",
    "Settings": "settings",
    "Quit": "app.quit",
}


class HomeScreen(Page):
    AUTO_FOCUS = "TextBox"
    BINDINGS = [
        Binding("enter", "today", "Start", tooltip="Start today's sitting"),
        Binding("enter", "practice", "Practice", tooltip="Practice this skill, topic or set"),
        LESSON,
        Binding("tab", "app.focus_next", "Menu", tooltip="Move between the skills and the menu"),
        Binding("ctrl+p", "progress", "Progress"),
        Binding("ctrl+r", "review", "Review", tooltip="Review past problems"),
        Binding("ctrl+s", "settings", "Settings", tooltip="Settings: the exam date, minutes a day"),
        Binding("ctrl+n", "build", "Build a quiz", show=False),
        HELP,
        Binding("ctrl+c", "app.quit", "Quit", show=False),
        Binding("escape", "clear_filter", "Clear the filter, and go back to Today", show=False),
        *REFERENCE,
    ]
    ADVICE = (
        "Type, or press ↓, to pick a skill in place of Today. Click a row to highlight it, and"
        " again to practice it.",
    )

    @property
    def skill(self) -> str | None:
        row = self._picker.row
        return row.entries[0].id if row and not row.is_group else None

    def compose(self) -> ComposeResult:
        self._picker = SkillPicker(self.tutor.bank, rests=True)
        self._today = TodayPanel()
        yield TitleBar("srmtutor", "Exam SRM: Statistics for Risk Modeling")
        with Horizontal():
            yield Vertical(self._today, self._picker, id="study")
            with Vertical(classes="side framed") as side:
                side.border_title = "Menu"
                options = (Option(label, action) for label, action in DESTINATIONS.items())
                yield OptionList(*options, id="destinations")
        yield self.key_bar()

    def keyless_actions(self) -> dict[str, str]:
        bound = {each.action for each in self.usable_keys()}
        return {label: action for label, action in DESTINATIONS.items() if action not in bound}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = {
            "lesson": self.skill is not None,
            "today": self._at_today,
            "practice": self._picker.row is not None,
        }
        return usable.get(action, True)

    @property
    def _at_today(self) -> bool:
        return not (self._picker.row or self._picker.filter.value)

    def on_screen_resume(self) -> None:
        store, bank, now = self.tutor.store, self.tutor.bank, self.tutor.now()
        with self.tutor.ignoring_the_store(self._today.show_fault):
            plan = plan_today(bank, self.tutor.logbook)
            tried = [
                each for each in skill_standings(bank, plan.knowledge).values() if each.attempts
            ]
            self._today.show(plan)
            label = _exam_label(unfinished_exam(store), now)
            self.query_one("#destinations", OptionList).replace_option_prompt("exam", label)
            self._picker.show_mastery({each.id: each.mastery for each in tried})

    def on_today_panel_clicked(self) -> None:
        self.action_today()

    def on_skill_picker_moved(self) -> None:
        self.set_class(self._at_today, "at-today")
        self.refresh_keys()

    def on_skill_picker_chosen(self) -> None:
        if self._at_today:
            self.action_today()
        else:
            self.action_practice()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.run_action(str(event.option.id))

    def action_today(self) -> None:

        if self.is_active:
            with self.tutor.reporting("Today cannot be planned"):
                self.open(routes.TodayScreen(new_seed()))

    def action_cards(self) -> None:

        with self.tutor.reporting("The cards cannot be chosen"):
            cards = cards_to_recall(self.tutor.bank, self.tutor.logbook)
            self.open(routes.CardsScreen(list(islice(cards, _CARDS_AT_ONCE))))

    def action_progress(self) -> None:

        self.open(routes.ProgressScreen())

    def action_review(self) -> None:

        self.open(routes.ReviewScreen())

    def action_suspensions(self) -> None:

        self.open(routes.SuspensionsScreen())

    def action_settings(self) -> None:

        with self.tutor.reporting("The settings cannot be read"):
            self.open(routes.SettingsScreen(load_preferences(self.tutor.store)))

    def action_practice(self) -> None:
        if row := self._picker.row:
            self.open(self.tutor.practice_screen(row.entries, Rules()))

    def action_practice_all(self) -> None:
        self.open(self.tutor.practice_screen([], Rules()))

    def action_lesson(self) -> None:
        if self.skill:
            self.open(routes.LessonScreen(self.skill, browsing=True))

    def action_course(self) -> None:
        self.open(routes.resume_course(self.tutor))

    def action_glossary(self) -> None:
        self.open(routes.GlossaryScreen())

    def action_build(self) -> None:
        self.open(routes.BuilderScreen())

    def action_exam(self) -> None:

        self.open(routes.ExamStartScreen())

    def action_paper(self) -> None:

        self.open(routes.PaperScreen())

    def action_lab(self) -> None:

        self.open(routes.LabScreen())

    def action_clear_filter(self) -> None:
        self._picker.rest()


def _exam_label(unfinished: Exam | None, now: datetime) -> Content:
    """Label the way to the exam with the state of one left open, whose clock may be running."""
    if unfinished is None:
        return Content("Mock exam")
    running = "running" if unfinished.seconds_left(now) else "time is up"
    state = "paused" if unfinished.paused else running
    return Content.assemble("Mock exam: ", (state, "bold $text-warning"))
