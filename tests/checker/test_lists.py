import pytest

from srmtutor import TutorError
from srmtutor.checker.lists import read_rows


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1,012.4, 995.1, 991.8, 993.0", [1012.4, 995.1, 991.8, 993]),
        ("-150,-145", [-150, -145]),
        ("3,5", [3, 5]),
        ("100,200,300", [100, 200, 300]),
        ("100 200  300", [100, 200, 300]),
        ("1 -2 3", [1, -2, 3]),
        ("[1, 2, 3,]", [1, 2, 3]),
        ("c(1.5, 2)", [1.5, 2]),
        ("1/4, 2 * 3, sqrt(4)", [0.25, 6, 2]),
        ("1.5,2.5, 3", [1.5, 2.5, 3]),
        ("1,5; 2,125; 3", [1.5, 2.125, 3]),
        ("1,5 2,25", [1.5, 2.25]),
        ("$1,250\t$980\r\n", [1250, 980]),
        ("AIC\r\n1,012.4\r\n995\r\n", [1012.4, 995]),
        ("0,5\n1,125\n", [0.5, 1.125]),
        ("1, 2, 3,\n4, 5", [1, 2, 3, 4, 5]),
    ],
)
def test_a_list_is_read_as_it_was_meant(text, numbers):
    assert [number for row in read_rows(text, 1) for number in row] == numbers


@pytest.mark.parametrize(
    "text",
    [
        "1,2.5;3,4",
        "1 2.5; 3 4",
        "[[1, 2.5], [3, 4]]",
        "(1, 2.5), (3, 4)",
        "x\ty\n1\t2,5\n3\t4\n",
        "1;2,5\n3;4",
        "1,2.5\n3,4",
    ],
)
def test_a_table_is_read_in_any_layout(text):
    assert read_rows(text, 2) == [[1, 2.5], [3, 4]]


@pytest.mark.parametrize(
    ("text", "dimensions", "reason"),
    [
        ("1,012.4,995.1", 1, "end of a longer number"),
        ("1 012 995", 1, "end of a longer number"),
        ("1,5, 2,5", 1, "one number or two"),
        ("1,200\n1,350", 1, "could be 1200 or 1.200"),
        ("2,125", 0, "could be 2125 or 2.125"),
        ("1,5; 2.5", 1, "decimal comma"),
        ("1\n\n3", 1, "missing"),
        ("1\t\t3", 1, "missing"),
        ("(150)\n20", 1, "may be negative"),
        ("[]", 2, "missing"),
        ("1, 2; 3", 2, "differ in length"),
        ("1\nn/a\n3", 1, "Cannot read 'n/a'"),
    ],
)
def test_what_could_be_misread_is_refused_with_the_reason(text, dimensions, reason):
    with pytest.raises(TutorError, match=reason):
        read_rows(text, dimensions)


def test_a_comma_in_a_whole_number_groups_thousands():
    assert read_rows("1,200", 0, whole=True) == [[1200]]


def test_a_typo_after_many_bracketed_rows_is_refused_without_a_hang():
    with pytest.raises(TutorError):
        read_rows("(1, 2, 3), " * 60 + "(4, 5, 6", 2)
