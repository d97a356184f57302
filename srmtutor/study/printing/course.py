"""Typesetting the course, whole or in brief."""

from collections.abc import Sequence

from srmtutor.bank.catalog import Bank
from srmtutor.course.book import chosen_lessons, gather_book
from srmtutor.course.outline import Heading
from srmtutor.model.book import Book
from srmtutor.render.pdf.book import book_document, summary_document
from srmtutor.render.pdf.compiler import Data, long_pdf_of
from srmtutor.render.pdf.documents import PageSize
from srmtutor.study.practice.scope import scope_of
from srmtutor.study.printing.order import OnProgress


def book_pdf(bank: Bank, names: Sequence[str], size: PageSize, progress: OnProgress) -> bytes:
    """Typeset the lessons that are named, or all of them, with their exercises."""
    book = _gathered(bank, chosen_lessons(bank, names), progress, exercises=True)
    return _typeset(book_document(bank, book, size), progress)


def summary_pdf(bank: Bank, names: Sequence[str], size: PageSize, progress: OnProgress) -> bytes:
    """Typeset the summary, which has a skill from outside the readings only if it is named."""
    skills = scope_of(bank, names).skills
    headings = [each for each in chosen_lessons(bank, names) if each.skill in (None, *skills)]
    book = _gathered(bank, headings, progress, exercises=False)
    return _typeset(summary_document(bank, book, size), progress)


def _gathered(
    bank: Bank, headings: Sequence[Heading], progress: OnProgress, *, exercises: bool
) -> Book:
    def on_lesson(done: int) -> None:
        progress("Working out the lessons", f"{done} of {len(headings)}")

    return gather_book(bank, headings, on_lesson, exercises=exercises)


def _typeset(document: Data, progress: OnProgress) -> bytes:
    return long_pdf_of(document, lambda seconds: progress("Typesetting", f"{seconds:.0f} s so far"))
