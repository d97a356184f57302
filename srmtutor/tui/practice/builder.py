"""The quiz builder."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from srmtutor.study.practice.quiz import DEFAULT_LENGTH, Rules
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Setting
from srmtutor.tui.widgets.skills import SkillPicker

_LENGTHS = (5, DEFAULT_LENGTH, 20, 35)


class BuilderScreen(Page):
    AUTO_FOCUS = "TextBox"
    BINDINGS = [
        Binding("enter", "tick", "Tick", tooltip="Tick or clear a row (or Space)"),
        Binding("tab", "app.focus_next", "Next setting"),
        Binding("ctrl+n", "start", "Start", tooltip="Start the quiz"),
        HELP,
        BACK,
    ]
    ADVICE = ("With no skill ticked, the quiz draws on them all.",)

    def __init__(self) -> None:
        super().__init__()
        self._ticked: set[str] = set()

    def compose(self) -> ComposeResult:
        yield TitleBar("Build a quiz", "All skills")
        with Horizontal():
            yield SkillPicker(self.tutor.bank, self._ticked)
            with Vertical(classes="side framed"):
                yield from _setting("Length", [f"{n} questions" for n in _LENGTHS], default=1)
                yield from _setting(
                    "Answers", ["Typed", "Choices"], self.tutor.preferences().choices
                )
                yield from _setting("Feedback", ["After each", "At the end"])
                yield Button("Start", variant="primary", compact=True)
        yield self.key_bar()

    def on_skill_picker_chosen(self) -> None:
        status = f"Skills ticked: {len(self._ticked)}" if self._ticked else "All skills"
        self.query_one(TitleBar).show("Build a quiz", status)

    def on_button_pressed(self) -> None:
        self.action_start()

    def action_tick(self) -> None:
        self.query_one(SkillPicker).choose()

    def action_start(self) -> None:
        length, answers, feedback = (each.highlighted or 0 for each in self.query(Setting))
        rules = Rules(_LENGTHS[length], choices=bool(answers), feedback_at_end=bool(feedback))
        entries = list(self.tutor.bank.entries.values())
        ticked = [entry for entry in entries if entry.id in self._ticked]
        self.app.switch_screen(self.tutor.practice_screen(ticked or entries, rules))


def _setting(title: str, labels: list[str], default: int = 0) -> ComposeResult:
    yield Static(title, classes="heading")
    yield Setting(labels, default)
