"""What the two sides of each kind of card say, in HTML."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from srmtutor.bank.catalog import Entry
from srmtutor.bank.schema import Fact
from srmtutor.model.blocks import Block, Equation, Math, Text
from srmtutor.model.lesson import Term
from srmtutor.model.sheet import SheetFormula
from srmtutor.render.anki.latex import equation_latex
from srmtutor.render.layout.typography import prose

# Anki parts a note's fields with a control character.
_CONTROL = re.compile(r"[\x00-\x1f]")
# Anki reads [sound:...], [latex] and {{...}} in a field, but not when they are written as entities.
_ENTITIES = str.maketrans({"[": "&#91;", "{": "&#123;"})


@dataclass(frozen=True)
class Note:
    """One card. Anki knows it by `name`, which stays the same when its words change.

    The back stands alone, and is shown without the front.
    """

    name: str
    front: str
    back: str
    tags: tuple[str, ...]


def fact_note(entry: Entry, fact: Fact) -> Note:
    """Ask which of a fact and its false twin is true. Neither side shows the twin unmarked."""
    true, false = Random(fact.id).sample("AB", 2)
    statements = {true: fact.right, false: fact.wrong}
    front = _line("ask", "One of these is false. Which is true?") + "".join(
        _line("statement", statements[letter], label=f"{letter}.") for letter in "AB"
    )
    back = (
        _line("statement true", fact.right, label=f"{true} is true.")
        + _line("why", fact.why)
        + _line("statement false", fact.wrong, label=f"{false} is false:")
        + _line("aside", f"Reading: {fact.reading}")
    )
    marks = []
    if fact.core:
        marks.append("core")
    if fact.outside:
        marks.append("outside")
    return _note(entry, "fact", fact.id, front, back, *marks)


def formula_note(entry: Entry, formula: SheetFormula) -> Note:
    """Ask for a formula of the sheet by its title."""
    title = _line("subject", formula.title)
    front = _line("ask", "Give the formula.") + title
    back = title + "".join(map(_block, formula.blocks))
    return _note(entry, "formula", formula.id, front, back)


def term_note(entry: Entry, term: Term, name: str) -> Note:
    """Ask what a term of the glossary means."""
    title = _line("subject", term.name)
    also = _line("aside", f"Also called {', '.join(term.also)}.") if term.also else ""
    front = _line("ask", "What does this mean?") + title
    return _note(entry, "term", name, front, title + _line("why", term.means) + also)


def _note(entry: Entry, kind: str, name: str, front: str, back: str, *marks: str) -> Note:
    heading = _line("aside", entry.title)
    tags = dict.fromkeys(f"srm::{each}" for each in (*_tags(entry), f"kind::{kind}", *marks))
    return Note(f"{kind}/{name}", heading + front, heading + back, tuple(tags))


def _tags(entry: Entry) -> Iterator[str]:
    yield from (f"topic::{entry.topic.id}", f"unit::{entry.unit.id}", f"skill::{entry.id}")
    if entry.outside:
        yield "outside"


def _block(block: Block) -> str:
    if isinstance(block, Text):
        return _line("aside", block.text)
    assert isinstance(block, Math | Equation)
    latex = block.latex if isinstance(block, Math) else equation_latex(block)
    return rf'<div class="math">\[{escaped(latex)}\]</div>'


def _line(style: str, text: str, label: str = "") -> str:
    # MathJax looks for \( in the page's text, but not across the edge of an element.
    words = escaped(prose(text)).replace("\\", "<span>\\</span>")
    return f'<p class="{style}">' + (f"<b>{label}</b> " if label else "") + f"{words}</p>"


def escaped(text: str) -> str:
    """Write a text so that neither HTML nor Anki takes any of it for markup."""
    return html.escape(_CONTROL.sub(" ", text), quote=False).translate(_ENTITIES)
