import pytest

from srmtutor.audit.lessons import lesson_faults, stray_lessons
from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import outline
from tests.drawn import BANK
from tests.lessons import bank_with_lesson, write_lesson
from tests.skills import SKILL, write_skill

SYLLABUS = """\
topics: [{id: sums, title: Sums, weight: [100, 100]}]
units:
  - id: all-sums
    title: All sums
    topic: sums
    skills:
      - {id: first, title: First, kind: concept}
      - {id: second, title: Second, kind: concept, needs: [first]}
      - {id: own-skill, title: Third, kind: calculation, needs: [%s]}
"""
FIRST = """\
pages:
  - title: Coins
    body: A coin is money.
    defines: [{term: coin, means: Money.}]
  - check: first-fact
"""


def causes_in_a_bank(root, *changes, needs="second"):
    """The faults of a bank whose third lesson uses the term "coin", which its first defines."""
    (root / "syllabus.yaml").write_text(SYLLABUS % needs, encoding="utf-8")
    folder = root / "sums"
    folder.mkdir()
    for name in ("first", "second"):
        (folder / f"{name}.yaml").write_text(SKILL.replace("own-", f"{name}-"), encoding="utf-8")
    (folder / "first.lesson.yaml").write_text(FIRST, encoding="utf-8")
    write_skill(folder)
    write_lesson(folder, *changes)
    bank = Bank(root)
    return [fault.cause for fault in lesson_faults(bank, outline(bank))]


def test_the_built_in_lessons_have_no_faults():
    faults = [*stray_lessons(BANK), *lesson_faults(BANK, outline(BANK))]
    assert list(map(str, faults)) == []


def test_a_lesson_may_use_the_terms_of_what_it_needs_at_any_remove(tmp_path):
    assert causes_in_a_bank(tmp_path) == []


def test_a_term_of_a_lesson_that_is_not_needed_is_a_fault(tmp_path):
    (cause,) = causes_in_a_bank(tmp_path, needs="")
    assert cause.startswith("This page uses 'coin', which is defined in first")


def test_a_passing_mention_is_no_fault(tmp_path):
    assert causes_in_a_bank(tmp_path, "pages:", "mentions: [coins]\npages:", needs="") == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (("also: [FS]", "also: [Coins]"), "'Coins' is defined twice: here, and as 'coin' in first"),
        (("  - check: own-fact\n  - check:", "#"), "has no 'check'"),
        (("  - example: own-ratio\n", ""), "needs a page with 'example'"),
        (("  - turn: own-ratio\n", ""), "needs a page with 'turn'"),
        (("example: own-ratio", "example: own-fact"), "not of a fact"),
        (("check: own-fact", "check: own-fakt"), "Did you mean 'own-fact'?"),
        (("teaches: [own-fact]", "teaches: [first-fact]"), "'first-fact' in 'teaches'"),
        (("One point.", "word " * 100), "Split it"),
        ((r"\frac{", r"\frac{" + "x" * 80), "columns wide"),
    ],
)
def test_each_shortfall_is_reported(tmp_path, changes, cause):
    assert any(cause in each for each in causes_in_a_bank(tmp_path, *changes))


def test_in_a_learners_own_file_a_shortfall_is_a_note_and_a_broken_page_a_fault(tmp_path, run):
    bank_with_lesson(tmp_path, "  - turn: own-ratio\n", "")
    status, output, _ = run("check --draws 1", tmp_path / "own-skill.lesson.yaml")
    assert status == 0
    assert "Note: The lesson of a calculation skill needs a page with 'turn'" in output
    status, output, _ = run("check", write_lesson(tmp_path, "{total} coins", "{totl} coins"))
    assert status == 1
    assert "totl" in output


def test_a_lesson_with_no_skill_beside_it_is_a_fault(tmp_path, run):
    status, output, _ = run("check", write_lesson(tmp_path))
    assert status == 1
    assert "Name a lesson after the skill file beside it" in output
