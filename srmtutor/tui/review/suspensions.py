"""A key that looks wrong: suspending its template or fact, the report, and undoing it."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.model.problem import Problem
from srmtutor.problems.names import items_of
from srmtutor.study.store.suspensions import restore, suspend, suspended
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu

_EFFECT = (
    "It will not be asked again, and your answers on it will leave your scores."
    " You get a report to send, and you can undo it."
)


class DisputeScreen(Page):
    BINDINGS = [
        Binding("enter", "suspend", "Suspend it"),
        HELP,
        Binding("escape", "back", "Cancel"),
    ]

    def __init__(self, problem: Problem, typed: str) -> None:
        super().__init__()
        self._problem, self._typed = problem, typed
        rows = {
            each.fact: f"{each.marker}. {each.text} (Marked {str(each.true).lower()}.)".lstrip(". ")
            for each in problem.statements
        } or dict.fromkeys(items_of(problem.recipe), f"Every problem like {problem.code}")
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
        tutor, item = self.tutor, self._items[self._menu.highlighted or 0]
        if self.is_active:
            with tutor.reporting("It was not suspended"):
                suspend(tutor.store, self._problem, item, tutor.now(), self._typed)
                self.app.switch_screen(SuspensionsScreen())


class SuspensionsScreen(Page):
    """Newest first, with the highlighted one's report."""

    BINDINGS = [
        Binding("c", "copy", "Copy the report"),
        Binding("u", "restore", "Undo", tooltip="Ask it again, and count its answers"),
        HELP,
        BACK,
    ]
    ADVICE = ("If your terminal does not let the app copy, hold Shift and select the report.",)

    def __init__(self) -> None:
        super().__init__()
        self._reports: list[tuple[str, str]] = []
        self._heading, self._menu = Static(classes="heading padded", markup=False), Menu()
        self._report = Static(id="report", classes="padded", markup=False)

    def compose(self) -> ComposeResult:
        yield TitleBar("Suspended questions")
        yield self._heading
        yield self._menu
        yield self._report
        yield self.key_bar()

    def on_mount(self) -> None:
        self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("copy", "restore") or bool(self._reports)

    def on_option_list_option_highlighted(self) -> None:
        self._report.update(self._chosen[1] if self._reports else "")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._chosen[1])
        self._heading.update("Sent to your terminal's clipboard. Or hold Shift and select it.")

    def action_restore(self) -> None:
        item = self._chosen[0]
        with self.tutor.reporting("It is still suspended"):
            restore(self.tutor.store, item, self.tutor.now())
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
        self._menu.set_options(Content(item) for item, _ in self._reports)
        self._menu.highlighted = 0 if self._reports else None
        self.refresh_keys()
