import pytest
import yaml

from srmtutor.bank.catalog import Bank
from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.course.lesson_file import read_lesson_file, read_terms
from srmtutor.course.outline import outline
from srmtutor.model.lesson import Term
from tests.lessons import LESSON, bank_with_lesson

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


def test_the_quick_reading_of_terms_agrees_with_the_whole_lesson():
    written = [each for each in outline(Bank()) if each.skill and each.path.is_file()]
    assert written
    for heading in written:
        pages = read_lesson_file(heading).pages
        assert read_terms(heading.path) == [page.defines for page in pages], heading.id


@pytest.mark.parametrize(
    "source",
    [
        LESSON.replace("\n", "\r\n"),
        LESSON.replace("    defines:\n", "    defines:\n\n# One term.\n"),
        LESSON.replace("\n  ", "\n    "),
        yaml.dump(yaml.safe_load(LESSON)),
        yaml.dump(yaml.safe_load(LESSON), default_flow_style=True),
    ],
)
def test_terms_are_read_however_the_file_is_laid_out(tmp_path, source):
    (path := tmp_path / "own.lesson.yaml").write_bytes(source.encode())
    assert [[each.term for each in page] for page in read_terms(path)] == [["fair share"]] + [
        []
    ] * 5
