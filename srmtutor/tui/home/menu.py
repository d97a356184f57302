"""The home screen's menu, grouped by what a candidate wants to do."""

from collections.abc import Iterator
from datetime import datetime

from textual.content import Content
from textual.widgets.option_list import Option

from srmtutor.study.records import Exam
from srmtutor.tui.workarounds.widgets import MendedOptionList

# Under each heading, each destination's label with the home screen's action that goes there.
GROUPS = {
    "Study": {
        "Read the course": "course",
        "Build a quiz": "build",
        "Formula cards": "cards",
        "Solve your numbers": "solve",
        "Lab": "lab",
    },
    "Test yourself": {
        "Check-up": "checkup",
        "Mock exam": "exam",
        "Paper": "paper",
    },
    "Look up": {
        "Find anything (^x)": "app.find",
        "Glossary": "glossary",
        "Formula sheet": "formulas",
        "Tables": "table(0)",
    },
    "Keep track": {
        "Progress": "progress",
        "Review past problems": "review",
        "Settings": "settings",
        "Quit": "app.quit",
    },
}
DESTINATIONS = {label: action for group in GROUPS.values() for label, action in group.items()}
_INDENT = " "


class HomeMenu(MendedOptionList):
    def __init__(self) -> None:
        super().__init__(*_options(), id="destinations")

    def label_exam(self, unfinished: Exam | None, now: datetime) -> None:
        """Label the way to the exam with the state of one left open, whose clock may be running."""
        label = Content(f"{_INDENT}Mock exam")
        if unfinished:
            running = "running" if unfinished.seconds_left(now) else "time is up"
            state = "paused" if unfinished.paused else running
            label = Content.assemble(label, ": ", (state, "bold $text-warning"))
        self.replace_option_prompt("exam", label)


def _options() -> Iterator[Option]:
    for heading, destinations in GROUPS.items():
        yield Option(heading, disabled=True)
        yield from (Option(_INDENT + label, action) for label, action in destinations.items())
