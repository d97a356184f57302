"""Home: today's sitting, the skills, and a menu of everywhere else."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.events import DescendantFocus
from textual.widgets import OptionList

from srmtutor import TutorError
from srmtutor.study.days import study_date
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.progress.overview import load_overview
from srmtutor.study.progress.standing import LEGEND
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.today.cards import cards_to_recall
from srmtutor.study.today.unit import work_through
from srmtutor.tui import routes
from srmtutor.tui.home.menu import DESTINATIONS, HomeMenu
from srmtutor.tui.home.today_panel import CHECKUP, TodayPanel
from srmtutor.tui.page import HELP, LESSON, REFERENCE, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.skills import SkillPicker

OVERVIEW = "overview"
DAY_CHECK_SECONDS = 30.0
_SECONDS_BEFORE_A_NOTICE = 0.3
_CARDS_AT_ONCE = 20
_MODEL_SELECTION = "model-selection"


class HomeScreen(Page):
    """The screen paints at once, and fills in what it knows of the learner when that is ready."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = [
        Binding("enter", "today", "Start", tooltip="Start today's sitting"),
        Binding("enter", "practice", "Practice", tooltip="Practice this skill, unit or topic"),
        Binding("enter", "destination", "Open", tooltip="Open what is highlighted in the menu"),
        LESSON,
        *in_order(
            Binding("ctrl+t", "unit", "Work through", tooltip="Work through this unit"),
            Binding("ctrl+k", "test_out", "I know this", tooltip="I know this: test out of it"),
        ),
        Binding("tab", "app.focus_next", "Menu", tooltip="Move between the skills and the menu"),
        Binding("ctrl+o", "model_selection", "Model selection"),
        Binding("ctrl+p", "progress", "Progress"),
        Binding("ctrl+r", "review", "Review", tooltip="Review past problems"),
        Binding("ctrl+s", "settings", "Settings", tooltip="Settings: the exam date, minutes a day"),
        Binding("ctrl+n", "build", "Build a quiz", show=False),
        CHECKUP,
        HELP,
        Binding("ctrl+c", "app.quit", "Quit", show=False),
        Binding("escape", "clear_filter", "Clear the filter, and go back to Today", show=False),
        *REFERENCE,
    ]
    ADVICE = (
        "Type, or press ↓, to pick a skill in place of Today. Click a row to highlight it, and"
        " again to practice it.",
    )

    def __init__(self) -> None:
        super().__init__(classes="at-today")
        self._picker = SkillPicker(self.tutor.bank, rests=True)
        self._today = TodayPanel()
        self._menu = HomeMenu()
        self._day = study_date(self.tutor.now())
        self._is_loading = True
        self._wanted: Callable[[], Page] | None = None

    @property
    def skill(self) -> str | None:
        row = self._picker.row
        return row.id if row and row.kind == "skill" else None

    def compose(self) -> ComposeResult:
        yield TitleBar("srmtutor", "Exam SRM: Statistics for Risk Modeling")
        with Horizontal():
            yield Vertical(self._today, self._picker)
            with Vertical(classes="side framed") as side:
                side.border_title = "Menu"
                yield self._menu
        yield self.key_bar()

    def keyless_actions(self) -> dict[str, str]:
        bound = {each.action for each in self.usable_keys()}
        places = DESTINATIONS | {
            "Suspended questions": "suspensions",
            "Practice everything": "practice_all",
        }
        return {label: action for label, action in places.items() if action not in bound}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        kind = self._picker.row.kind if self._picker.row else None
        usable = {
            "lesson": kind == "skill",
            "today": self._at_today,
            "practice": kind is not None and not self._in_the_menu,
            "destination": self._in_the_menu,
            "unit": kind == "unit",
            "test_out": kind in ("skill", "unit"),
            "model_selection": any(
                each.id == _MODEL_SELECTION for each in self.tutor.bank.syllabus.sets
            ),
        }
        return usable.get(action, True)

    @property
    def _in_the_menu(self) -> bool:
        return self.focused is self._menu

    @property
    def _at_today(self) -> bool:
        return not (self._picker.row or self._picker.filter.value or self._in_the_menu)

    def on_mount(self) -> None:
        self.set_interval(DAY_CHECK_SECONDS, self._follow_the_day)

    def on_screen_resume(self) -> None:
        self._reload()

    def on_screen_suspend(self) -> None:
        self._wanted = None

    def on_today_panel_clicked(self) -> None:
        self.action_today()

    @on(SkillPicker.Moved)
    @on(DescendantFocus)
    def _show_what_enter_does(self) -> None:
        self.set_class(self._at_today, "at-today")
        self.refresh_keys()

    def on_skill_picker_chosen(self) -> None:
        if self._at_today:
            self.action_today()
        else:
            self.action_practice()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.run_action(str(event.option.id))

    def action_destination(self) -> None:
        self._menu.action_select()

    def action_today(self) -> None:
        self._open_when_ready(partial(routes.TodayScreen, new_seed()))

    def action_checkup(self) -> None:
        self._open_when_ready(partial(routes.CheckUpScreen, new_seed()))

    def action_practice(self) -> None:
        if row := self._picker.row:
            self._practice(row.id)

    def action_practice_all(self) -> None:
        self._practice()

    def action_model_selection(self) -> None:
        self._practice(_MODEL_SELECTION)

    def action_unit(self) -> None:
        if row := self._picker.row:
            unit = work_through(self.tutor.bank, self.tutor.logbook, row.id, new_seed())
            self._open_when_ready(partial(self.tutor.quiz_screen, unit, Rules(length=None)))

    def action_test_out(self) -> None:
        if row := self._picker.row:
            self._open_when_ready(partial(routes.TestingOutScreen, row.entries))

    def action_cards(self) -> None:
        cards = islice(cards_to_recall(self.tutor.bank, self.tutor.logbook), _CARDS_AT_ONCE)
        self._open_when_ready(lambda: routes.CardsScreen(list(cards)))

    def action_progress(self) -> None:
        self._open_when_ready(routes.ProgressScreen)

    def action_exam(self) -> None:
        self._open_when_ready(routes.ExamStartScreen)

    def action_build(self) -> None:
        self._open_when_ready(routes.BuilderScreen)

    def action_review(self) -> None:
        self.open(routes.ReviewScreen())

    def action_suspensions(self) -> None:
        self.open(routes.SuspensionsScreen())

    def action_settings(self) -> None:
        with self.tutor.reporting("The settings cannot be read"):
            self.open(routes.SettingsScreen(load_preferences(self.tutor.store)))

    async def action_lesson(self) -> None:
        if self.skill:
            self.open(routes.LessonScreen(self.skill, browsing=True))

    def action_course(self) -> None:
        self.open(routes.resume_course(self.tutor))

    def action_glossary(self) -> None:
        self.open(routes.GlossaryScreen())

    def action_paper(self) -> None:
        self.open(routes.PaperScreen())

    def action_solve(self) -> None:
        self.open(routes.SolveScreen())

    def action_lab(self) -> None:
        self.open(routes.LabScreen())

    def action_clear_filter(self) -> None:
        self._wanted = None
        self._picker.rest()

    def _practice(self, *names: str) -> None:
        self._open_when_ready(partial(routes.DrillScreen, names, Rules(), new_seed()))

    def _open_when_ready(self, make: Callable[[], Page]) -> None:
        """Open a page that needs the learner model, without freezing while that is worked out."""
        self._wanted = make if self._is_loading else None
        if self.is_active and not self._is_loading:
            with self.tutor.reporting("That cannot be opened"):
                self.open(make())

    def _follow_the_day(self) -> None:
        if self.is_active and study_date(self.tutor.now()) != self._day:
            self._reload()

    def _reload(self) -> None:
        self._day = study_date(self.tutor.now())
        self._is_loading = True
        self.call_after_refresh(self._load)

    def _say_if_loading(self) -> None:
        if self._is_loading:
            self._today.show_waiting()

    @work(group=OVERVIEW, exclusive=True)
    async def _load(self) -> None:
        tutor = self.tutor
        notice = self.set_timer(_SECONDS_BEFORE_A_NOTICE, self._say_if_loading)
        try:
            overview = await tutor.in_background(partial(load_overview, tutor.bank, tutor.logbook))
        except TutorError as error:
            self._today.show_fault(str(error))
        else:
            self._today.show(tutor.bank, overview)
            self._menu.label_exam(overview.unfinished_exam, tutor.now())
            self._picker.show_marks(overview.marks, LEGEND)
        finally:
            notice.stop()
        self._is_loading = False
        if self._wanted:
            self.call_later(self._open_when_ready, self._wanted)
