"""A learner's progress as headed sections of blocks, with what to do next at the top."""

import math
from collections.abc import Iterator, Sequence
from datetime import date

from srmtutor.model.blocks import Bars, Block, Item, Plot, Series, Table, Text
from srmtutor.render.wording import counted, stopwatch
from srmtutor.study.learner.estimate import CONFIDENCE, Estimate
from srmtutor.study.levels import SECONDS_A_QUESTION
from srmtutor.study.progress.figures import Progress
from srmtutor.study.progress.standing import LEGEND, MARKS, UnitStanding, most_to_gain

UNITS_OFFERED = 3
MISTAKES_OFFERED = 6
NO_SCORE = "Too little evidence for an expected score"
WHY_NO_SCORE = (
    "A score needs answers from across the syllabus. The check-up gives enough in at most 25"
    " minutes, and so does a mock exam."
)
_MAP_NOTE = (
    "Each mark is a skill. The figures are how much of the unit you know. For skills that you have"
    " not tried, they go by your other answers."
)
_MOCKS_NOTE = "A blank counts as wrong in a mock exam. The expected score takes it that you guess."
_MOST_MOCK_BARS = 10
_PERCENTS = (20.0, 40.0, 60.0, 80.0, 100.0)

Section = tuple[str, Sequence[Block]]


def progress_sections(progress: Progress, today: date) -> Iterator[Section]:
    """Lay out the page. With too little evidence, nothing that is mostly assumption is shown."""
    if progress.estimate.enough:
        yield score_headline(progress.estimate), [Text(score_basis(progress))]
        yield "Most to gain: press a number to practice that unit", _next_units(progress)
    else:
        yield NO_SCORE, [Text(f"{WHY_NO_SCORE} Press c to take the check-up.")]
    if not (progress.attempts or progress.mocks):
        return
    yield "Your skills, by unit", list(_map(progress))
    if progress.estimate.enough:
        yield "What you know of each topic", [_topics(progress)]
        yield "Expected score over time", [_history(progress, today)]
    yield "Mock exams", list(_mocks(progress))
    yield "Pace", [_pace(progress.seconds_a_question)]
    yield "Your most frequent mistakes: press a number to drill one", _mistakes(progress)
    yield "Every skill", list(_skills(progress))


def numbered_drills(progress: Progress) -> dict[int, str]:
    """Give the id to practice for each number in brackets on the page."""
    units = most_to_gain(progress.units, UNITS_OFFERED) if progress.estimate.enough else []
    mistakes = enumerate(progress.mistakes[:MISTAKES_OFFERED], UNITS_OFFERED + 1)
    drills = {number: unit.id for number, unit in enumerate(units, 1)}
    return drills | {number: each.drill for number, each in mistakes}


def score_headline(score: Estimate) -> str:
    """Write the expected score with its interval, or say that there is none yet."""
    if not score.enough:
        return NO_SCORE
    interval = f"{CONFIDENCE:.0%} interval {score.low:.0%} to {score.high:.0%}"
    return f"Expected exam score: {score.expected:.0%} ({interval})"


def score_basis(progress: Progress) -> str:
    """Say how the score follows from what is known, and how it stands to the learner's target."""
    basis = (
        f"For an exam sat today. You know about {progress.concepts:.0%} of the concepts and"
        f" {progress.calculations:.0%} of the calculations."
        " Guessing gets a fifth of the rest."
    )
    if progress.mocks and (unseen := progress.mocks[-1].unseen):
        basis += (
            " It takes it that you have time for every question, but you never reached"
            f" {unseen} in your last mock exam."
        )
    if progress.target is None:
        return basis
    short = round(100 * progress.target) - round(100 * progress.estimate.expected)
    against = f"{counted(short, 'point')} away" if short > 0 else "reached"
    return f"{basis} Your target of {progress.target:.0%} is {against}."


def unit_gain(unit: UnitStanding) -> str:
    """Say how much of a unit is known, and what knowing the rest would add to the score."""
    known = f"about {unit.mastery:.0%} known" if unit.tried else "not tried yet"
    return f"{unit.title}: {known}, up to {100 * unit.to_gain:.1f} points to gain."


