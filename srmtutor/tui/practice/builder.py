"""The quiz builder."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalGroup
from textual.widgets import Button, Static

from srmtutor.study.learner.curriculum import Side
from srmtutor.study.levels import SECONDS_A_QUESTION
from srmtutor.study.practice.drill import Drill, obstacle_to
from srmtutor.study.practice.quiz import DEFAULT_LENGTH, Rules
from srmtutor.study.practice.scope import Scope, ticked_scope
from srmtutor.study.seeds import new_seed
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note
from srmtutor.tui.widgets.menu import Setting
from srmtutor.tui.widgets.skills import SkillPicker

_LENGTHS = {f"{length} questions": length for length in (5, DEFAULT_LENGTH, 20, 35)}
_PACES = {"No clock": None, "6 min each": SECONDS_A_QUESTION, "3 min each": SECONDS_A_QUESTION / 2}
_SIDES: dict[str, Side | None] = {
    "Both": None,
    "Concepts": "concept",
    "Calculations": "calculation",
}
_DIFFICULTIES = {"Any": None, "Easier": 1, "Exam level": 2, "Harder": 3}
_Value = TypeVar("_Value")


class _Choice(VerticalGroup, Generic[_Value]):
    """A titled setting, whose labels each stand for a value."""

    def __init__(self, title: str, values: Mapping[str, _Value], default: int = 0) -> None:
        self._values = list(values.values())
        self._setting = Setting(list(values), default)
        super().__init__(Static(title, classes="heading"), self._setting)

    @property
    def value(self) -> _Value:
        return self._values[self._setting.highlighted or 0]


class BuilderScreen(Page):
    """Starts a quiz on the skills that are ticked, with the rules and filters that are chosen."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = [
        Binding("enter", "tick", "Tick", tooltip="Tick or clear a row (or Space)"),
        Binding("tab", "app.focus_next", "Next setting"),
        Binding("ctrl+n", "start", "Start", tooltip="Start the quiz"),
        HELP,
        BACK,
    ]
    ADVICE = (
        "With no skill ticked, the quiz draws on the whole exam.",
        "The clock is for the whole quiz, and runs while you read solutions too. The exam allows"
        " six minutes a question.",
        "Weak keeps to what you know less well than the rest of the skills ticked. Unseen keeps to"
        " questions that you have never answered.",
    )

    def __init__(self) -> None:
        super().__init__()
        by_letter = self.tutor.preferences().choices
        self._ticked: set[str] = set()
        self._length = _Choice("Length", _LENGTHS, default=1)
        self._by_letter = _Choice(
            "Answers", {"Typed": False, "Choices": True}, default=1 if by_letter else 0
        )
        self._at_end = _Choice("Feedback", {"After each": False, "At the end": True})
        self._pace = _Choice("Time", _PACES)
        self._side = _Choice("Kind", _SIDES)
        self._difficulty = _Choice("Difficulty", _DIFFICULTIES)
        self._only = _Choice("Only", {"No filter": "", "Weak": "weak", "Unseen": "unseen"})
        self._outside = _Choice("Not on the exam", {"Left out": False, "Included": True})
        self._note = Note()

    def compose(self) -> ComposeResult:
        yield TitleBar("Build a quiz", "All skills")
        with Horizontal():
            yield SkillPicker(self.tutor.bank, self._ticked)
            with Vertical(classes="side framed"):
                yield HorizontalGroup(
                    VerticalGroup(self._length, self._by_letter, self._at_end, self._pace),
                    VerticalGroup(self._side, self._difficulty, self._only, self._outside),
                )
                yield Button("Start", variant="primary", compact=True)
        yield self._note
        yield self.key_bar()

    def on_skill_picker_chosen(self) -> None:
        status = f"Skills ticked: {len(self._ticked)}" if self._ticked else "All skills"
        self.query_one(TitleBar).show("Build a quiz", status)
        self._note.clear()

    def on_option_list_option_highlighted(self) -> None:
        self._note.clear()

    def on_button_pressed(self) -> None:
        self.action_start()

    def action_tick(self) -> None:
        self.query_one(SkillPicker).choose()

    def action_start(self) -> None:
        tutor = self.tutor
        scope = self._scope()
        if obstacle := obstacle_to(tutor.bank, tutor.logbook, scope):
            self._note.warn(obstacle)
        elif self.is_active:
            drill = Drill(tutor.bank, tutor.logbook, scope, new_seed())
            self.app.switch_screen(tutor.quiz_screen(drill, self._rules()))

    def _rules(self) -> Rules:
        length, pace = self._length.value, self._pace.value
        return Rules(
            length,
            choices=self._by_letter.value,
            feedback_at_end=self._at_end.value,
            seconds=pace * length if pace else None,
        )

    def _scope(self) -> Scope:
        return replace(
            ticked_scope(self.tutor.bank, self._ticked, with_outside=self._outside.value),
            side=self._side.value,
            difficulty=self._difficulty.value,
            weak=self._only.value == "weak",
            unseen=self._only.value == "unseen",
        )
