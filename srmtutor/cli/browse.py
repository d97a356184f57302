"""`srmtutor list`."""

import click

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.cli import options
from srmtutor.render.terminal.text import WIDTH, wrap

_FACT_FIELDS = ("id", "right", "wrong", "why", "reading", "core")


@click.command("list")
@options.as_json
def list_(as_json: bool) -> None:
    """List the units, skills, templates and facts, in study order."""
    bank = options.open_bank()
    if as_json:
        options.print_json({"skills": [_described(bank, each) for each in bank.entries.values()]})
        return
    for unit in bank.units:
        click.echo(f"{unit.id}: {unit.title} (in {unit.topic})")
        for entry in bank.entries.values():
            if entry.unit is unit:
                _list_skill(bank, entry)
    for topic in bank.topics:
        click.echo(f"{topic.id}: {topic.title}")
    for named in bank.syllabus.sets:
        click.echo("\n".join(wrap(f"{named.id}: {', '.join(named.skills)}", WIDTH)))


def _list_skill(bank: Bank, entry: Entry) -> None:
    skill = bank.skill(entry.id)
    remark = " (outside the exam)" if entry.outside else ""
    click.echo(f"  {entry.id}: {entry.title}{remark}")
    for heading, items in (("templates", skill.templates), ("facts", skill.facts)):
        if items:
            for line in wrap(f"{heading}: {', '.join(item.id for item in items)}", WIDTH - 6):
                click.echo(f"      {line}")


def _described(bank: Bank, entry: Entry) -> dict[str, object]:
    skill = bank.skill(entry.id)
    return {
        "id": entry.id,
        "topic": entry.topic.id,
        "unit": entry.unit.id,
        "needs": entry.needs,
        "title": entry.title,
        "outside": entry.outside,
        "reading": skill.reading,
        "lesson": skill.lesson,
        "templates": [template.id for template in skill.templates],
        "facts": [{name: getattr(fact, name) for name in _FACT_FIELDS} for fact in skill.facts],
    }
