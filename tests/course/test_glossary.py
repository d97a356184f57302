import pytest

from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.model.lesson import Term
from tests.lessons import bank_with_lesson

GLOSSARY = Glossary(
    [
        Term("R²", ("R-squared",), ""),
        Term("adjusted R²", (), ""),
        Term("odds ratio", ("OR",), ""),
        Term("residual standard error", ("s",), ""),
        Term("level", (), "", everyday=True),
    ]
)


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("Adjusted R² can fall.", ["adjusted R²"]),
        ("R squared, and two odds-ratios", ["R²", "odds ratio"]),
        ("One or the other", []),
        ("The OR is 2.", ["odds ratio"]),
        ("Find the odds. Ratio next.", []),
        ("Frees's s, at the 5% level", []),
    ],
)
def test_a_text_uses_a_term_by_its_longest_name_however_it_is_written(text, used):
    assert [term.name for term in GLOSSARY.used_in(text)] == used


def test_the_glossary_has_each_lessons_terms_and_those_that_need_no_lesson(tmp_path):
    glossary = load_glossary(bank_with_lesson(tmp_path))
    assert glossary.find("FS") == Term(
        "fair share", ("FS",), "What each one gets.", False, "own-skill", 0
    )
    assert glossary.find("Variance").lesson is None
