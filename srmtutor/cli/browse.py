"""`srmtutor list`."""

import click

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.cli import options
from srmtutor.render.terminal.text import WIDTH, wrap


@click.command("list")
@options.as_json
def list_(as_json: bool) -> None:
    """List the topics, skills, templates and facts."""
    bank = options.open_bank()
    if as_json:
        options.print_json({"skills": [_described(bank, each) for each in bank.entries.values()]})
        return
    for topic in bank.topics:
        click.echo(f"{topic.id}: {topic.title}")
        for entry in bank.skills_under(topic.id):
            skill = bank.skill(entry.id)
            click.echo(f"  {entry.id}: {entry.title}" + " (outside the exam)" * entry.outside)
            for heading, items in (("templates", skill.templates), ("facts", skill.facts)):
                listed = f"{heading}: {', '.join(item.id for item in items)}" * bool(items)
                for line in wrap(listed, WIDTH - 6):
                    click.echo(f"      {line}")
    for named in bank.syllabus.sets:
        click.echo("\n".join(wrap(f"{named.id}: {', '.join(named.skills)}", WIDTH)))


def _described(bank: Bank, entry: Entry) -> dict[str, object]:
    skill = bank.skill(entry.id)
    return {
        "id": entry.id,
        "topic": entry.topic.id,
        "title": entry.title,
        "outside": entry.outside,
        "reading": skill.reading,
        "lesson": skill.lesson,
        "templates": [template.id for template in skill.templates],
        "facts": [
            {name: getattr(fact, name) for name in ("id", "right", "wrong", "why", "reading")}
            for fact in skill.facts
        ],
    }
