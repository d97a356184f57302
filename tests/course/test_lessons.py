import pytest

from srmtutor.bank.source import BankError
from srmtutor.course.exercises import early_steps, exercise_problem
from srmtutor.course.lessons import load_lesson, page_that_teaches
from srmtutor.course.outline import (
    SUMMARY_MINUTES,
    lesson_beside,
    lesson_minutes,
    lessons_under,
    outline,
)
from srmtutor.course.text import lesson_text, page_prose
from srmtutor.model.blocks import Item, Math, Text
from srmtutor.problems.formula_sheet import sheet_formulas
from tests.drawn import BANK
from tests.lessons import bank_with_lesson
from tests.skills import bank_with, write_skill


def test_a_summary_alone_is_a_lesson_of_one_page(tmp_path):
    bank = bank_with(write_skill(tmp_path))
    (page,) = load_lesson(bank, "own-skill").pages
    assert page.body == (Text("A ratio."), Text("Reading: Anywhere"))
    assert lesson_minutes(bank, "own-skill") == SUMMARY_MINUTES


def test_a_lesson_file_is_not_a_skill(tmp_path):
    bank = bank_with_lesson(tmp_path)
    assert [entry.id for entry in bank.entries.values() if entry.own] == ["own-skill"]


@pytest.mark.parametrize("name", ["own-skill.lesson.yml", "Own-Skill.Lesson.YAML"])
def test_a_lesson_is_found_with_either_suffix_and_in_any_capitals(tmp_path, name):
    bank_with_lesson(tmp_path)
    saved = (tmp_path / "own-skill.lesson.yaml").rename(tmp_path / name)
    for place in (tmp_path, saved):
        assert load_lesson(bank_with(place), "own-skill").pages[0].title == "Sharing"


def test_values_are_written_into_prose_and_math(tmp_path):
    lesson = load_lesson(bank_with_lesson(tmp_path), "own-skill")
    assert lesson.pages[0].body[:3] == (
        Text("Four piles hold 10 coins."),
        Item("•", (Text("One point."),)),
        Math(r"\frac{{10}}{4} = {2.50}"),
    )
    assert lesson.pages[-1].title == "Summary"


def test_random_values_meet_the_conditions_and_are_the_same_each_time(tmp_path):
    first, second = (load_lesson(bank_with_lesson(tmp_path), "own-skill") for _ in range(2))
    weights = first.figures[0].figure.series[0].y
    assert weights[0] > weights[1]
    assert first == second


def test_a_check_of_the_lessons_own_is_keyed_to_its_right_choice(tmp_path):
    problem = load_lesson(bank_with_lesson(tmp_path), "own-skill").pages[5].exercise.own
    assert problem.question == (Text("Half of 10?"),)
    assert problem.choices[problem.key].content == Text("Five")


def test_a_turn_starts_with_the_steps_before_the_answer_done(tmp_path):
    bank = bank_with_lesson(tmp_path)
    turn = load_lesson(bank, "own-skill").pages[3].exercise
    assert [step.name for step in early_steps(bank, exercise_problem(bank, turn, 5))] == ["top"]


def test_an_item_is_taught_where_a_page_says_so_or_else_at_its_example(tmp_path):
    lesson = load_lesson(
        bank_with_lesson(
            tmp_path,
            "teaches: [own-fact]",
            "teaches: []",
            "  - title: Traps\n",
            "  - title: Traps\n    teaches: [own-fact]\n",
        ),
        "own-skill",
    )
    assert [page_that_teaches(lesson, each) for each in ("own-fact", "own-ratio", "x")] == [1, 2, 0]


def test_the_text_answers_examples_in_place_and_the_rest_at_the_end(tmp_path):
    bank = bank_with_lesson(tmp_path)
    pages, answers = lesson_text(bank, load_lesson(bank, "own-skill")).split("\nAnswers\n")
    assert "The second is the lighter." in pages
    assert (pages.count("The answer is"), answers.count("The answer is")) == (1, 4)


def test_a_pages_prose_leaves_out_the_belief_that_a_trap_calls_wrong(tmp_path):
    page = load_lesson(bank_with_lesson(tmp_path), "own-skill").pages[1]
    assert page_prose(page) == ["Traps", "it is so in a sum.", "A ratio has a top."]


def test_a_lessons_length_grows_with_its_words_and_its_exercises(tmp_path):
    def minutes(*changes):
        return lesson_minutes(bank_with_lesson(tmp_path, *changes), "own-skill")

    assert minutes("One point.", "word " * 322) - minutes() == pytest.approx(2)
    assert minutes() - minutes("  - turn: own-ratio\n", "") == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_as_windows_saves_it_is_just_as_long(tmp_path, encoding):
    bank = bank_with_lesson(tmp_path)
    minutes, path = lesson_minutes(bank, "own-skill"), bank.entries["own-skill"].lesson_path
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert lesson_minutes(bank, "own-skill") == minutes


def test_a_unit_is_read_from_its_opening_through_its_skills_to_its_closing():
    names = [each.id for each in lessons_under(BANK, "least-squares")]
    skills = [each.id for each in BANK.skills_under("least-squares")]
    assert names == ["least-squares/opening", *skills, "least-squares/closing"]
    assert [each.skill for each in outline(BANK) if each.skill] == list(BANK.entries)


def test_a_step_can_give_the_sheet_the_books_notation(tmp_path):
    step = "        formula: a/b\n"
    path = write_skill(
        tmp_path, step, f"{step}        sheet: A mean\n        notation: \\bar{{x}}\n"
    )
    (formula,) = sheet_formulas(bank_with(path).skill("own-skill"))
    assert formula.blocks == (Math(r"\bar{x}"),)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{total} coins", "{totl} coins", 14, "totl"),
        (r"\frac", r"\fract", 18, r"\fract is not"),
        ("        caption: The second is the lighter.\n", "", 19, "needs a 'caption'"),
        ("y[1] > y[2]", "y[1] > 100", 7, "This condition fails"),
        ("y[1] > y[2]", "z > 1", 7, "'z' is not one of"),
        ("  - title: Traps\n    body:", "  - body:", 23, "needs a 'title'"),
        ("  - turn: own-ratio", "    turn: own-ratio", 26, "only one of"),
        ("[Two, Twenty]", "[Two, Five]", 29, "the same"),
        ("check: own-fact", "check: [own-fact]", 28, "mapping"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(tmp_path, old, new, line, cause):
    with pytest.raises(BankError) as fault:
        load_lesson(bank_with_lesson(tmp_path, old, new), "own-skill")
    assert cause in fault.value.cause
    assert fault.value.place.line == line


def test_the_course_has_nothing_before_its_first_lesson_or_after_its_last():
    first, second, *_, last = (each.id for each in outline(BANK))
    assert [lesson_beside(BANK, name, after=False) for name in (first, second)] == [None, first]
    assert [lesson_beside(BANK, name, after=True) for name in (first, last)] == [second, None]
