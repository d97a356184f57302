"""The progress screen. A digit drills the mistake with that number."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from srmtutor.study.practice.quiz import Rules
from srmtutor.study.progress.figures import FrequentMistake, load_progress
from srmtutor.study.progress.page import MISTAKES_OFFERED, UNITS_OFFERED, progress_sections
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane

_DRILL_LENGTH = 5
# On a wide screen: the score, the topics, the pace and the mistakes.
_ON_THE_LEFT = 4


class ChartsView(BlocksView):
    def render(self) -> Content:
        return super().render().highlight_regex("[█-▏]+", style="$primary")


class ProgressScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS = [
        *(
            Binding(str(UNITS_OFFERED + n + 1), f"drill({n})", show=False)
            for n in range(MISTAKES_OFFERED)
        ),
        HELP,
        BACK,
        *SCROLLING,
    ]
    ADVICE = (
        "Mastery grows with right answers and fades while a skill is left alone. An answer reached"
        " with a hint or steps, or marked as a guess, earns less.",
        "The interval is for your average over many exams. One exam's score varies more.",
    )

    _mistakes: tuple[FrequentMistake, ...] = ()

    def compose(self) -> ComposeResult:
        tutor, fault, sections = self.tutor, Note(), []
        with tutor.ignoring_the_store(fault.warn):
            progress = load_progress(tutor.bank, tutor.logbook)
            self._mistakes = progress.mistakes
            sections = list(progress_sections(progress, tutor.now().date()))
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
        return action != "drill" or parameters[0] in range(len(self._mistakes))

    def action_drill(self, position: int) -> None:
        """The drill takes this screen's place, since its answers change every figure here."""
        with self.tutor.reporting("This mistake cannot be drilled"):
            item = self.tutor.bank.item(self._mistakes[position].drill)
            self.app.switch_screen(self.tutor.practice_screen([item], Rules(_DRILL_LENGTH)))
