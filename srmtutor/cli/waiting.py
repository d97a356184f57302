"""Showing how far a long job has come."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from srmtutor.study.printing.order import OnProgress

_LINE_WIDTH = 50


@contextmanager
def progress_line() -> Iterator[OnProgress]:
    """Keep one line of a terminal up to date. Anything else is told of each stage once."""
    live = sys.stderr.isatty()
    stages: set[str] = set()

    def show(stage: str, detail: str) -> None:
        if live:
            click.echo(f"\r{stage}: {detail}".ljust(_LINE_WIDTH), nl=False, err=True)
        elif stage not in stages:
            click.echo(f"{stage}...", err=True)
        stages.add(stage)

    try:
        yield show
    finally:
        if live and stages:
            click.echo("\r".ljust(_LINE_WIDTH) + "\r", nl=False, err=True)
