import pytest

from srmtutor.audit.faults import faults_across_facts, skill_faults
from tests.skills import bank_with, write_skill


def faults(path):
    bank = bank_with(path)
    return [str(fault) for fault in skill_faults(bank, bank.entries["own-skill"], 40)]


def test_a_sound_skill_has_no_faults(tmp_path):
    assert faults(write_skill(tmp_path)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("by {b}.", "by it.", ":7: The steps use 'b', but the question does not show it"),
        ("integer(3, 19)", "uniform(3, 19)", ":7: The steps use 'b', so round it"),
        (
            "formula: a/b\n",
            "formula: a/b\n        also: a/b + 1\n",
            ":13: This 'also' does not equal",
        ),
        ("formula: b/a", "formula: a*(1/b)", ":14: This mistake never leads to a wrong answer"),
        ("formula: b/a", "formula: a/b + 0.001", "lands too near the key"),
        ("    question:", "    require: [a > 100]\n    question:", "found no numbers in 400 tries"),
        ("    question:", "    require: [a > 88]\n    question:", "draws are refused"),
        ("decimals: 3}", "decimals: 3, range: [0, ratio]}", "The key is E in 40 of 40 draws"),
        (
            "formula: a/b\n",
            "formula: (a/b + 99.5123)^2 - 99.5123^2 - 198*a/b - (a/b)^2\n",
            "typically over 5%",
        ),
        ("id: own-ratio", "id: adjusted-r2", "'adjusted-r2' is already taken"),
        ("is six.", "is six, as any child can tell you.", "differ too much in length"),
        ("is six.", "is two.", "repeats a statement"),
        ("Divide {a} by {b}.", "\n      - listing: '{a} {b} " + "x" * 80 + "'", "wider than 78"),
    ],
)
def test_each_broken_rule_is_reported(tmp_path, old, new, fault):
    assert fault in "\n".join(faults(write_skill(tmp_path, old, new)))


def test_facts_whose_wording_tells_true_from_false_are_reported(tmp_path):
    facts = "".join(
        f"  - {{id: own-{n}, right: It may be {n}., wrong: It is always {n}., why: So.}}\n"
        for n in range(200)
    )
    bank = bank_with(write_skill(tmp_path, "facts:\n", f"facts:\n{facts}"))
    found = "\n".join(map(str, faults_across_facts(bank, [bank.entries["own-skill"]])))
    assert all(look in found for look in ("longer twin", "absolute word", "hedging word"))
