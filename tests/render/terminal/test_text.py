from srmtutor.model.blocks import Item, Matrix, Table, Text
from srmtutor.render.terminal.text import block_lines, wrap


def test_a_short_formula_stays_on_one_line():
    assert wrap("The error has df = n - 2 degrees", 20) == ["The error has", "df = n - 2 degrees"]


def test_numbered_givens_line_up():
    items = [Item(marker, (Text("x"),)) for marker in ("(i)", "(ii)", "(iii)")]
    assert block_lines(items) == ["(i)   x", "(ii)  x", "(iii) x"]


def test_a_table_puts_words_left_and_numbers_right():
    table = Table((("Source", "df"), ("Error", "7"), ("Total", "?")))
    assert block_lines([table]) == [
        "  Source   df",
        "  ───────────",
        "  Error     7",
        "  Total     ?",
    ]


def test_a_wide_table_goes_on_below_with_its_headings():
    table = Table((("x", "100", "200", "300"), ("y", "1", "2", "3")), across=True)
    assert block_lines([table], 15) == [
        *("  x │ 100  200", "  y │   1    2", ""),
        *("  x │ 300", "  y │   3"),
    ]


def test_a_matrix_has_its_symbol_and_brackets():
    matrix = Matrix("C", (("1", "-2"), ("30", "4")))
    assert block_lines([matrix]) == ["  C = ⎡  1  -2 ⎤", "      ⎣ 30   4 ⎦"]
