"""Working a lesson's file out into its pages."""

from collections.abc import Iterator
from random import Random

import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.bank.content import TextSpec
from srmtutor.bank.fields import Many, Prose
from srmtutor.bank.schema import Case
from srmtutor.bank.source import BankError, bounded
from srmtutor.course.glossary import term_of
from srmtutor.course.lesson_file import (
    CaptionedSpec,
    ContentSpec,
    ExerciseSpec,
    LessonSpec,
    PageSpec,
    QuestionSpec,
    TrapSpec,
    read_lesson_file,
)
from srmtutor.course.outline import Heading, find_lesson
from srmtutor.model.blocks import Figure, Text
from srmtutor.model.lesson import Captioned, Content, Exercise, Lesson, Page, Trap
from srmtutor.model.problem import Choice, Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbers.trial import Redraw, sample_values
from srmtutor.problems.writeup.blocks import build_blocks
from srmtutor.problems.writeup.prose import Writer
from srmtutor.render.pages import paragraph_blocks, summary_blocks

MOST_TRIES = 100


def load_lesson(bank: Bank, name: str) -> Lesson:
    """The lesson with this id. A skill with no lesson file has its summary as its one page."""
    heading = find_lesson(bank, name)
    spec = read_lesson_file(heading) if heading.path.is_file() else None
    return build_lesson(bank, heading, spec)


def build_lesson(bank: Bank, heading: Heading, spec: LessonSpec | None) -> Lesson:
    """Work out a lesson's pages from its file, if it has one, and add a skill's summary."""
    pages = list(_pages(heading, spec)) if spec else []
    if heading.skill:
        pages.append(Page("Summary", summary_blocks(bank.skill(heading.skill))))
    mentions = spec.mentions if spec else ()
    return Lesson(heading.id, heading.title, heading.skill, tuple(pages), mentions)


def page_that_teaches(lesson: Lesson, item: str) -> int:
    """The position of the page that explains a template or a fact, or else of the first page."""
    declared = [n for n, page in enumerate(lesson.pages) if item in page.teaches]
    worked = [
        n
        for n, page in enumerate(lesson.pages)
        if page.exercise and (page.exercise.kind, page.exercise.item) == ("example", item)
    ]
    return next(iter(declared or worked), 0)


def _pages(heading: Heading, spec: LessonSpec) -> Iterator[Page]:
    writer = _writer(spec)
    for position, page in enumerate(spec.pages):
        with bounded(page.place):
            built = _page(heading, page, position, spec.seed + position, writer)
        yield built


def _writer(spec: LessonSpec) -> Writer:
    """Draw the lesson's values from its seed, again and again until they meet its conditions."""
    case = Case(question=Many(), steps=(), answer=Many(), hidden=spec.values, require=spec.require)
    for condition in spec.require:
        if unknown := condition.names - {*spec.values, "pi"}:
            raise BankError(condition.place, f"'{min(unknown)}' is not one of the lesson's values")
    rng = np.random.default_rng(spec.seed)
    with bounded(spec.place):
        for _ in range(MOST_TRIES):
            try:
                return Writer(case, sample_values(case, {}, {}, rng, steer=True))
            except Redraw as refusal:
                fault = BankError(refusal.place, refusal)
    raise fault


def _page(heading: Heading, spec: PageSpec, position: int, seed: int, writer: Writer) -> Page:
    return Page(
        title=spec.title,
        body=tuple(content for each in spec.body for content in _content(each, writer)),
        exercise=_exercise(heading, spec.exercise, seed, writer) if spec.exercise else None,
        teaches=tuple(map(str, spec.teaches)),
        terms=tuple(term_of(each, heading.id, position) for each in spec.defines),
    )


def _content(spec: ContentSpec, writer: Writer) -> tuple[Content, ...]:
    match spec:
        case TextSpec():
            return paragraph_blocks(writer.prose(spec.text))
        case TrapSpec():
            texts = (_sentences(each, writer) for each in (spec.trap, spec.tempts, spec.truth))
            return (Trap(*texts),)
        case CaptionedSpec():
            (figure,) = build_blocks([spec.figure], writer)
            assert isinstance(figure, Figure)
            return (Captioned(figure, _sentences(spec.caption, writer)),)
        case _:
            return build_blocks([spec], writer)


def _sentences(prose: Prose, writer: Writer) -> str:
    return " ".join(writer.prose(prose).split())


def _exercise(heading: Heading, spec: ExerciseSpec, usual_seed: int, writer: Writer) -> Exercise:
    seed = usual_seed if spec.seed is None else spec.seed
    if isinstance(spec.subject, str):
        return Exercise(spec.kind, seed, item=str(spec.subject))
    return Exercise(spec.kind, seed, own=_own_question(heading, spec.subject, writer))


def _own_question(heading: Heading, spec: QuestionSpec, writer: Writer) -> Problem:
    """A question of the lesson's own, as a problem that no code can draw."""
    ask, right = _sentences(spec.ask, writer), _sentences(spec.right, writer)
    choices = [right, *(_sentences(each, writer) for each in spec.wrong)]
    if len(set(choices)) < len(choices):
        raise BankError(spec.ask.place, "Two choices of this check are the same")
    Random(ask).shuffle(choices)
    return Problem(
        recipe=Recipe(seed=0),
        code="",
        topic=str(heading.unit.topic),
        topic_title="",
        skill=heading.id,
        skill_title=heading.title,
        kind="concept",
        difficulty=1,
        outside=False,
        question=(Text(ask),),
        choices=tuple(Choice(Text(each)) for each in choices),
        key=choices.index(right),
        hint="",
        meaning=_sentences(spec.why, writer),
    )
