"""The deck, as Anki's own library imports and shows it."""

import html
import json
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from srmtutor.study.printing.deck import write_deck
from srmtutor.study.printing.order import Order
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import save_edit
from tests.skills import bank_with, write_skill

anki = pytest.importorskip("anki.collection")

MONDAY = datetime(2026, 1, 5, tzinfo=UTC)
SHEET = ("say: Divide.", "say: Divide.\n        sheet: The ratio of a to b")
LESSON = """\
pages:
  - title: Ratios
    body: A quotient is what dividing gives.
    defines: [{term: quotient, means: What dividing gives.}]
"""


@pytest.fixture
def collection(tmp_path):
    with closing(anki.Collection(str(tmp_path / "phone.anki2"))) as opened:
        yield opened


@pytest.fixture
def import_deck(tmp_path, collection):
    """Writes the deck of a small skill with those changes, and imports it."""

    def import_deck(*changes, now=MONDAY):
        bank = bank_with(write_skill(tmp_path, *SHEET, *changes))
        (tmp_path / "own-skill.lesson.yaml").write_text(LESSON, encoding="utf-8")
        order = Order(("own-skill",), tmp_path / "deck.apkg", replace=True)
        with closing(Store()) as store:
            written = write_deck(store, bank, order, now, lambda *_: None)
        collection.import_anki_package(anki.ImportAnkiPackageRequest(package_path=str(order.file)))
        return written

    return import_deck


def card_of(collection, kind):
    (found,) = collection.find_cards(f"tag:srm::kind::{kind}")
    return collection.get_card(found)


def seen(side):
    return html.unescape(re.sub("<[^>]*>", "", side.partition("</style>")[2].replace("</p>", "\n")))


def test_a_term_a_formula_and_a_fact_arrive_with_their_tags(collection, import_deck):
    assert import_deck() == collection.card_count() == 3
    tagged = "tag:srm::topic::own tag:srm::unit::own tag:srm::skill::own-skill"
    assert len(collection.find_cards(f'"deck:Exam SRM" {tagged}')) == 3
    term, formula = card_of(collection, "term"), card_of(collection, "formula")
    assert "What dividing gives." in seen(term.answer())
    assert "What dividing gives." not in seen(term.question())
    assert r"\[\text{ratio} = \frac{a}{b}\]" in seen(formula.answer())


def test_a_formula_with_notation_is_shown_in_it(collection, import_deck):
    import_deck("formula: a/b", "formula: a/b\n        notation: q < \\frac{a}{b}")
    assert r"\[q < \frac{a}{b}\]" in seen(card_of(collection, "formula").answer())


@pytest.mark.parametrize("fact", ["own-fact", "own-half", "own-two", "own-four"])
def test_a_false_statement_is_never_shown_unmarked(collection, import_deck, fact):
    import_deck("id: own-fact", f"id: {fact}")
    card = card_of(collection, "fact")
    front, back = seen(card.question()), seen(card.answer())
    true, false = (re.search(rf"(\w)\. Half of four is {x}", front)[1] for x in ("two", "six"))
    assert "One of these is false." in front
    assert f"{true} is true. Half of four is two." in back
    assert [line for line in back.splitlines() if "six" in line] == [
        f"{false} is false: Half of four is six."
    ]


def test_a_newer_deck_rewords_a_card_and_keeps_its_schedule(collection, import_deck):
    import_deck()
    card = card_of(collection, "fact")
    card.start_timer()
    collection.sched.answerCard(card, 4)
    studied = card_of(collection, "fact")
    import_deck("four is two.", "four is exactly two.", now=MONDAY + timedelta(days=7))
    updated = card_of(collection, "fact")
    assert collection.card_count() == 3
    assert "is true. Half of four is exactly two." in seen(updated.answer())
    assert (updated.id, updated.due, updated.ivl) == (studied.id, studied.due, studied.ivl)
    assert (updated.reps, updated.ivl > 0) == (1, True)
    assert [each.name for each in collection.models.all_names_and_ids() if "srm" in each.name] == [
        "srmtutor"
    ]


def test_text_that_looks_like_markup_is_shown_as_it_is(collection, import_deck):
    hostile = r"<img src=x> &amp; [sound:a.mp3] [latex]x[/latex] {{Back}} \(x\)"
    import_deck("Two twos are four.", json.dumps(hostile))
    card = card_of(collection, "fact")
    assert hostile in seen(card.answer())
    assert card.answer_av_tags() == []
    assert "\\(" not in card.answer()


def test_a_suspended_fact_is_left_out(collection, import_deck):
    with closing(Store()) as store, store.transaction():
        save_edit(store, "suspension", "own-fact", "It looks wrong.", MONDAY)
    assert import_deck() == 2
    assert not collection.find_cards("tag:srm::kind::fact")
