"""What a reader is shown of a lesson's page, as blocks for any medium."""

from collections.abc import Iterator, Sequence

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.lesson import Captioned, Page, Term, Trap
from srmtutor.model.problem import Problem, Step
from srmtutor.render.pages import choice_blocks, solution_blocks, step_block


def body_blocks(page: Page) -> tuple[Block, ...]:
    """What a page shows before its exercise."""
    return tuple(_body(page))


def _body(page: Page) -> Iterator[Block]:
    for content in page.body:
        match content:
            case Captioned():
                yield from (content.figure, Text(content.caption))
            case Trap():
                belief = f'"{content.belief}" It is tempting because {content.tempts}'
                wrong = Item("Wrong:", (Text(belief),))
                yield Item("!", (wrong, Item("Right:", (Text(content.truth),))))
            case _:
                yield content


def posed_blocks(problem: Problem) -> tuple[Block, ...]:
    """A problem's question, with its choices if only a letter answers it."""
    return problem.question if problem.parts else (*problem.question, *choice_blocks(problem))


def example_blocks(problem: Problem) -> tuple[Block, ...]:
    """A worked example: its question, its solution and its answer."""
    return (*posed_blocks(problem), *solution_blocks(problem, letters=not problem.parts))


def head_start_blocks(steps: Sequence[Step]) -> tuple[Block, ...]:
    """The early steps of a turn, if there are any, done for the learner."""
    done = [step_block(step, number) for number, step in enumerate(steps, 1)]
    return (Text("The work has been started for you. Finish it."), *done) if done else ()


def term_blocks(term: Term, lesson_title: str | None) -> tuple[Block, ...]:
    """A term's definition, then its other names and the lesson that defines it."""
    also = f"Also called {', '.join(term.also)}. " if term.also else ""
    source = f"Lesson: {lesson_title}." if lesson_title else "Known from Exam P."
    return (Text(f"{term.name}: {term.means}"), Text(also + source))
