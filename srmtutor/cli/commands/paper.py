"""`srmtutor print`, `srmtutor deck` and `srmtutor mark`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Literal

import click

from srmtutor import TutorError
from srmtutor.cli import options
from srmtutor.cli.waiting import progress_line
from srmtutor.model.blocks import Block, Item, Table, Text
from srmtutor.model.problem import LETTERS
from srmtutor.render.terminal.text import block_text
from srmtutor.study.exam.marking import AlreadyGradedError, grade_paper
from srmtutor.study.exam.report import Report, exam_report
from srmtutor.study.levels import Level
from srmtutor.study.printing.order import FileInTheWayError, Order
from srmtutor.study.store.connection import Store

_force = click.option("--force", is_flag=True, help="Replace the file if it exists.")


@contextmanager
def _offering_force() -> Iterator[None]:
    try:
        yield
    except FileInTheWayError as error:
        raise TutorError(f"{error} Choose another name, or use --force.") from error


@click.command("print")
@click.argument("what", nargs=-1, required=True, metavar="WHAT...")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PDF to write.",
)
@options.seed
@click.option(
    "--count",
    type=int,
    metavar="N",
    help="How many questions: up to 200, or 35 for an exam.  [default: 10 for a worksheet, or 35]",
)
@click.option(
    "--paper",
    "size",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    default="letter",
    show_default=True,
    help="The size of the page.",
)
@options.level
@_force
def print_(
    what: tuple[str, ...],
    output: Path,
    seed: int,
    count: int | None,
    size: Literal["letter", "a4"],
    level: Level | None,
    force: bool,
) -> None:
    """Write a PDF: a paper, the formulas or the course.

    WHAT is exam, missed, formulas, book, summary, or ids for a worksheet. Ids after book or
    summary limit it to those topics, units or skills.
    """
    from srmtutor.study.printing.papers import print_order

    order = Order(what, output, seed, count, size, replace=force, level=level)
    now = datetime.now().astimezone()
    with _offering_force(), closing(Store()) as store, progress_line() as progress:
        paper = print_order(store, options.open_bank(), order, now, progress)
    click.echo(f"Wrote {order.file}.")
    if paper:
        click.echo(f"Paper {paper.id}. Questions: {len(paper.responses)}.")
        click.echo(f"To grade it: srmtutor mark {paper.id} LETTERS")


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The .apkg file to write.",
)
@_force
def deck(names: tuple[str, ...], output: Path, force: bool) -> None:
    """Write facts, formulas and terms as an Anki deck.

    Each NAME is a topic, a unit or a skill. With none, the deck has the whole exam.
    """
    from srmtutor.study.printing.deck import write_deck

    order = Order(names, output, replace=force)
    now = datetime.now().astimezone()
    with _offering_force(), closing(Store()) as store, progress_line() as progress:
        cards = write_deck(store, options.open_bank(), order, now, progress)
    click.echo(f"Wrote {order.file}.")
    click.echo(f"Cards: {cards:,}. In Anki, choose File and then Import.")


class _Mark(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take a dash for a blank, even where it would start an option or end them."""
        named = [each for each in args if each in ("-h", "--help", "--again")]
        others = [each for each in args if each not in named]
        return super().parse_args(ctx, [*named, "--", *others])


@click.command(cls=_Mark)
@click.argument("paper")
@click.argument("letters", nargs=-1, required=True, metavar="LETTERS")
@click.option("--again", is_flag=True, help="Replace the letters that the paper was given before.")
def mark(paper: str, letters: tuple[str, ...], again: bool) -> None:
    """Grade a printed paper and record it. LETTERS is like ABD-E, with - for a blank."""
    now = datetime.now().astimezone()
    with closing(Store()) as store:
        try:
            graded = grade_paper(store, paper, " ".join(letters), now, again=again)
        except AlreadyGradedError as error:
            raise TutorError(f"{error} To replace its letters, add --again.") from error
        click.echo(f"{graded.title}, paper {graded.id}\n")
        click.echo(block_text(_summary(exam_report(store, graded))))


def _summary(report: Report) -> Iterator[Block]:
    yield Text(f"Score: {report.score.correct} of {report.score.questions}.")
    if len(report.topics) > 1:
        rows = ((title, f"{s.correct} of {s.questions}") for title, s in report.topics.items())
        yield Table((("Topic", "Right"), *rows))
    for number, marked in enumerate(report.questions, 1):
        key = LETTERS[marked.problem.key or 0]
        if not marked.counted:
            yield Item(f"{number}.", (Text("Suspended, and not counted."),))
        elif not marked.correct:
            given = f"You chose {marked.attempt.typed}" if marked.attempt else "Blank"
            mistake = marked.verdict and marked.verdict.mistake
            said = f"{given}; the answer is {key}. {mistake.say if mistake else ''}"
            yield Item(f"{number}.", (Text(said),))
