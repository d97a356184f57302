"""Writing facts, formulas and terms to an Anki deck."""

from collections.abc import Collection, Iterator
from datetime import datetime

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.course.glossary import load_glossary, spelling
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render.anki.notes import Note, fact_note, formula_note, term_note
from srmtutor.render.anki.package import package_of, require_genanki
from srmtutor.study.practice.scope import Scope, scope_of
from srmtutor.study.printing.order import OnProgress, Order, check_path, write_order
from srmtutor.study.store.connection import Store
from srmtutor.study.store.suspensions import suspended

DECK_SUFFIX = ".apkg"


def write_deck(store: Store, bank: Bank, order: Order, now: datetime, progress: OnProgress) -> int:
    """Write the deck in study order, less what is suspended, and return its number of cards."""
    require_genanki()
    check_path(order, DECK_SUFFIX)
    scope = scope_of(bank, order.what)
    left_out = suspended(store)
    entries = [entry for entry in bank.entries.values() if entry.id in scope.skills]
    notes: list[Note] = []
    for done, entry in enumerate(entries, 1):
        notes += _notes(bank, entry, scope, left_out)
        progress("Making cards", f"{done} of {len(entries)} skills")
    if not notes:
        raise TutorError("There is no fact, formula or term in this to make a card of.")
    write_order(order, DECK_SUFFIX, package_of(notes, now))
    return len(notes)


def _notes(bank: Bank, entry: Entry, scope: Scope, left_out: Collection[str]) -> Iterator[Note]:
    skill = bank.skill(entry.id)
    glossary = load_glossary(bank)
    terms = (term for term in glossary.terms if term.lesson == entry.id)
    for term in sorted(terms, key=lambda term: term.page):
        yield term_note(entry, term, "-".join(spelling(term.name)))
    for formula in sheet_formulas(skill):
        yield formula_note(entry, formula)
    for fact in skill.facts:
        if scope.allows(fact) and fact.id not in left_out:
            yield fact_note(entry, fact)
