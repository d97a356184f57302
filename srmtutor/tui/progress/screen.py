"""The progress screen. A digit practices the unit or the mistake that has that number."""

import re

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalGroup
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from srmtutor.study.days import study_date
from srmtutor.study.practice.quiz import DEFAULT_LENGTH, Rules
from srmtutor.study.progress.figures import load_progress
from srmtutor.study.progress.page import (
    MISTAKES_OFFERED,
    UNITS_OFFERED,
    Section,
    numbered_drills,
    progress_sections,
)
from srmtutor.study.seeds import new_seed
from srmtutor.tui import routes
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane

_MISTAKE_DRILL_LENGTH = 5
# On a wide screen: the score, the units with most to gain, and the map.
_ON_THE_LEFT = 3


class ChartsView(BlocksView):
    """Colors the bars, and lets each number in brackets be clicked."""

    def render(self) -> Content:
        content = super().render().highlight_regex("[█-▏]+", style="$primary")
        for found in re.finditer(r"^\[(\d)\]", content.plain, re.MULTILINE):
            click = Style.from_meta({"@click": f"screen.drill({found[1]})"})
            content = content.stylize(click, *found.span())
        return content


class ProgressScreen(Page):
    """Shows the learner's progress.

    What it opens takes its place, since new answers change every figure here.
    """

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("1", "drill(1)", "Practice that unit", key_display=f"1-{UNITS_OFFERED}"),
        *(
            Binding(str(number), f"drill({number})", show=False)
            for number in range(2, UNITS_OFFERED + MISTAKES_OFFERED + 1)
        ),
        Binding("c", "checkup", "Check-up", tooltip="Take the check-up"),
        HELP,
        BACK,
        *SCROLLING,
    ]
    ADVICE = (
        "What you know grows with right answers and fades while a skill is left alone. An answer"
        " reached with a hint or steps, or marked as a guess, shows less.",
        "The interval is for your average over many exams. One exam's score varies more.",
    )

    def __init__(self) -> None:
        super().__init__()
        self._drills: dict[int, str] = {}

    def compose(self) -> ComposeResult:
        tutor = self.tutor
        fault = Note()
        sections: list[Section] = []
        with tutor.ignoring_the_store(fault.warn):
            progress = load_progress(tutor.bank, tutor.logbook)
            self._drills = numbered_drills(progress)
            sections = list(progress_sections(progress, study_date(tutor.now())))
        yield TitleBar("Progress")
        with Pane(classes="spaced"):
            yield fault
            with Container(id="sections"):
                for column in (sections[:_ON_THE_LEFT], sections[_ON_THE_LEFT:]):
                    with VerticalGroup():
                        for heading, blocks in column:
                            yield Static(heading, classes="heading", markup=False)
                            yield ChartsView(blocks, classes="section")
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or parameters[0] in self._drills

    def action_drill(self, number: int) -> None:
        length = DEFAULT_LENGTH if number <= UNITS_OFFERED else _MISTAKE_DRILL_LENGTH
        with self.tutor.reporting("This cannot be practiced"):
            self._give_way_to(routes.DrillScreen([self._drills[number]], Rules(length), new_seed()))

    def action_checkup(self) -> None:
        self._give_way_to(routes.CheckUpScreen(new_seed()))

    def _give_way_to(self, page: Page) -> None:
        if self.is_active:
            self.app.switch_screen(page)
