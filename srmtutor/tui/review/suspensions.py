"""A key that looks wrong: suspending its template or fact, the report, and undoing it."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.model.problem import Problem, Statement
from srmtutor.problems.names import items_of
from srmtutor.study.paths import save_key_report
from srmtutor.study.store.suspensions import suspend, suspended, unsuspend
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Pane
from srmtutor.tui.widgets.menu import Menu

_EFFECT = (
    "It will not be asked again, and your answers on it will leave your scores."
    " You get a report to send, and you can undo it."
)


class SuspendScreen(Page):
    """Asks which template or statement to suspend."""

    BINDINGS = [
        Binding("enter", "suspend", "Suspend it"),
        HELP,
        Binding("escape", "back", "Cancel"),
    ]

    def __init__(self, problem: Problem, typed: str) -> None:
        super().__init__()
        self._problem = problem
        self._typed = typed
        rows = {each.fact: _statement_row(each) for each in problem.statements}
        if not rows:
            rows = dict.fromkeys(items_of(problem.recipe), f"Every problem like {problem.code}")
        self._items = list(rows)
        self._menu = Menu(*(each for row in rows.values() for each in (Content(row), None)))

    def compose(self) -> ComposeResult:
        ask = "Which statement is marked wrongly?" if len(self._items) > 1 else "Suspend this?"
        yield TitleBar("This key looks wrong")
        yield Static(f"{ask} {_EFFECT}", classes="padded")
        yield self._menu
        yield self.key_bar()

    def on_option_list_option_selected(self) -> None:
        self.action_suspend()

    def action_suspend(self) -> None:
        tutor = self.tutor
        item = self._items[self._menu.highlighted or 0]
        if self.is_active:
            with tutor.reporting("It was not suspended"):
                report = suspend(tutor.store, self._problem, item, tutor.now(), self._typed)
                self.app.switch_screen(SuspensionsScreen(f"Suspended. {_save(item, report)}"))


class SuspensionsScreen(Page):
    """Lists what is suspended, newest first, with the highlighted one's report."""

    BINDINGS = [
        Binding("c", "copy", "Copy and save the report"),
        Binding("u", "unsuspend", "Undo", tooltip="Ask it again, and count its answers"),
        Binding("pageup", "move(0, -1)", "Scroll up a page", show=False, priority=True),
        Binding("pagedown", "move(0, 1)", "Scroll down a page", show=False, priority=True),
        HELP,
        BACK,
    ]
    ADVICE = ("If your terminal does not let the app copy, send the file that is saved.",)

    def __init__(self, news: str = "") -> None:
        super().__init__()
        self._news = news
        self._reports: list[tuple[str, str]] = []
        self._heading = Static(classes="heading padded", markup=False)
        self._menu = Menu()
        self._report = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield TitleBar("Suspended questions")
        yield self._heading
        yield self._menu
        yield Pane(self._report)
        yield self.key_bar()

    def on_mount(self) -> None:
        self._list()
        if self._news:
            self._heading.update(self._news)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("copy", "unsuspend") or bool(self._reports)

    def on_option_list_option_highlighted(self) -> None:
        self._report.update(self._chosen[1] if self._reports else "")
        self.query_one(Pane).scroll_home(animate=False)

    def action_copy(self) -> None:
        item, report = self._chosen
        self.app.copy_to_clipboard(report)
        self._heading.update(f"Sent to your terminal's clipboard. {_save(item, report)}")

    def action_unsuspend(self) -> None:
        item = self._chosen[0]
        with self.tutor.reporting("It is still suspended"):
            unsuspend(self.tutor.store, item, self.tutor.now())
            self._list()
            self._heading.update(f"{item} will be asked again, and its answers count.")

    @property
    def _chosen(self) -> tuple[str, str]:
        return self._reports[self._menu.highlighted or 0]

    def _list(self) -> None:
        with self.tutor.ignoring_the_store(self._heading.update):
            self._reports = list(reversed(suspended(self.tutor.store).items()))
            self._heading.update(
                "These are not asked, and not in your scores."
                if self._reports
                else "Nothing is suspended. If a key looks wrong, press ctrl+k after its verdict."
            )
        self._report.update("")
        self._menu.show(Content(item) for item, _ in self._reports)
        self.refresh_keys()


def _statement_row(statement: Statement) -> str:
    marker = f"{statement.marker}. " if statement.marker else ""
    return f"{marker}{statement.text} (Marked {'true' if statement.true else 'false'}.)"


def _save(item: str, report: str) -> str:
    """Save a report to a file, and say where it is or why it is not saved."""
    try:
        return f"The report is saved in {save_key_report(item, report)}"
    except TutorError as error:
        return str(error)
