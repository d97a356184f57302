"""`srmtutor list`."""

import click

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.cli import options
from srmtutor.problems.givens import title_of
from srmtutor.render.terminal.text import WIDTH, wrap

_FACT_FIELDS = ("id", "right", "wrong", "why", "reading", "core")


@click.command("list")
@click.argument("name", required=False)
@options.as_json
def list_(name: str | None, as_json: bool) -> None:
    """List the units, skills, templates and facts, in study order.

    NAME narrows it to a topic, unit, set or skill, and adds what each template does.
    """
    bank = options.open_bank()
    entries = list(bank.entries.values())
    if name:
        entries = bank.skills_under(name) or [bank.entries[bank.item(name).skill]]
    if as_json:
        options.print_json({"skills": [_described(bank, each) for each in entries]})
    elif name:
        for entry in entries:
            _list_skill(bank, entry, with_titles=True)
    else:
        _list_everything(bank)


def _list_everything(bank: Bank) -> None:
    for unit in bank.units:
        click.echo(f"{unit.id}: {unit.title} (in {unit.topic})")
        for entry in bank.entries.values():
            if entry.unit is unit:
                _list_skill(bank, entry)
    for topic in bank.topics:
        click.echo(f"{topic.id}: {topic.title}")
    for named in bank.syllabus.sets:
        click.echo("\n".join(wrap(f"{named.id}: {', '.join(named.skills)}", WIDTH)))


def _list_skill(bank: Bank, entry: Entry, *, with_titles: bool = False) -> None:
    skill = bank.skill(entry.id)
    remark = " (outside the exam)" if entry.outside else ""
    click.echo(f"  {entry.id}: {entry.title}{remark}")
    lists = [f"{each.id}: {title_of(each)}" for each in skill.templates if with_titles]
    if skill.templates and not with_titles:
        lists.append(f"templates: {', '.join(each.id for each in skill.templates)}")
    if skill.facts:
        lists.append(f"facts: {', '.join(each.id for each in skill.facts)}")
    for text in lists:
        for line in wrap(text, WIDTH - 6):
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
