"""`srmtutor stats`."""

from collections.abc import Iterator
from contextlib import closing

import click
import msgspec

from srmtutor.cli import options
from srmtutor.model.blocks import Block, Item, Table, Text
from srmtutor.render.terminal.text import block_text
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.progress.figures import Mock, Progress, load_progress
from srmtutor.study.progress.page import (
    UNITS_OFFERED,
    WHY_NO_SCORE,
    score_basis,
    score_headline,
    unit_gain,
)
from srmtutor.study.progress.standing import most_to_gain
from srmtutor.study.store.connection import Store

_LATEST = 5


@click.command()
@options.as_json
def stats(as_json: bool) -> None:
    """Show your progress."""
    with closing(Store()) as store:
        progress = load_progress(options.open_bank(), Logbook(store))
    if as_json:
        options.print_json(msgspec.to_builtins(progress) | {"file": str(store.path)})
    else:
        click.echo(f"{block_text(_summary(progress))}\n\nKept in {store.path}")


def _summary(progress: Progress) -> Iterator[Block]:
    if not (progress.attempts or progress.mocks):
        yield Text("No answers yet. Run `srmtutor` to start.")
        return
    yield Text(f"Answers: {progress.attempts:,}, of which {progress.correct:,} were right.")
    if progress.estimate.enough:
        yield Text(f"{score_headline(progress.estimate)}. {score_basis(progress)}")
        yield _topics(progress)
        yield Text("Most to gain:")
        for unit in most_to_gain(progress.units, UNITS_OFFERED):
            yield Item("-", (Text(f"{unit_gain(unit)} (srmtutor practice {unit.id})"),))
    else:
        yield Text(f"{score_headline(progress.estimate)}. {WHY_NO_SCORE} (srmtutor checkup)")
    if progress.seconds_a_question:
        minutes = progress.seconds_a_question / 60
        yield Text(f"Pace: {minutes:.1f} minutes a question. The exam allows 6.")
    if progress.mocks:
        scores = map(_mock_score, progress.mocks[-_LATEST:])
        yield Text(f"Latest mock exams, oldest first: {', '.join(scores)}.")
    if progress.mistakes:
        yield Text("Most frequent mistakes:")
    for each in progress.mistakes[:_LATEST]:
        yield Item(f"{each.times}×", (Text(f"{each.say} (srmtutor practice {each.drill})"),))


def _mock_score(mock: Mock) -> str:
    score = f"{mock.correct}/{mock.questions}"
    return f"{score} ({mock.blanks} blank)" if mock.blanks else score


def _topics(progress: Progress) -> Table:
    rows = [("Topic", "Skills tried", "Known")]
    for topic in progress.topics:
        tried = len([skill for skill in topic.skills if skill.attempts])
        known = f"{topic.mastery:.0%}" if tried else "-"
        rows.append((topic.title, f"{tried} of {len(topic.skills)}", known))
    return Table(tuple(rows))
