import json
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from srmtutor import TutorError
from srmtutor.course.book import chosen_lessons, gather_book
from srmtutor.render.pdf.book import book_document, summary_document
from srmtutor.render.pdf.compiler import long_pdf_of, pdf_of
from tests.drawn import BANK
from tests.render.pdf.pages import faults_in, pages_of, paper_with
from tests.skills import bank_with, write_skill

HOSTILE = r'#panic(1) $x$ *b* <l> @r ] \ // #read("/")'
LESSON = """\
pages:
  - title: TEXT
    defines: [{term: quotient, means: TEXT}]
    body:
      - TEXT
      - {trap: TEXT, tempts: TEXT, truth: TEXT}
      - {plot: [{x: "[1, 2]", y: "[1, 2]"}], x_label: x, y_label: y, caption: TEXT}
  - example: own-ratio
  - check: {ask: Which is even?, right: Four, wrong: [Five], why: Two divides it.}
"""


@pytest.fixture(scope="module")
def own_book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("skills")
    bank = bank_with(write_skill(folder))
    lesson = LESSON.replace("TEXT", json.dumps(HOSTILE))
    (folder / "own-skill.lesson.yaml").write_text(lesson, encoding="utf-8")
    return pdf_of(book_document(bank, gather_book(bank, chosen_lessons(bank, ["own"])), "a4"))


def test_a_lessons_text_is_printed_as_it_is_wherever_it_stands(own_book):
    text = "".join("".join(pages_of(own_book)).split())
    assert text.count("".join(HOSTILE.split())) == LESSON.count("TEXT")


def test_an_answer_is_at_the_back_on_the_page_that_its_exercise_names(own_book):
    pages = pages_of(own_book)
    (asked,) = (page for page in pages if "Which is even?" in page)
    answered = pages[int(re.search(r"Answer on page (\d+)", asked)[1]) - 1]
    letter = re.search(r"\((\w)\) Four", asked)[1]
    assert f"Two divides it. The answer is {letter}: Four." in answered
    assert "Two divides it." not in asked


def test_the_bookmarks_and_the_glossary_lead_to_the_right_pages(own_book):
    reader, pages = PdfReader(BytesIO(own_book)), pages_of(own_book)
    contents, unit, (lesson, answers), glossary = reader.outline
    assert (contents.title, glossary.title) == ("Contents", "Glossary")
    assert unit.title.endswith("Your own skills")
    assert "Two divides it." in pages[reader.get_destination_page_number(answers)]
    defined = reader.get_destination_page_number(lesson) + 1
    assert re.search(rf"quotient .{{1,60}} Page {defined}\.", " ".join(pages))


def test_every_summary_and_comparison_fits_its_page():
    book = gather_book(BANK, chosen_lessons(BANK, []), exercises=False)
    summary = summary_document(BANK, book, "a4")
    assert sum(len(each["comparisons"]) for each in summary["chapters"]) >= 15
    assert faults_in(summary) == []


def test_every_skill_of_a_unit_brings_its_opening_and_closing_and_one_skill_does_not():
    skills = [entry.id for entry in BANK.skills_under("least-squares")]
    whole = [each.id for each in chosen_lessons(BANK, [*reversed(skills), skills[0]])]
    assert whole == ["least-squares/opening", *skills, "least-squares/closing"]
    assert [each.id for each in chosen_lessons(BANK, skills[:1])] == skills[:1]


def test_long_typesetting_that_fails_gives_its_cause():
    with pytest.raises(TutorError, match=r"Typesetting stopped.*postcard"):
        long_pdf_of(paper_with(size="postcard"), lambda _: None)
