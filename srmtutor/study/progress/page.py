"""A learner's progress as headed sections of blocks."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from srmtutor.model.blocks import Bars, Block, Item, Plot, Series, Table, Text
from srmtutor.render.wording import stopwatch
from srmtutor.study.learner.estimate import GUESS, LEVEL, Estimate
from srmtutor.study.progress.figures import Day, Mock, Progress, SkillProgress
from srmtutor.study.store.exams import SECONDS_A_QUESTION

MOST_MISTAKES = 9
_MOST_DAYS_SINGLY = 21
_MOST_WEEKS = 26
_MOST_MOCK_BARS = 10
_PERCENTS = (0.0, 25.0, 50.0, 75.0, 100.0)


def progress_sections(progress: Progress, today: date) -> Iterator[tuple[str, Sequence[Block]]]:
    if not (progress.attempts or progress.mocks):
        promise = (
            "Start with Today, on the home screen. This page will then show your expected exam"
            " score, your mastery of each topic and skill, your accuracy and pace, your mock exams,"
            " and the mistakes that you make most."
        )
        yield "No answers yet", [Text(promise)]
        return
    basis = f"{score_basis(progress.estimate)} Answers so far: {progress.attempts:,}."
    yield score_headline(progress.estimate), [Text(basis)]
    yield "Mastery by topic", [_topics(progress)]
    yield "Pace", [_pace(progress.seconds_a_question)]
    yield "Your most frequent mistakes: press a number to drill one", _mistakes(progress)
    yield "Accuracy over time", [_accuracy(progress.days, today)]
    yield "Mock exams", [_mocks(progress.mocks)]
    for topic in progress.topics:
        yield f"Mastery by skill: {topic.title}", list(_skills(topic.skills, today))


def score_headline(score: Estimate) -> str:
    interval = f"{LEVEL:.0%} interval {score.low:.0%} to {score.high:.0%}"
    return f"Expected exam score: {score.expected:.0%} ({interval})"


def score_basis(score: Estimate) -> str:
    """Why an early score is close to a guesser's, and its interval so narrow."""
    if math.isclose(score.tried, 1):
        return "For an exam sat today. You have tried every skill on it."
    # Neither share is rounded away to nothing.
    tried = min(max(round(100 * score.tried), score.tried > 0), 99)
    return (
        f"For an exam sat today. You have tried {tried:d}% of the exam. The other {100 - tried}%"
        f" counts as blind guessing, which scores {GUESS:.0%}, even if you already know it."
        " The interval allows only for the part that you have tried."
    )


def _shares(rows: Sequence[tuple[str, float, str]], whole: str) -> Bars:
    """Bars are scaled to the longest, so a last one of 100% sets the scale."""
    labels, values, captions = zip(*rows, (whole, 1.0, "100%"), strict=True)
    return Bars("", labels, values, captions)


def _topics(progress: Progress) -> Bars:
    rows = [(each.title, each.mastery, f"{each.mastery:.0%}") for each in progress.topics]
    return _shares(rows, "(full mastery)")


def _pace(seconds: float | None) -> Block:
    if not seconds:
        return Text("No answer has been timed yet. The exam allows six minutes a question.")
    both = (seconds, float(SECONDS_A_QUESTION))
    captions = tuple(f"{stopwatch(round(each))} a question" for each in both)
    return Bars("", ("You, lately", "The exam allows"), both, captions)


def _mistakes(progress: Progress) -> list[Block]:
    return [
        Item(f"[{number}]", (Text(f"{each.times}× in {each.skill_title}. {each.say}"),))
        for number, each in enumerate(progress.mistakes[:MOST_MISTAKES], 1)
    ] or [Text("None yet. A wrong answer that shows what went wrong is counted here.")]


def _accuracy(days: Sequence[Day], today: date) -> Block:
    """By the day at first, and then by the week, since one day's few answers are mostly luck."""
    span = (today - days[0].day).days if days else 0
    unit, length = ("Days", 1) if span <= _MOST_DAYS_SINGLY else ("Weeks", 7)
    right: Counter[int] = Counter()
    asked: Counter[int] = Counter()
    for each in days:
        period = -((today - each.day).days // length)
        right[period] += each.correct
        asked[period] += each.attempts
    periods = sorted(asked)[-_MOST_WEEKS:]
    if len(periods) < 2:
        so_far = f"{right.total()} of {asked.total()} right so far."
        return Text(f"{so_far} The chart starts once there is more than one point for it.")
    shares = tuple(100 * right[each] / asked[each] for each in periods)
    step = math.ceil((max(periods[-1], 0) - periods[0]) / 7)
    ticks = tuple(map(float, reversed(range(0, periods[0] - step, -step))))
    line = Series(tuple(map(float, periods)), shares, "connected")
    return Plot(f"{unit} (0 is now)", "% right", (line,), x_ticks=ticks, y_ticks=_PERCENTS)


def _mocks(mocks: Sequence[Mock]) -> Block:
    rows = [
        (f"{it.day.day} {it.day:%b}", share, f"{share:.0%}, {it.correct} of {it.questions}")
        for it in mocks[-_MOST_MOCK_BARS:]
        for share in [it.correct / it.questions]
    ]
    return _shares(rows, "(all right)") if rows else Text("You have not sat one yet.")


def _skills(skills: Sequence[SkillProgress], today: date) -> Iterator[Block]:
    rows = [
        (each.title, f"{each.mastery:.0%}", str(each.attempts), _when(each.due, today))
        for each in skills
        if each.due
    ]
    if rows:
        yield Table((("Skill", "Mastery", "Answers", "Review"), *rows))
    if untried := len(skills) - len(rows):
        yield Text(f"Not tried yet: {untried} of {len(skills)}.")


def _when(due: date, today: date) -> str:
    return "due" if due <= today else f"{due.day} {due:%b}"
