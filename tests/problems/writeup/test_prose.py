import pytest

from tests.skills import bank_with, drawn, write_skill

QUESTION = "Divide {a} by {b}."


@pytest.mark.parametrize(("b", "line"), [(4, "y = 30 + 4x"), (-4, "y = 30 - 4x")])
def test_a_signed_slot_writes_the_numbers_own_sign(tmp_path, b, line):
    bank = bank_with(write_skill(tmp_path, QUESTION, "y = {a} {b:+}x"))
    assert drawn(bank, "own-ratio", a=30, b=b).question[0].text == line


@pytest.mark.parametrize(("b", "shown"), [(4, "4.0"), (4.125, "4.125")])
def test_a_given_has_its_stated_decimals_or_all_that_the_key_uses(tmp_path, b, shown):
    bank = bank_with(write_skill(tmp_path, "integer(3, 19)", "decimal(3, 19, 1)"))
    assert drawn(bank, "own-ratio", a=30, b=b).question[0].text == f"Divide 30 by {shown}."
