import shutil

import pytest

from srmtutor.audit.faults import skill_faults
from srmtutor.bank import catalog
from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.bank.source import BankError
from srmtutor.budget import budget

FAULTY = """
reading: ISL 3.3.3
lesson: A lesson.
templates:
  - id: vif-faulty
    given: {a: "1"}
    question: Double {a}.
    steps: [{name: b, say: Double it., formula: 2 * missing}]
    answer: {value: b, decimals: 0}
"""


@pytest.fixture
def faulty_root(tmp_path):
    shutil.copy(BUILT_IN / "syllabus.yaml", tmp_path)
    shutil.copy(BUILT_IN / "settings.yaml", tmp_path)
    (tmp_path / "linear-models").mkdir()
    (tmp_path / "linear-models" / "vif.yaml").write_text(FAULTY, "utf-8")
    return tmp_path


def test_a_fault_in_any_other_bank_refuses_the_skill_at_once(faulty_root):
    with pytest.raises(BankError, match="'missing' is not defined"):
        Bank(faulty_root).skill("vif")


def test_check_finds_a_fault_in_a_built_in_case_that_nothing_has_used(faulty_root, monkeypatch):
    monkeypatch.setattr(catalog, "BUILT_IN", faulty_root)
    bank = Bank(faulty_root)
    assert [each.id for each in bank.skill("vif").templates] == ["vif-faulty"]
    (fault,) = skill_faults(bank, bank.entries["vif"], draws=1)
    assert "'missing' is not defined" in fault.cause


def test_building_a_case_spends_none_of_the_budget_of_what_first_uses_it():
    template = Bank().skill("vif").templates[0]
    with budget(1):
        assert template.cases[0].steps
