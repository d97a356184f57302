"""A labeled box for one given, which takes a paste from a spreadsheet."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from srmtutor.problems.givens import Blank
from srmtutor.tui.widgets.boxes import TextBox


class GivenBox(TextBox):
    """Selects its numbers on focus, so that typing or pasting replaces them."""

    @dataclass
    class BlockPasted(Message):
        """Several cells were pasted, which one line of text cannot hold as they are."""

        box: "GivenBox"
        text: str

    def __init__(self, blank: Blank, text: str) -> None:
        super().__init__(blank.takes)
        self.blank = blank
        self.value = text
        self.select_on_focus = True

    def on_paste(self, event: events.Paste) -> None:
        event.text = event.text.strip("\r\n")
        if not set(event.text).isdisjoint("\t\r\n"):
            event.prevent_default()
            event.stop()
            self.post_message(self.BlockPasted(self, event.text))


class GivenField(Vertical):
    """A given's name, meaning and limits, over its box."""

    def __init__(self, box: GivenBox) -> None:
        super().__init__()
        self._box = box

    def compose(self) -> ComposeResult:
        blank = self._box.blank
        meaning = f"  {blank.meaning}" if blank.meaning else ""
        yield Static(Content.assemble((blank.name, "bold"), meaning, (f"  ({blank.takes})", "dim")))
        yield self._box
