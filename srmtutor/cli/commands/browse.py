"""`srmtutor list` and `srmtutor find`."""

import click

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.cli import options
from srmtutor.problems.givens import title_of
from srmtutor.render.terminal.text import WIDTH, wrap
from srmtutor.search.results import KIND_NAMES, Result, load_search

_RESULTS_SHOWN = 8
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


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.as_json
def find(words: tuple[str, ...], as_json: bool) -> None:
    """Search the lessons, terms, formulas, facts and problems, best first.

    WORDS may be a whole question, a book's section (ISL 8.1) or a sample's number (SOA 23).
    """
    results = load_search(options.open_bank()).find(" ".join(words))
    if as_json:
        for result in results:
            options.print_json(_result_record(result))
    else:
        click.echo("\n\n".join(map(_result_text, results[:_RESULTS_SHOWN])) or "Nothing matches.")


def _result_record(result: Result) -> dict[str, object]:
    document = result.document
    return {
        "kind": document.kind,
        "skill": document.skill,
        "title": document.title,
        "excerpt": result.excerpt,
        "id": document.id,
        "page": None if document.page is None else document.page + 1,
    }


def _result_text(result: Result) -> str:
    """Write a result with the command that leads to it, if there is one."""
    document = result.document
    details = [result.excerpt]
    if document.kind in ("template", "fact"):
        details.append(f"srmtutor practice {document.id}")
    elif document.page is not None:
        details.append(f"srmtutor lesson {document.id}  (page {document.page + 1})")
    elif document.skill:
        details.append(f"srmtutor lesson {document.skill}")
    heading = wrap(f"{KIND_NAMES[document.kind]}: {document.title}", WIDTH)
    return "\n".join(
        [*heading, *(f"  {line}" for each in details for line in wrap(each, WIDTH - 2))]
    )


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
