"""Running a sitting on standard input and output, with the app's own rules and records."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from srmtutor.cli.voices import Voice
from srmtutor.course.lessons import load_lesson
from srmtutor.course.text import lesson_text
from srmtutor.model.blocks import Text
from srmtutor.render.pages import summary_blocks
from srmtutor.render.terminal.text import block_text
from srmtutor.study.learner.estimate import Estimate, estimate_score
from srmtutor.study.practice.activities import Recite, Teach
from srmtutor.study.practice.card_round import CardRound
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz
from srmtutor.study.progress.findings import checkup_sections
from srmtutor.study.progress.page import Section, score_headline
from srmtutor.study.reading.bookmarks import lessons_to_read
from srmtutor.study.records import Rating
from srmtutor.study.store.history import record_reading

_RATINGS = {str(number): rating for number, rating in enumerate(get_args(Rating), 1)}
_WORDS_TO_STOP = ("q", "quit", "exit")
_LETTER_OF_A_RULING = {"t": "A", "true": "A", "f": "B", "false": "B"}


def run_on_lines(quiz: Quiz, voice: Voice) -> None:
    """Run a quiz to its end, or to the end of the input. Each answer is saved as it is given."""
    with suppress(EOFError):
        while activity := quiz.advance():
            if isinstance(activity, Question):
                _ask(quiz, activity, voice)
            elif isinstance(activity, Teach):
                _teach(quiz, activity, voice)
            else:
                _recite(quiz, activity, voice)
    if quiz.rules.feedback_at_end:
        _go_over(quiz, voice)
    score = estimate_score(quiz.logbook.knowledge(quiz.bank))
    voice.conclude(_closing(quiz, score), score)


def _read() -> str:
    """Read a line. One that asks to stop is the end of the input."""
    line = sys.stdin.readline()
    if not line or line.strip().lower() in _WORDS_TO_STOP:
        raise EOFError
    return line.strip()


def _read_answer(question: Question) -> str:
    """Read an answer. A single statement also takes T or F, as it does in the app."""
    typed = _read()
    if question.is_statement:
        return _LETTER_OF_A_RULING.get(typed.lower(), typed)
    return typed


def _ask(quiz: Quiz, question: Question, voice: Voice) -> None:
    if not voice.pauses:
        # A program answers each question whole, and sees its choices.
        question.walkthrough = None
        question.by_letter = bool(question.problem.choices)
    voice.pose(question, len(quiz.questions))
    while not question.answered:
        voice.ask(question, len(quiz.questions))
        verdict = quiz.submit(_read_answer(question))
        if not (question.answered and quiz.rules.feedback_at_end):
            voice.judge(question, verdict)


def _teach(quiz: Quiz, activity: Teach, voice: Voice) -> None:
    bank, logbook = quiz.bank, quiz.logbook
    if activity.summary_only:
        text = block_text(summary_blocks(bank.skill(activity.skill)))
    else:
        names = lessons_to_read(logbook, bank, activity)
        text = "\n\n".join(lesson_text(bank, load_lesson(bank, name)) for name in names)
    started = logbook.now()
    voice.teach(activity, text)
    if voice.pauses:
        _read()
    now = logbook.now()
    seconds = (now - started).total_seconds()
    record_reading(
        logbook.store, activity.skill, now, seconds=seconds, summary_only=activity.summary_only
    )


def _recite(quiz: Quiz, activity: Recite, voice: Voice) -> None:
    cards = CardRound(activity.cards, quiz.logbook)
    while card := cards.card:
        voice.show_card(card)
        if voice.pauses:
            _read()
        voice.ask_rating(card)
        while (rating := _RATINGS.get(_read())) is None:
            voice.ask_rating(card)
        cards.rate(rating)


def _go_over(quiz: Quiz, voice: Voice) -> None:
    """Give the verdicts that were held back. A person is shown only the misses."""
    for number, question in enumerate(quiz.questions, 1):
        answered = question.answered
        if answered and answered.verdict and not (voice.pauses and answered.correct):
            voice.pose(question, number)
            voice.judge(question, answered.verdict)


def _closing(quiz: Quiz, score: Estimate) -> Iterator[Section]:
    if quiz.rules.purpose == "checkup":
        yield from checkup_sections(quiz.bank, quiz.logbook)
        return
    right, wrong = quiz.tally()
    lines = [f"{right} of {right + wrong} right."] if right or wrong else []
    if score.enough:
        lines.append(f"{score_headline(score)}.")
    yield "That is all.", list(map(Text, lines))
