import re

import numpy as np
import openpyxl
import pytest

from srmtutor import TutorError
from srmtutor.lab.fit.reading import files
from srmtutor.lab.fit.reading.numbers import read_cell
from tests.lab.fit.fitting import fitted, read

COSTS = [1250.0, 980.5, -40.25, 2300.0, 1875.75]
AGES = [1.5, 2.0, 3.25, 4.0, 6.5]
REGIONS = ["Süd", "Nord", "Süd", "Nord", "Nord"]


def text_of(separator=",", number=str, above="", headings=("Coût", "Age", "Region"), end="\n"):
    rows = [
        (number(cost), number(age), r) for cost, age, r in zip(COSTS, AGES, REGIONS, strict=True)
    ]
    return above + "".join(separator.join(row) + end for row in (headings, *rows))


def comma(value):
    return str(value).replace(".", ",")


def money(value):
    return f'"(${-value:,.2f})"' if value < 0 else f'"${value:,.2f}"'


def euros(value):
    return f"{value:,.2f} €".translate(str.maketrans(",.", ".,"))


def check(data):
    [age, region] = data.predictors
    assert (data.response.values.tolist(), age.values.tolist()) == (COSTS, AGES)
    assert [region.levels[int(each)] for each in region.values] == REGIONS
    assert data.dropped == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        text_of(),
        text_of(end="\r\n"),
        text_of(end="\r"),
        text_of(end="\n,,\n\n"),
        text_of(", "),
        text_of("\t"),
        text_of("\t", comma),
        text_of(";", comma),
        text_of(";", euros),
        text_of(",", lambda value: f'"{comma(value)}"'),
        text_of(",", money),
        text_of(";", comma, above="Costs, by age\nExported;2024\n\n"),
        text_of(above="sep=,\n# Costs by age, 2024\n"),
        text_of(headings=(" COÛT ", "age", "REGION")),
    ],
)
def test_a_file_gives_the_same_data_however_it_was_saved(tmp_path, text, encoding):
    path = tmp_path / "data.csv"
    path.write_bytes(text.encode(encoding))
    check(read(path, "coût", "Age", "region"))


def test_a_workbook_is_read_from_the_tab_that_has_the_columns(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "Version"])
    book.active.append(["First", 1])
    tab = book.create_sheet("Data")
    for row in [["Costs"], [], ["Coût", "Age", "Region"], *zip(COSTS, AGES, REGIONS, strict=True)]:
        tab.append([None, *row])
    book.save(tmp_path / "data.XLSX")
    check(read(tmp_path / "data.XLSX", "coût", "Age", "region"))


@pytest.mark.parametrize("as_text", [False, True])
def test_three_decimals_in_a_workbook_are_in_doubt_only_as_text(tmp_path, as_text):
    book = openpyxl.Workbook()
    book.active.append(["y", "x"])
    for x, y in enumerate([1.251, 2.347, 1.873]):
        book.active.append([str(y) if as_text else y, x + 0.5])
    book.save(path := tmp_path / "data.xlsx")
    if as_text:
        with pytest.raises(TutorError, match="'y' is ambiguous"):
            read(path, "y", "x")
    else:
        assert read(path, "y", "x").response.values.tolist() == [1.251, 2.347, 1.873]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('y,x\n"1,250",1\n"2,500",2\n950,4\n', [1250, 2500, 950]),
        ("y,x\n1.250,1\n2.500,2\n950,4\n", [1.25, 2.5, 950]),
        ("y;x\n1.250;1,5\n2.500;2\n950;4\n", [1250, 2500, 950]),
        ("y;x\n1,250;1,5\n2,500;2\n950;4\n", [1.25, 2.5, 950]),
        ("y\tx\n1,250\t1\n0,500\t2\n950\t4\n", [1.25, 0.5, 950]),
        ("y\tx\n$1,250\t1\n$2,500\t2\n$950\t4\n", [1250, 2500, 950]),
    ],
)
def test_the_file_settles_a_mark_that_could_part_thousands(tmp_path, text, values):
    (path := tmp_path / "data.csv").write_text(text)
    assert read(path, "y", "x").response.values.tolist() == values


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("7%", 0.07),
        ("−1 250.5", -1250.5),
        ("-$3", -3),
        ("$-3", -3),
        ("40-", -40),
        ("1.5E+03", 1500),
        *((cell, None) for cell in ["1_000", "inf", "1e999", "12,34", "1-2", "-", "$", "(-4)"]),
    ],
)
def test_a_cell_is_read_as_a_spreadsheet_means_it(cell, value):
    assert read_cell(cell, ".") == value


