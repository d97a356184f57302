"""`srmtutor lesson`."""

import sys

import click

from srmtutor.cli import options
from srmtutor.cli.launch import run_app
from srmtutor.course.lessons import load_lesson
from srmtutor.course.outline import lessons_under
from srmtutor.course.text import lesson_text
from srmtutor.tui import routes


@click.command()
@click.argument("name")
@options.as_json
def lesson(name: str, as_json: bool) -> None:
    """Read the lesson of a skill, or those of a unit or a topic. Piped, it prints them."""
    bank = options.open_bank()
    headings = lessons_under(bank, name)
    if not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        run_app(bank, lambda: routes.LessonScreen(headings[0].id, browsing=True))
    if as_json:
        headings = [each for each in headings if each.skill] or headings
    for position, heading in enumerate(headings):
        loaded = load_lesson(bank, heading.id)
        text = lesson_text(bank, loaded)
        if as_json:
            options.print_json(
                {
                    "skill": loaded.skill,
                    "title": loaded.title,
                    "text": text,
                    "pages": len(loaded.pages),
                    "examples": loaded.count("example"),
                    "figures": len(loaded.figures),
                    "turns": loaded.count("turn"),
                    "checks": loaded.count("check"),
                }
            )
        else:
            click.echo(f"\n\n{text}" if position else text)
