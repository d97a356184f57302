"""A short fingerprint of what a template asks, which ties its oracle to the words shown.

It covers every case's question, statements and options, and the `let` formulas behind them. Of
the numbers drawn for them it covers only the texts, so ranges can be tuned. It ignores solutions,
hints, conditions, the order of cases and the layout of the YAML.
"""

import hashlib
import json
from collections.abc import Iterator

from msgspec.structs import fields

from srmtutor.bank.content import ListingSpec, Spec
from srmtutor.bank.fields import Formula, Many, Prose, Slot
from srmtutor.bank.schema import Case, Template, names_used
from srmtutor.formula.tree import inline, walk

_LENGTH = 8


def fingerprint(template: Template) -> str:
    """A few characters that change whenever the question's words or their numbers' places do."""
    cases = sorted({json.dumps(_asked(case), sort_keys=True) for case in template.cases})
    return hashlib.sha256("\n".join(cases).encode()).hexdigest()[:_LENGTH]


def _asked(case: Case) -> object:
    parts = tuple(
        (part.label, part.percent, part.among, part.options, part.options_from)
        for part in case.answer
    )
    shown: tuple[object, ...] = (case.question, parts)
    if case.statements:
        shown += (case.subject, *((each.say, each.opposite) for each in case.statements))
    return [_described(shown), dict(_behind(case, set(names_used(shown))))]


def _behind(case: Case, shown: set[str]) -> Iterator[tuple[str, object]]:
    """What defines the values shown: a `let` in full, and the texts that a draw picks from."""
    for name, formula in reversed((case.hidden | case.given | case.let).items()):
        if name not in shown:
            continue
        shown |= formula.names
        if name in case.let:
            yield name, _described(formula)
        elif texts := [node.text for node in walk(formula.tree) if node.op == "text"]:
            yield name, texts


def _described(part: object) -> object:
    """Any part of a template as plain data."""
    match part:
        case Formula():
            return inline(part.tree)
        case Prose():
            return " ".join(_text(part).split())
        case ListingSpec():
            return {"listing": _text(part.listing).rstrip()}
        case Spec():
            # Keys left at their defaults are omitted, so that a new key changes no fingerprint.
            values = ((field, getattr(part, field.name)) for field in fields(part))
            return {f.encode_name: _described(value) for f, value in values if value != f.default}
        case dict():
            return _described(tuple(part.items()))
        case tuple() | Many():
            return [_described(each) for each in part]
        case _:
            return part


def _text(prose: Prose) -> str:
    return "".join(piece if isinstance(piece, str) else _slot(piece) for piece in prose.pieces)


def _slot(slot: Slot) -> str:
    return json.dumps([inline(slot.formula.tree), slot.signed, slot.decimals, slot.forms])
