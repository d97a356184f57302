"""What to remember from an experiment."""

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.model.blocks import Item, Text
from srmtutor.tui.lab.stage import PRACTICE, Stage
from srmtutor.tui.page import BACK, HELP, LESSON, SCROLLING
from srmtutor.tui.widgets.blocks import BlocksView, Pane


class RememberScreen(Stage):
    BINDINGS = [
        Binding("enter", "finish", "Finish", tooltip="Leave the experiment"),
        LESSON,
        PRACTICE,
        HELP,
        BACK,
        *SCROLLING,
    ]

    def compose(self) -> ComposeResult:
        yield self.title_bar("Remember")
        with Pane(classes="spaced"):
            yield BlocksView((Text("What to remember"),), classes="heading section")
            for number, point in enumerate(self.experiment.remember, 1):
                yield BlocksView((Item(str(number), (Text(point),)),), classes="section")
            if self.skill:
                title = self.tutor.bank.entries[self.skill].title
                yield BlocksView((Text(f"The skill behind it: {title}."),), classes="quiet")
        yield self.key_bar()

    def action_finish(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.tutor.go_back()
