import pytest

from srmtutor.audit.fingerprint import fingerprint
from tests.drawn import BANK
from tests.skills import SKILL, bank_with, write_skill

QUESTION = "question: Divide {a} by {b}."
LET = "    let: {top: a + 1}\n    question: Divide {top} by {b}."
TABLE = "question: [{table: {Top: '[a]', Bottom: '[b]'}}]"
CASES = (
    "cases: [{words: {verb: Divide}}, {words: {verb: Split}}]\n    question: '{verb} {a} by {b}.'"
)


def fingerprint_with(folder, *changes):
    return fingerprint(bank_with(write_skill(folder, *changes)).item("own-ratio"))


@pytest.mark.parametrize(
    ("start", "old", "new"),
    [
        ((), "{a} by {b}", "{b} by {a}"),
        ((), "Divide {a}", "Multiply {a}"),
        ((), "Divide {a} by {b}.", "''"),
        ((), "by {b}", "by {b + 1}"),
        ((), "decimals: 3", "decimals: 3, percent: true"),
        ((), "decimals: 3", "decimals: 3, label: Product"),
        ((QUESTION, TABLE), "'[a]', Bottom: '[b]'", "'[b]', Bottom: '[a]'"),
        ((QUESTION, CASES), "Split", "Multiply"),
        (("    " + QUESTION, LET), "a + 1", "a + 2"),
        (("decimals: 3", "options: [Low, High]"), "High", "Higher"),
        (("integer(3, 19)", "choice(['two', 'ten'])"), "ten", "six"),
        ((QUESTION, "question: [{listing: 'x  y'}]"), "x  y", "x y"),
    ],
)
def test_a_change_to_what_is_shown_changes_the_fingerprint(tmp_path, start, old, new):
    assert fingerprint_with(tmp_path, *start) != fingerprint_with(tmp_path, *start, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("integer(20, 90)", "integer(30, 99)"),
        ("say: Divide.", "say: Take the ratio.\n        hint: Which is on top?"),
        ("Upside down.", "The wrong way up."),
        ("decimals: 3", "decimals: 4, range: [0, null]"),
        (QUESTION, "question:\n      - >-\n        Divide { a }\n        by {b}."),
        (QUESTION, f"require: [a > b]\n    {QUESTION}"),
    ],
)
def test_solutions_ranges_and_layout_leave_the_fingerprint_alone(tmp_path, old, new):
    assert old in SKILL
    assert fingerprint_with(tmp_path) == fingerprint_with(tmp_path, old, new)


def test_swapping_the_two_sums_of_a_partial_f_test_changes_its_fingerprint(tmp_path):
    source = BANK.entries["f-test-partial"].path.read_text(encoding="utf-8")
    sentence = "{%s}. With {q} of the predictors removed, it is {%s}."
    swapped = source.replace(sentence % ("full", "reduced"), sentence % ("reduced", "full"))
    path = tmp_path / "f-test-partial.yaml"
    path.write_text(f"replaces: f-test-partial\n{swapped}", encoding="utf-8")
    name = "partial-f-from-sums"
    assert fingerprint(bank_with(path).item(name)) != fingerprint(BANK.item(name))
