from srmtutor.audit.far.faults import far_faults
from tests.skills import bank_with, write_skill

DIVISOR = "b: integer(3, 19)"


def causes(folder, *changes):
    bank = bank_with(write_skill(folder, *changes))
    return [fault.cause for fault in far_faults(bank, bank.item("own-ratio"))]


def test_a_technical_error_is_reported_with_a_code_that_shows_it(tmp_path):
    (cause,) = causes(tmp_path)
    assert "no limit or 'valid' rule" in cause
    assert "own-ratio:0:a=" in cause
    assert ":b=0" in cause


def test_a_limit_that_keeps_the_error_out_mends_it(tmp_path):
    assert causes(tmp_path, DIVISOR, f"{DIVISOR} | the divisor | above 0") == []


def test_one_with_a_plural_is_reported_unless_the_slot_agrees(tmp_path):
    limited = (DIVISOR, f"{DIVISOR} | the divisor | above 0", "by {b}.")
    assert "'1 steps'" in causes(tmp_path, *limited, "by {b} steps.")[0]
    assert causes(tmp_path, *limited, "by {b} {b|step|steps}.") == []


def test_far_solutions_and_refusals_are_printed_for_reading(run, tmp_path):
    path = write_skill(tmp_path, DIVISOR, f"{DIVISOR} | the divisor | above 0")
    status, out, _ = run("check --far", path)
    assert status == 0
    assert "=== own-ratio, with tiny numbers" in out
    assert "The answer is" in out
