"""A file or folder of skills, as named on the command line."""

import os
from pathlib import Path

import click

from srmtutor.study.paths import expanded


class SkillsPath(click.Path):
    """A path that must exist. A leading `~` is expanded, since Windows shells leave it."""

    def __init__(self) -> None:
        super().__init__(exists=True)

    def convert(
        self,
        value: str | os.PathLike[str],
        param: click.Parameter | None,
        ctx: click.Context | None,
    ) -> Path:
        path = expanded(Path(value))
        # An empty name is refused, though as a Path it would be the current folder.
        super().convert(path if value else value, param, ctx)
        return path
