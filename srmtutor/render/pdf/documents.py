"""What goes into a printed paper and the formula sheet."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Skill
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render import pages
from srmtutor.render.exam_tables import chi_square_table, normal_table, t_table
from srmtutor.render.layout.typography import prose
from srmtutor.render.pdf.blocks import FIGURE_WIDTH, SMALL_FIGURE_WIDTH, blocks_data
from srmtutor.render.pdf.compiler import Data

PageSize = Literal["letter", "a4"]


def paper_document(
    title: str,
    name: str,
    problems: Sequence[Problem],
    size: PageSize,
    *,
    minutes: int | None = None,
    notice: str = "",
) -> Data:
    """Describe a paper whose id is `name`. `minutes` makes it a mock exam, cover and all."""
    tables = (normal_table, t_table, chi_square_table) if minutes else ()
    return {
        "kind": "paper",
        "size": size,
        "title": title,
        "id": name,
        "minutes": minutes,
        "notice": notice,
        "questions": [_question(problem) for problem in problems],
        "tables": [blocks_data(table()) for table in tables],
    }


def posed_data(problem: Problem) -> Data:
    """Describe a problem's question and its lettered choices."""
    table = pages.choice_table(problem, marker="({})")
    has_figures = not all(isinstance(choice.content, Text) for choice in problem.choices)
    return {
        "blocks": blocks_data(
            problem.question, SMALL_FIGURE_WIDTH if has_figures else FIGURE_WIDTH
        ),
        "choices": blocks_data((each.content for each in problem.choices), SMALL_FIGURE_WIDTH),
        "choice_table": blocks_data([table]) if table else None,
    }


def _question(problem: Problem) -> Data:
    assert problem.key is not None
    return posed_data(problem) | {
        "worked": problem.kind != "concept",
        "outside": problem.outside,
        "key": LETTERS[problem.key],
        "skill": prose(problem.skill_title),
        "code": problem.code,
        "solution": blocks_data(pages.solution_blocks(problem, letters=True)),
    }


def sheet_document(bank: Bank, size: PageSize) -> Data:
    """Describe the formula sheet by topic, leaving out the skills that have no formula."""
    topics = []
    for title, entries in groupby(bank.entries.values(), key=lambda entry: str(entry.topic.title)):
        if skills := [skill for entry in entries if (skill := _skill(bank, entry))["formulas"]]:
            topics.append({"title": title, "skills": skills})
    return {"kind": "sheet", "size": size, "title": "Formula sheet", "id": None, "topics": topics}


def _skill(bank: Bank, entry: Entry) -> Data:
    formulas = formulas_data(bank.skill(entry.id))
    return {"title": prose(entry.title), "outside": entry.outside, "formulas": formulas}


def formulas_data(skill: Skill) -> list[Data]:
    """Describe a skill's formulas, each with its title."""
    return [
        {"title": prose(formula.title), "blocks": blocks_data(formula.blocks)}
        for formula in sheet_formulas(skill)
    ]
