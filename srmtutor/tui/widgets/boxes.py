"""Boxes to type in. Those for numbers show what they read as the learner types."""

import re
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from srmtutor.checker.parts import expected_form, read_part
from srmtutor.formula.parse import FormulaError
from srmtutor.model.problem import Part
from srmtutor.rounding import plain
from srmtutor.study.practice.last_value import LastValue
from srmtutor.tui.workarounds.widgets import MendedInput

_MOST_IN_A_COLUMN = 4
_ANY_NUMBER = Part("", "", 0.0, decimals=0)


class TextBox(MendedInput):
    """One line of text. It leaves `?` to the screen, for the menu of actions."""

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, compact=True, select_on_focus=False)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.character == "?":
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        """Take a pasted row or column as the parts of an answer, and not just its first line."""
        event.text = re.sub(r" *[\t\r\n]\s*", "; ", event.text.strip())


class NumberBox(Horizontal):
    """A label, a box and its value. `reading` is the line that says how the text was read."""

    def __init__(
        self, label: str, part: Part, ans: LastValue, reading: Static, placeholder: str = ""
    ) -> None:
        super().__init__()
        self.box = TextBox(placeholder)
        self._label = label
        self._part = part
        self._ans = ans
        self._reading = reading
        self._value = Static(classes="value", markup=False)

    def compose(self) -> ComposeResult:
        yield Static(self._label, classes="label", markup=False)
        yield self.box
        yield self._value

    def on_input_changed(self) -> None:
        self.preview()

    def on_descendant_focus(self) -> None:
        self.preview()

    def keep(self) -> None:
        """Store the value as `ans` and empty the box, as a calculator's equals key does."""
        if self._ans.keep(self._part, self.box.value):
            self.box.clear()

    def hand_on(self) -> None:
        """Store the value as `ans` for the next box. The old `ans` is written out in this one."""
        self.box.value = self._ans.spelled_out(self.box.value)
        self._ans.keep(self._part, self.box.value)

    def preview(self) -> None:
        """Show the value of what is typed, and how it was read."""
        text, ans = self.box.value, self._ans.value
        value = said = ""
        if not text.strip() or ";" in text:
            if ans is not None:
                said = f"ans = {_short(ans)}"
        else:
            try:
                reading = read_part(self._part, text, ans)
            except FormulaError as error:
                said = str(error)
            else:
                number = f"= {_short(reading.value)}{'%' if self._part.percent else ''}"
                value = reading.shown if self._part.options else number
                said = f"Read as {reading.shown}"
        self._value.update(value, layout=False)
        if self.box.has_focus:
            self._reading.update(said)


def _short(value: float) -> str:
    return plain(value, 8) if value == 0 or 1e-5 <= abs(value) < 1e13 else f"{value:.6e}"


class Calculator(Vertical):
    """A box for working only. Enter keeps its value as `ans`."""

    def __init__(self, ans: LastValue) -> None:
        super().__init__()
        self._ans = ans

    def start_afresh(self) -> None:
        """Forget what was typed and kept, for another question."""
        self._ans.value = None
        self.query_one(TextBox).clear()
        self.query_one(".reading", Static).update("")

    def compose(self) -> ComposeResult:
        reading = Static(classes="reading", markup=False)
        yield NumberBox("Calculator", _ANY_NUMBER, self._ans, reading, "Tab goes in and out")
        yield reading

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.query_one(NumberBox).keep()


class AnswerBoxes(Vertical):
    """A box for each part of an answer. The box just left gives `ans` to the next."""

    def __init__(self, parts: Sequence[Part], ans: LastValue, title: str = "Answer") -> None:
        super().__init__()
        self.parts = parts
        self._title = title
        self.reading = Static(classes="reading", markup=False)
        self._rows = [
            NumberBox(label, part, ans, self.reading, self._placeholder(part))
            for label, part in zip(self._labels(), parts, strict=True)
        ]
        self._ans = ans
        self._current = self._rows[0]

    @property
    def text(self) -> str:
        """The parts with semicolons between, which is also how one box may hold them all."""
        texts = [row.box.value for row in self._rows]
        if len(texts) > 1:
            texts = [text if ";" in text else self._ans.spelled_out(text) for text in texts]
        return "; ".join(texts).rstrip("; ")

    def compose(self) -> ComposeResult:
        if len(self.parts) > _MOST_IN_A_COLUMN:
            heading = f"{self._title} ({expected_form(self.parts[0])} in each box)"
            yield Static(heading, classes="heading", markup=False)
            yield Vertical(*self._rows, classes="many")
        else:
            if len(self.parts) > 1:
                yield Static("Answer each part", classes="heading")
            for part, row in zip(self.parts, self._rows, strict=True):
                yield row
                if part.options:
                    yield Static(expected_form(part), classes="quiet", markup=False)
        yield self.reading

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._move_to(next(row for row in self._rows if row.box is event.widget))

    def _move_to(self, row: NumberBox) -> None:
        if row is not self._current:
            self._current.hand_on()
            self._current = row
            row.preview()

    def focus_first(self) -> None:
        self.screen.set_focus(self._rows[0].box)

    def focus_empty(self) -> bool:
        """Move to the first box that is still to be filled, and say whether there was one."""
        empty = [row for row in self._rows if not row.box.value.strip()]
        if not empty or len(self._rows) == 1 or any(";" in row.box.value for row in self._rows):
            return False
        self._move_to(empty[0])
        self.screen.set_focus(empty[0].box)
        return True

    def _labels(self) -> list[str]:
        if len(self.parts) == 1:
            return [f"{self._title} ({expected_form(self.parts[0])})"]
        width = max(len(part.label) for part in self.parts)
        if len(self.parts) > _MOST_IN_A_COLUMN:
            return [f"{number:>2}" for number in range(1, len(self.parts) + 1)]
        return [part.label.ljust(width) for part in self.parts]

    def _placeholder(self, part: Part) -> str:
        if len(self.parts) == 1:
            return "a number or a calculation"
        if len(self.parts) > _MOST_IN_A_COLUMN:
            return part.label
        return "the option's number" if part.options else expected_form(part)
