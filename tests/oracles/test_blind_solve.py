from click.testing import CliRunner

from scripts import blind_solve
from srmtutor.audit.fingerprint import fingerprint
from tests.drawn import BANK


def run(*words):
    return CliRunner().invoke(blind_solve.main, words)


def test_the_blind_view_has_every_situation_and_no_reason():
    shown = " ".join(run("show", "kmeans-what-to-do").output.split())
    for case in BANK.item("kmeans-what-to-do").cases:
        assert next(iter(case.question)).text.written in shown
        assert case.steps[-1].say.written not in shown


def test_the_blind_view_names_the_givens_and_offers_no_choices_for_a_number():
    shown = run("show", "partial-f-from-sums").output
    assert "seen.given.reduced = " in shown
    assert "A)" not in shown


def test_a_stamp_replaces_the_old_one_and_leaves_other_oracles_alone():
    template = BANK.item("partial-f-from-sums")
    other = '@solved("11111111")\ndef partial_f_from_sums_too(seen): ...\n'
    mine = "@within_tolerance\ndef partial_f_from_sums(seen): ...\n"
    start = blind_solve.STAMP_IMPORT + other
    expected = f'{start}@solved("{fingerprint(template)}")\n{mine}'
    assert blind_solve.stamped(f'{start}@solved("00000000")\n{mine}', template) == expected
    assert blind_solve.stamped(other + mine, template) == expected


def test_only_named_templates_are_stamped():
    for names in ((), ("f-test-partial",), ("partial-f-from-sums",) * 26):
        assert run("stamp", *names).exit_code != 0
