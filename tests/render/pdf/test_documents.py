import re

import pytest
import typst

from srmtutor.bank.catalog import BUILT_IN
from srmtutor.formula.tree import Node
from srmtutor.model.blocks import Bars, Equation, Item, Listing, Matrix, Table, Text, Tree
from srmtutor.model.problem import LETTERS
from srmtutor.render.pdf.compiler import compiler_for, pdf_of
from srmtutor.render.pdf.documents import paper_document, sheet_document
from srmtutor.study.exam.blueprint import assemble
from tests.drawn import BANK
from tests.render.pdf.pages import (
    faults_in,
    pages_of,
    paper_with,
    problem_with,
    right_edge,
    sheets_of,
)
from tests.skills import drawn

HOSTILE = r'#panic(1) $x$ *b* _i_ `r` <l> @r ] \ // /* #read("/")'


@pytest.mark.parametrize(("size", "half"), [("letter", 0), ("a4", 1)])
def test_a_draw_of_every_template_fits_its_page(size, half):
    templates = [each for name in BANK.entries for each in BANK.skill(name).templates]
    problems = [drawn(BANK, each.id, 1) for each in templates[half::2]]
    assert faults_in(paper_document("Worksheet", "K7M3XA", problems, size)) == []


def test_every_formula_fits_a_column_of_the_sheet():
    sheet = sheet_document(BANK, "a4")
    assert len(sheet["topics"]) >= 5
    assert faults_in(sheet) == []


@pytest.mark.parametrize(
    ("blocks", "kind"),
    [
        ([Listing("x" * 200)], "too wide"),
        ([Equation((Node("name", "x" * 200),))], "too wide"),
        ([Text("A line.")] * 60, "taller than a page"),
    ],
)
def test_what_cannot_fit_is_detected(blocks, kind):
    assert [fault["kind"] for fault in faults_in(paper_with(*blocks))] == [kind]


def compile_strictly(characters):
    """PDF/A refuses a character that has no glyph."""
    blocks = [
        block
        for each in characters
        for block in (Text(each), Listing(f"{each}\n{each}"), Equation((Node("name", f"x{each}"),)))
    ]
    return compiler_for(paper_with(*blocks)).compile(pdf_standards=["a-2b"], timestamp=0)


def test_every_character_of_the_bank_has_a_glyph_in_prose_listings_and_math():
    written = "".join(path.read_text(encoding="utf-8") for path in BUILT_IN.rglob("*.yaml"))
    characters = sorted(each for each in set(written) if not each.isascii())
    assert {"ℓ", "ŷ", "₀", "⁻", "β"} <= {*characters}
    assert compile_strictly(characters).startswith(b"%PDF")
    with pytest.raises(typst.TypstError, match="could not be displayed"):
        compile_strictly("漢")


def test_text_that_looks_like_typst_is_printed_as_it_is():
    problem = problem_with(
        Text(HOSTILE),
        Item("#x", (Text(HOSTILE),)),
        Table(((HOSTILE,), ("1",))),
        Listing(HOSTILE),
        Tree(HOSTILE),
        Bars(HOSTILE, ("#a",), (1.0,)),
        Equation((Node("name", HOSTILE),)),
        Matrix("#m", (("#panic()", "$"),)),
        meaning=HOSTILE,
    )
    first, *_, last = pages_of(pdf_of(paper_document("#panic()", "K7M3XA", [problem], "a4")))
    assert first.startswith("#panic()")
    assert (first.count(HOSTILE), last.count(HOSTILE)) == (6, 1)


@pytest.mark.parametrize(("size", "width"), [("letter", 612), ("a4", 595)])
def test_an_exam_keeps_questions_whole_and_answers_on_pages_of_their_own(size, width):
    problems = assemble(BANK, 3, 12)
    pdf = pdf_of(paper_document("Mock exam", "K7M3XA", problems, size, minutes=72))
    cover, *pages = pages_of(pdf)
    assert "Paper K7M3XA 12 questions 1 hour 12 minutes" in cover
    tables = next(n for n, page in enumerate(pages) if page.startswith("Standard normal"))
    letters = ["".join(re.findall(r"(?<!\S)\(([A-E])\)", page)) for page in pages[:tables]]
    assert all(re.fullmatch("(ABCDE)+", each) for each in letters)
    assert len("".join(letters)) == 5 * len(problems)
    _, t_table, chi_square, key, solutions, *_ = pages[tables:]
    assert "1 3.078 6.314 12.706" in t_table
    assert "3.841" in chi_square
    listed = " ".join(f"{n}. {LETTERS[each.key]}" for n, each in enumerate(problems, 1))
    assert key.startswith(f"Answer key {listed} Exam SRM")
    assert solutions.startswith(f"Solutions 1. Answer {LETTERS[problems[0].key]}")
    assert {int(sheet.mediabox.width) for sheet in sheets_of(pdf)} == {width}
    assert width - 70 < right_edge(pdf) < width - 60


def test_a_short_solution_is_not_split_between_pages():
    problems = [drawn(BANK, "aic-from-loglik", seed) for seed in range(20)]
    pages = pages_of(pdf_of(paper_document("Worksheet", "K7M3XA", problems, "a4")))
    solutions = [page for page in pages if "The answer is" in page]
    assert len(solutions) > 2
    assert all(re.match(r"Solutions|\d+\. Answer", page) for page in solutions)


@pytest.mark.parametrize("across", [True, False])
def test_a_wide_table_goes_on_below_and_loses_no_cell(across):
    cells = [str(number) for number in range(7001, 7041)]
    pdf = pdf_of(paper_with(Table((("Year", *cells[:20]), ("Claims", *cells[20:])), across)))
    page = pages_of(pdf)[0]
    assert sorted(re.findall(r"70\d\d", page)) == cells
    assert page.count("Claims") == 2
    assert right_edge(pdf) < 535
