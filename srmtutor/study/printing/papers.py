"""Writing a paper, the formula sheet or the course to a PDF file."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import Problem
from srmtutor.problems.draw import draw
from srmtutor.render.pdf.compiler import pdf_of, require_typst
from srmtutor.render.pdf.documents import paper_document, sheet_document
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import FULL_LENGTH, exam_notice
from srmtutor.study.levels import LEVELS, SECONDS_A_QUESTION
from srmtutor.study.practice.drill import drill_for_anyone
from srmtutor.study.practice.quiz import DEFAULT_LENGTH
from srmtutor.study.practice.scope import scope_of
from srmtutor.study.printing.course import book_pdf, summary_pdf
from srmtutor.study.printing.misses import missed_problems
from srmtutor.study.printing.order import OnProgress, Order, check_path, write_order
from srmtutor.study.records import Exam
from srmtutor.study.store import exams
from srmtutor.study.store.connection import Store
from srmtutor.study.store.suspensions import suspended
from srmtutor.study.store.tracker import Tracker

EXAM = "exam"
MISSED = "missed"
FORMULAS = "formulas"
BOOK = "book"
SUMMARY = "summary"
KINDS = (EXAM, MISSED, FORMULAS, BOOK, SUMMARY)
PDF_SUFFIX = ".pdf"
MOST_QUESTIONS = 200
WITHOUT_QUESTIONS = {FORMULAS: "formula sheet", BOOK: "book", SUMMARY: "summary"}


def print_order(
    store: Store, bank: Bank, order: Order, now: datetime, progress: OnProgress
) -> Exam | None:
    """Write the PDF. A paper is stored, and returned, only if its file is written."""
    require_typst()
    kind = _kind(order)
    check_path(order, PDF_SUFFIX)
    if kind == FORMULAS:
        write_order(order, PDF_SUFFIX, pdf_of(sheet_document(bank, order.size)))
        return None
    if kind in (BOOK, SUMMARY):
        typeset = book_pdf if kind == BOOK else summary_pdf
        write_order(order, PDF_SUFFIX, typeset(bank, order.what[1:], order.size, progress))
        return None
    title, problems = _problems(store, bank, order, kind, now)
    paper = exams.new_exam(title, problems, now, mock=kind == EXAM)
    if paper.mock:
        paper = replace(paper, level=order.level or "exam")
    document = paper_document(
        title,
        paper.id,
        problems,
        order.size,
        minutes=SECONDS_A_QUESTION * len(problems) // 60 if paper.mock else None,
        notice=exam_notice(bank, order.count or FULL_LENGTH, len(problems)) if paper.mock else "",
    )
    pdf = pdf_of(document)
    with store.transaction():
        exams.save_exam(store, paper, problems)
        write_order(order, PDF_SUFFIX, pdf)
    return paper


def _kind(order: Order) -> str | None:
    """Return which of KINDS the order asks for, or None for a worksheet."""
    kind = next((name.lower() for name in order.what if name.lower() in KINDS), None)
    if kind in (BOOK, SUMMARY):
        if order.what[0].lower() != kind:
            raise TutorError(f"Put {kind!r} first, and any names after it.")
    elif kind and len(order.what) > 1:
        raise TutorError(f"Print {kind!r} by itself, with no other name.")
    if order.level and kind != EXAM:
        raise TutorError("Only a mock exam has a level.")
    if order.count is not None and kind in WITHOUT_QUESTIONS:
        raise TutorError(f"The {WITHOUT_QUESTIONS[kind]} has no questions to count.")
    if order.count is not None and not 1 <= order.count <= MOST_QUESTIONS:
        raise TutorError(f"A paper has from 1 to {MOST_QUESTIONS} questions.")
    return kind


def _problems(
    store: Store, bank: Bank, order: Order, kind: str | None, now: datetime
) -> tuple[str, Sequence[Problem]]:
    if kind == EXAM:
        level = order.level or "exam"
        return LEVELS[level].title, sitting.mock_problems(
            store, bank, order.seed, order.count or FULL_LENGTH, level
        )
    if kind == MISSED:
        missed = missed_problems(
            store, Tracker(store, bank).knowledge(now), order.count or FULL_LENGTH
        )
        if lettered := [problem for problem in missed if problem.key is not None]:
            return "Missed problems", lettered
        raise TutorError("You have no missed problems to print.")
    recipes = drill_for_anyone(bank, scope_of(bank, order.what), order.seed, suspended(store))
    problems = [draw(bank, recipe) for recipe in islice(recipes, order.count or DEFAULT_LENGTH)]
    for titles in ({p.skill_title for p in problems}, {p.topic_title for p in problems}):
        if len(titles) == 1:
            return f"Worksheet: {titles.pop()}", problems
    return "Worksheet", problems