def test_rows_missing_any_chosen_column_are_left_out_and_counted(tmp_path):
    rows = "1,1,a,\n2,,b,\nNA,3,a,\n4,4,n/a,\n5,5,B ,x\n6,7,A\n7,9,b,\n" + "8,9,a,\n" * 9
    (path := tmp_path / "data.csv").write_text("y,x,g,unused\n" + rows)
    data = read(path, "y", "x", "g")
    assert (data.response.values.tolist()[:4], data.dropped) == ([1, 5, 6, 7], 3)
    assert data.predictors[1].levels == ("a", "B")


@pytest.mark.parametrize(
    ("text", "predictors", "cause"),
    [
        ("y;x\n1.250;1\n2.500;2\n950;4\n", "x", "'1.250' in row 2 could be 1.25 or 1250"),
        ("y;x\n1.5;1\n2,5;2\n9;4\n", "x", "'y' mixes decimal marks"),
        ("y,x\n5%,1\n0.2,2\n9%,4\n", "x", "'y' is ambiguous: some values are percentages"),
        ("y,x\n$5,1\n£2,2\n$9,4\n", "x", "'y' mixes $ and £"),
        ("y,x\n1,1\n2,about 2\n4,3\n", "x", "'x' has text among its numbers: 'about 2' in row 3"),
        ("y,x\n1,1 kg\n2,2 kg\n4,2 kg\n", "x", "'x' has text among its numbers: '1 kg' in row 2"),
        ("y,x\nlow,1\nhigh,2\nlow,3\n", "x", "The response, 'y', holds text"),
        ("y,x\n1,7\n2,7\n4,7\n", "x", "'x' is constant"),
        ("y,x\n1,7\n2,\n4,8\n", "x", "2 can be used. Column 'x' has no value in 1"),
        ("y,x,X\n1,7,1\n2,5,2\n4,8,1\n", "z", "has no column 'z'. It has 'y', 'x', 'X'"),
        ("y,x,x\n1,7,1\n2,5,2\n4,8,1\n", "x", "2 columns are headed 'x'"),
        ("y,x\n1,7\n2,5\n4,8\n", "Y", "'y' is named twice"),
        ("y,x\n" + "1,7\n2,5\n" * 30 + "1,250,8\n", "x", "Row 62 has 3 cells"),
        ("n,y,x\na,1,7\nb,2,5\nc,4,9\nTotal,7,21\n", "x", "Row 5 is a total"),
        ("1,7\n2,5\n4,8\n", "x", "needs a row of headings"),
        ("", "x", "has no table of numbers"),
        ("y,x\n1,1e200\n2,5\n4,8\n", "x", "'x' has '1e200' in row 2"),
        ("y,x\n3,1\n5,2\n7,3\n11,5\n", "x", "'y' is fitted exactly by an intercept and 'x'"),
        ("y,a,b\n3,1,2\n5,2,1\n4,3,7\n", "a b", "has 3 coefficients and so needs 4 complete rows"),
        (
            "y,a,b,c,d\n3,1,9,2,3\n5,2,4,1,3\n4,3,4,7,10\n9,0,1,1,1\n2,5,0,5,10\n7,1,1,8,9\n",
            "a b c d",
            "'d' is collinear with 'a' and 'c'",
        ),
        (
            "y,g,h\n3,a,u\n5,b,v\n4,c,v\n9,a,u\n2,b,v\n7,c,v\n",
            "g h",
            "'h' is collinear with 'g'",
        ),
    ],
)
def test_a_file_that_cannot_be_fitted_is_refused_with_the_cause(tmp_path, text, predictors, cause):
    (path := tmp_path / "data.csv").write_text(text, encoding="utf-8")
    with pytest.raises(TutorError, match=re.escape(cause)):
        fitted(path, "y", *predictors.split())


@pytest.mark.parametrize("name", ["data.csv", "data.xlsx"])
def test_bytes_that_are_no_table_are_refused(tmp_path, name):
    (path := tmp_path / name).write_bytes(np.random.default_rng(1).bytes(3000))
    with pytest.raises(TutorError, match=name):
        read(path, "y", "x")


@pytest.mark.parametrize("extra", [1, 500])
def test_a_file_past_the_limit_is_refused(tmp_path, extra):
    (path := tmp_path / "data.csv").write_text("y,x\n" + "1,2\n" * (files.MOST_ROWS + extra))
    with pytest.raises(TutorError, match="The limit is 200,000"):
        read(path, "y", "x")
