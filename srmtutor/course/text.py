"""A lesson as plain text: all of it for reading, or a page's own sentences for searching."""

from collections.abc import Iterable, Iterator

from srmtutor.bank.catalog import Bank
from srmtutor.course.exercises import fixed_problems
from srmtutor.model.blocks import Block, Item, Table, Text
from srmtutor.model.lesson import Captioned, Content, Exercise, Lesson, Page, Trap
from srmtutor.model.problem import Problem
from srmtutor.render.lessons import body_blocks, example_blocks, head_start_blocks, posed_blocks
from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import WIDTH, block_text


def lesson_text(bank: Bank, lesson: Lesson, width: int = WIDTH) -> str:
    """The whole lesson, with its examples and figures. Turns and checks are answered at the end."""
    parts = [_underlined(lesson.title, "=")]
    answers: list[Block] = []
    for page in lesson.pages:
        blocks = list(body_blocks(page))
        for problem, posed in printed_problems(bank, page.exercise):
            if page.exercise and page.exercise.kind == "example":
                blocks += example_blocks(problem)
            else:
                marker = f"Q{len(answers) + 1}"
                blocks.append(Item(marker, posed))
                answers.append(Item(marker, solution_blocks(problem, letters=not problem.parts)))
        parts += (_underlined(page.title, "-"), block_text(blocks, width))
    if answers:
        parts += (_underlined("Answers", "-"), *(block_text([each], width) for each in answers))
    return "\n\n".join(parts)


def printed_problems(
    bank: Bank, exercise: Exercise | None
) -> Iterator[tuple[Problem, tuple[Block, ...]]]:
    """An exercise's fixed problems, each with what is shown before its answer."""
    if exercise is None:
        return
    for each in fixed_problems(bank, exercise):
        yield each.problem, (*posed_blocks(each.problem), *head_start_blocks(each.done))


def page_prose(page: Page) -> list[str]:
    """What a page says in words, a paragraph or a cell at a time.

    It leaves out math, drawn problems, and the beliefs that its traps call wrong.
    """
    own = page.exercise.own if page.exercise else None
    asked = [*own.question, Text(own.meaning)] if own else []
    return [page.title, *_prose([*page.body, *asked])]


def _prose(contents: Iterable[Content]) -> Iterator[str]:
    for content in contents:
        match content:
            case Text():
                yield content.text
            case Item():
                yield from _prose(content.blocks)
            case Table():
                yield from (cell for row in content.rows for cell in row)
            case Captioned():
                yield content.caption
            case Trap():
                yield from (content.tempts, content.truth)


def _underlined(title: str, rule: str) -> str:
    return f"{title}\n{rule * len(title)}"