def _next_units(progress: Progress) -> list[Block]:
    units = enumerate(most_to_gain(progress.units, UNITS_OFFERED), 1)
    return [Item(f"[{number}]", (Text(unit_gain(unit)),)) for number, unit in units]


def _map(progress: Progress) -> Iterator[Block]:
    skills = [skill for topic in progress.topics for skill in topic.skills]

    def share(unit: UnitStanding, mastery: float | None) -> str:
        return f"{mastery:.0%}" if unit.tried and mastery is not None else "-"

    rows = [("Unit", "Skills", "Concepts", "Calculations")]
    for unit in progress.units:
        marks = " ".join(MARKS[each.state] for each in skills if each.unit == unit.id)
        rows.append((unit.title, marks, share(unit, unit.concepts), share(unit, unit.calculations)))
    columns = len(rows[0]) if progress.estimate.enough else 2
    yield Text(LEGEND)
    yield Table(tuple(row[:columns] for row in rows))
    if progress.estimate.enough:
        yield Text(_MAP_NOTE)


def _skills(progress: Progress) -> Iterator[Block]:
    skills = [skill for topic in progress.topics for skill in topic.skills]
    for unit in progress.units:
        yield Text(unit.title)
        for skill in skills:
            if skill.unit == unit.id:
                yield Item(MARKS[skill.state], (Text(skill.title),))


def _shares(rows: Sequence[tuple[str, float, str]]) -> Bars:
    """Draw shares as bars, on which the full length is 100%."""
    labels, values, captions = zip(*rows, strict=True)
    return Bars("", labels, values, captions, full=1.0)


def _topics(progress: Progress) -> Bars:
    rows = [
        (topic.title, topic.mastery, f"{topic.mastery:.0%}")
        if any(skill.attempts for skill in topic.skills)
        else (topic.title, 0.0, "not tried")
        for topic in progress.topics
    ]
    return _shares(rows)


def _history(progress: Progress, today: date) -> Block:
    if len(progress.history) < 2:
        advice = "" if progress.target else " You can set a target in Settings."
        return Text(f"The chart starts on your second day with a score.{advice}")
    days = tuple(float((each.day - today).days) for each in progress.history)
    scores = tuple(100 * each.expected for each in progress.history)
    step = math.ceil(-days[0] / 7) or 1
    ticks = tuple(map(float, reversed(range(0, int(days[0]) - step, -step))))
    label = "Expected score, %"
    if progress.target:
        label += f" (the level line is your target of {progress.target:.0%})"
    return Plot(
        "Days (0 is today)",
        label,
        (Series(days, scores, "line"),),
        levels=(100 * progress.target,) if progress.target else (),
        x_ticks=ticks,
        y_ticks=_PERCENTS,
    )


def _mocks(progress: Progress) -> Iterator[Block]:
    rows = []
    for mock in progress.mocks[-_MOST_MOCK_BARS:]:
        share, label = mock.correct / mock.questions, f"{mock.day.day} {mock.day:%b}"
        if mock.level != "exam":
            label += f" ({mock.level})"
        if mock.blanks:
            label += f", {mock.blanks} blank"
        rows.append((label, share, f"{share:.0%}, {mock.correct} of {mock.questions}"))
    yield _shares(rows) if rows else Text("You have not sat one yet.")
    if rows and progress.estimate.enough:
        yield Text(_MOCKS_NOTE)


def _pace(seconds: float | None) -> Block:
    if not seconds:
        return Text("No exam-style question has been timed yet. The exam allows six minutes each.")
    both = (seconds, float(SECONDS_A_QUESTION))
    captions = tuple(f"{stopwatch(round(each))} a question" for each in both)
    return Bars("", ("You, lately", "The exam allows"), both, captions)


def _mistakes(progress: Progress) -> list[Block]:
    numbered = enumerate(progress.mistakes[:MISTAKES_OFFERED], UNITS_OFFERED + 1)
    return [
        Item(f"[{number}]", (Text(f"{each.times}× in {each.skill_title}. {each.say}"),))
        for number, each in numbered
    ] or [Text("None yet. A wrong answer that shows what went wrong is counted here.")]
