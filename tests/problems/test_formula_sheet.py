import re

from srmtutor.formula.tree import inline
from srmtutor.model.blocks import Equation
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK
from tests.skills import bank_with, write_skill

STEPS = """\
      - {name: best, say: So., formula: a + b}
      - {name: df, say: So., formula: b - 1}
      - {name: w, say: So., formula: best*df, sheet: The weight, where: [df]}
    answer:"""


def test_an_entry_defines_only_the_steps_that_it_names(tmp_path):
    skill = bank_with(write_skill(tmp_path, "    answer:", STEPS)).skill("own-skill")
    (entry,) = sheet_formulas(skill)
    assert entry.title == "The weight"
    assert block_text(entry.blocks) == "  w = best⋅df\n\nwhere\n  df = b - 1"


def test_no_formula_on_the_sheet_is_spelled_with_a_function_or_a_label_for_a_symbol():
    worded = re.compile(r"mean\(|\b(Upper|Lower|Largest|Smallest|Slope|Percent|Change|Full)\b")
    sides = [
        inline(side)
        for skill in BANK.entries
        for formula in sheet_formulas(BANK.skill(skill))
        for block in formula.blocks
        if isinstance(block, Equation)
        for side in block.sides
    ]
    assert sides
    assert not list(filter(worded.search, sides))
