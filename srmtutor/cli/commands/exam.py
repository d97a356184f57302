"""`srmtutor exam`."""

import click

from srmtutor.bank.catalog import Bank
from srmtutor.cli import options
from srmtutor.study.exam.blueprint import FULL_LENGTH, assemble, exam_notice
from srmtutor.study.levels import Level


@click.command()
@options.seed
@click.option(
    "--questions",
    type=click.IntRange(1, FULL_LENGTH),
    default=FULL_LENGTH,
    metavar="N",
    show_default=True,
    help="How many questions, at six minutes each.",
)
@options.level
@options.as_json
def exam(seed: int, questions: int, level: Level | None, as_json: bool) -> None:
    """Sit a mock exam, or resume an unfinished one.

    With --json, print an exam's problems and record nothing.
    """
    bank = options.open_bank()
    if as_json:
        _print(bank, seed, questions, level or "exam")
    else:
        _sit(bank, seed, questions, level or "exam")


def _sit(bank: Bank, seed: int, questions: int, level: Level) -> None:
    from srmtutor.cli.launch import run_app
    from srmtutor.tui.exam.start import ExamStartScreen

    run_app(bank, lambda: ExamStartScreen(seed, questions, level, straight_in=True))


def _print(bank: Bank, seed: int, questions: int, level: Level) -> None:
    from srmtutor.render.json_output import problem_json

    problems = assemble(bank, seed, questions, level=level)
    if notice := exam_notice(bank, questions, len(problems)):
        click.echo(notice, err=True)
    for problem in problems:
        options.print_json(problem_json(problem, by_letter=True))
