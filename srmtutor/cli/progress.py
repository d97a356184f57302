"""`srmtutor stats`."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime

import click
import msgspec

from srmtutor.cli import options
from srmtutor.model.blocks import Block, Item, Table, Text
from srmtutor.render.terminal.text import block_text
from srmtutor.study.progress.figures import Progress, load_progress
from srmtutor.study.progress.page import score_basis, score_headline
from srmtutor.study.store.connection import Store

_LATEST = 5


@click.command()
@options.as_json
def stats(as_json: bool) -> None:
    """Show your progress."""
    with closing(Store()) as store:
        progress = load_progress(store, options.open_bank(), datetime.now().astimezone())
    if as_json:
        options.print_json(msgspec.to_builtins(progress) | {"file": str(store.path)})
    else:
        click.echo(f"{block_text(_summary(progress))}\n\nKept in {store.path}")


def _summary(progress: Progress) -> Iterator[Block]:
    if not progress.attempts:
        yield Text("No answers yet. Run `srmtutor` to start.")
        return
    share, score = progress.correct / progress.attempts, progress.estimate
    yield Text(f"Answers: {progress.attempts:,}, of which {share:.0%} were right.")
    yield Text(f"{score_headline(score)}. {score_basis(score)}")
    if progress.seconds_a_question:
        minutes = progress.seconds_a_question / 60
        yield Text(f"Pace: {minutes:.1f} minutes a question. The exam allows 6.")
    rows = (
        (
            topic.title,
            f"{sum(bool(skill.attempts) for skill in topic.skills)} of {len(topic.skills)}",
            f"{topic.mastery:.0%}",
        )
        for topic in progress.topics
    )
    yield Table((("Topic", "Skills tried", "Mastery"), *rows))
    if progress.mocks:
        scores = (f"{each.correct}/{each.questions}" for each in progress.mocks[-_LATEST:])
        yield Text(f"Latest mock exams, oldest first: {', '.join(scores)}.")
    if progress.mistakes:
        yield Text("Most frequent mistakes:")
    for each in progress.mistakes[:_LATEST]:
        yield Item(f"{each.times}×", (Text(f"{each.say} (srmtutor practice {each.drill})"),))
