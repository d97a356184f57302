import shutil

import pytest

from srmtutor.audit.faults import skill_faults
from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.problems.codes import recipe_of
from srmtutor.problems.draw import draw
from tests.skills import bank_with, write_skill

HEADING = "  - id: own-ratio\n"


@pytest.mark.parametrize(
    "listed", [" [old-one, old-ratio]", "\n      - old-one\n      - old-ratio"]
)
def test_a_merged_id_leads_to_its_successor_in_a_file_not_yet_parsed(tmp_path, listed):
    shutil.copy(BUILT_IN / "syllabus.yaml", tmp_path)
    (tmp_path / "linear-models").mkdir()
    path = write_skill(tmp_path, HEADING, f"{HEADING}    formerly:{listed}\n")
    path.rename(tmp_path / "linear-models" / "vif.yaml")
    bank = Bank(tmp_path)
    assert draw(bank, recipe_of(bank, "old-ratio:7")).code.startswith("own-ratio:7@")


def test_a_former_id_that_is_still_in_use_is_a_fault(tmp_path):
    bank = bank_with(write_skill(tmp_path, HEADING, f"{HEADING}    formerly: [adjusted-r2]\n"))
    (fault,) = skill_faults(bank, bank.entries["own-skill"], 1)
    assert fault.cause == "The id 'adjusted-r2' is already taken"
