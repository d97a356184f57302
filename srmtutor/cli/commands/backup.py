"""`srmtutor export`, `srmtutor import` and `srmtutor restore`."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from srmtutor.cli import options
from srmtutor.study.paths import expanded
from srmtutor.study.store.connection import Store

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path, force: bool) -> None:
    """Save your progress as FILE.json (everything) or FILE.csv (answers)."""
    from srmtutor.study.backup.transfer import export_progress

    with closing(Store()) as store:
        exported = export_progress(store, expanded(file), replace=force)
        click.echo(f"Wrote {file}. Answers: {exported.attempts:,}.")
        if exported.losses:
            counts = " ".join(map(str, exported.losses))
            click.echo(f"{store.path} is damaged, and these could not be read. {counts}")
            click.echo("`srmtutor restore` brings back any that a backup has.")


@click.command("import")
@click.argument("file", type=_FILE)
def import_(file: Path) -> None:
    """Merge a JSON export into your progress. Nothing is doubled."""
    from srmtutor.study.backup.transfer import import_progress
    from srmtutor.study.practice.logbook import Logbook

    with closing(Store()) as store:
        new = import_progress(store, expanded(file))
        # The learner model takes in the new answers now, so that the next launch need not.
        Logbook(store).knowledge(options.open_bank())
    click.echo(
        f"New answers: {new.attempts:,}. Card ratings: {new.recalls:,}. "
        f"Visits to lessons: {new.readings:,}. Exams and papers: {new.exams:,}. "
        f"Notes, flags and other changes: {new.edits:,}."
    )
    for exam in new.left_open:
        click.echo(
            f"Exam {exam} ended on the other machine, but you went on with it here, so it stays "
            "open. Its answers count here once you hand it in."
        )


@click.command()
@click.argument("file", type=_FILE, required=False)
def restore(file: Path | None) -> None:
    """Put a backup in place: FILE, or the latest sound one. What it replaces is kept."""
    from srmtutor.study.backup import restoring

    with closing(Store()) as store:
        restored = restoring.restore(store, expanded(file) if file else None, datetime.now())
    click.echo("\n".join(restoring.account_of(restored)))
