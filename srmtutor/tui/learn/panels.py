"""The tables, the formula sheet and a lesson's summary, as panels beside a question."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from srmtutor.bank.catalog import Bank
from srmtutor.model.blocks import Table
from srmtutor.render.exam_tables import chi_square_table
from srmtutor.tui.learn.formulas import FormulaList
from srmtutor.tui.learn.summary import readable_summary
from srmtutor.tui.learn.tables import TABLES
from srmtutor.tui.page import LESSON, REFERENCE
from srmtutor.tui.widgets.bars import KeyBar
from srmtutor.tui.widgets.blocks import FittedView, Pane

# The panel's border and scrollbar take a column each.
_FRAME = 2
_COLUMNS_IN_A_PART = 5


class Panel(Vertical):
    """A title, something to read, and a line that says what its key does if pressed again."""

    def __init__(self, title: str, *body: Widget) -> None:
        heading = Static(title, classes="title", markup=False)
        super().__init__(heading, *body, classes="panel")

    def compose(self) -> ComposeResult:
        yield KeyBar(self.keys)

    def keys(self) -> list[Binding]:
        raise NotImplementedError


class FormulasPanel(Panel):
    def __init__(self, bank: Bank, skill: str | None) -> None:
        super().__init__("Formula sheet", FormulaList(bank, skill))

    def keys(self) -> list[Binding]:
        return [Binding(REFERENCE[0].key, REFERENCE[0].action, "Full page, with a filter")]


class SummaryPanel(Panel):
    def __init__(self, bank: Bank, skill: str) -> None:
        summary = FittedView(readable_summary(bank, skill))
        super().__init__(bank.entries[skill].title, Pane(summary))

    def keys(self) -> list[Binding]:
        return [Binding(LESSON.key, LESSON.action, "Full page")]


class TablePanel(Panel):
    """One table under headings that stay put. If it is too wide, it shows half of its columns."""

    def __init__(self, position: int) -> None:
        self.position = position
        caption, self._table = TABLES[position]()
        # Tests use the upper tail of the chi-square, which is the second half of its table.
        self._turns = 1 if TABLES[position] is chi_square_table else 0
        self._heading = Static(classes="heading")
        self._rows = Static()
        super().__init__(caption.text.removesuffix("."), self._heading, Pane(self._rows))

    def keys(self) -> list[Binding]:
        parts = self._parts()
        if len(parts) == 1:
            return []
        _, first, *_, last = parts[(self._turns + 1) % len(parts)][0].split()
        key = REFERENCE[1 + self.position]
        return [Binding(key.key, key.action, f"Columns {first} to {last}")]

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def turn(self) -> None:
        """Show the other columns of the same rows."""
        self._turns += 1
        self._show()

    def _parts(self) -> list[list[str]]:
        width = int(self.styles.width.value) if self.styles.width else 0
        return _table_parts(self._table, width - _FRAME)

    def _show(self) -> None:
        parts = self._parts()
        heading, *rows = parts[self._turns % len(parts)]
        self._heading.update(Content(f"{heading}\n{'─' * len(heading)}"))
        self._rows.update(Content("\n".join(rows)))
        self.query(KeyBar).refresh()


def _table_parts(table: Table, width: int) -> list[list[str]]:
    """Lay a table out whole if it fits, or else in parts that each repeat its first column."""
    side, *columns = zip(*table.rows, strict=True)
    for gap in (2, 1):
        whole = _aligned([side, *columns], gap)
        if len(whole[0]) <= width:
            return [whole]
    starts = range(0, len(columns), _COLUMNS_IN_A_PART)
    return [_aligned([side, *columns[n : n + _COLUMNS_IN_A_PART]], 1) for n in starts]


def _aligned(columns: Sequence[Sequence[str]], gap: int) -> list[str]:
    widths = [max(map(len, column)) for column in columns]
    return [(" " * gap).join(map(str.rjust, row, widths)) for row in zip(*columns, strict=True)]
