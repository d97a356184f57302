"""What each thing that a learner did shows, in the small form that the model takes in."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from srmtutor.model.problem import Problem
from srmtutor.problems.names import items_of
from srmtutor.study.days import study_day
from srmtutor.study.learner.curriculum import Side
from srmtutor.study.learner.responses import Chances, Reticence, chances_of_choice, poor_guesses
from srmtutor.study.records import Attempt, Event, Purpose, Reading

# "blank" is a question left blank, or answered with "I don't know". "pages" is part of a lesson.
Act = Literal["right", "wrong", "blank", "lesson", "summary", "pages", "card"]
Occasion = Purpose | Literal["exam"]

# The chance of typing the right number without knowing how.
_TYPED_BY_LUCK = 0.02
# The chance that a hint or guided steps lead to the answer when it was not known.
_LED_TO_IT = 0.6
# How likely someone who knew the answer is to say that they guessed, or don't know.
_MODEST = 0.1


class Observation(Struct, frozen=True, array_like=True):
    """One answer, blank, lesson or card.

    `percents` is the chance of this very response for each set of `items` that might be known.
    `missed` names the items to ask again. `source` is the id of the event or the exam's question.
    `reticence` is the share of what was not known that was left blank, where a whole exam shows it.
    """

    source: str
    at: float
    day: int
    skill: str
    act: Act
    seconds: float = 0.0
    side: Side = "concept"
    occasion: Occasion = "practice"
    difficulty: int = 2
    outside: bool = False
    items: tuple[str, ...] = ()
    percents: tuple[int, ...] = ()
    missed: tuple[str, ...] = ()
    reticence: float | None = None

    @property
    def is_answer(self) -> bool:
        return bool(self.items)


def observation_of(event: Event) -> Observation:
    """Reduce an answer, a reading or a card rating to what it shows."""
    if isinstance(event, Attempt):
        return _answered(event)
    at = event.at.timestamp()
    day = study_day(event.at)
    if isinstance(event, Reading):
        act: Act = "summary" if event.summary_only else "lesson"
        act = "pages" if event.partial else act
        return Observation(event.id, at, day, event.skill, act, event.seconds)
    return Observation(event.id, at, day, event.skill, "card", event.seconds, "calculation")


def blank_of(source: str, at: datetime, problem: Problem, seconds: float) -> Observation:
    """Say that a question of an exam or a paper was seen and not known."""
    items = items_of(problem.recipe)
    right = chances_of_choice(problem, problem.key) if problem.key is not None else (0.0, 1.0)
    return Observation(
        source=source,
        at=at.timestamp(),
        day=study_day(at),
        skill=problem.skill,
        act="blank",
        seconds=seconds,
        side="concept" if problem.kind == "concept" else "calculation",
        occasion="exam",
        difficulty=problem.difficulty if problem.recipe.template else 2,
        outside=problem.outside,
        items=items,
        percents=_percents(tuple(map(float, poor_guesses(right)))),
        missed=items,
    )


def as_one_paper(observations: Sequence[Observation]) -> list[Observation]:
    """Put an exam's answers and blanks in the order in which the model should take them.

    A filter that met all the blanks first, or all the right answers, would overshoot. So the
    right answers are spread evenly among the rest, and each is told the whole paper's reticence.
    """
    right = [each for each in observations if each.act == "right"]
    rest = [each for each in observations if each.act != "right"]
    reticence = Reticence()
    for each in rest:
        reticence = reticence.after(is_blank=each.act == "blank")
    turns = [
        ((turn + 0.5) / len(group), each)
        for group in (right, rest)
        for turn, each in enumerate(group)
    ]
    start = min((each.at for each in observations), default=0.0)
    return [
        replace(each, at=start + place / 1000, reticence=reticence.share)
        for place, (_, each) in enumerate(sorted(turns, key=lambda pair: pair[0]))
    ]


def _answered(attempt: Attempt) -> Observation:
    problem, verdict = attempt.problem, attempt.verdict
    unknown = replace(
        blank_of(attempt.id, attempt.at, problem, attempt.seconds),
        occasion="exam" if attempt.exam else attempt.purpose,
    )
    if attempt.is_dont_know:
        return unknown
    if attempt.guessed:
        percents = tuple(max(each, round(100 * _MODEST)) for each in unknown.percents)
        return replace(unknown, act="wrong", percents=percents)
    if verdict.choice is not None:
        chances = chances_of_choice(problem, verdict.choice)
    else:
        chances = (_TYPED_BY_LUCK, 1.0) if attempt.correct else (1 - _TYPED_BY_LUCK, 0.0)
    if not attempt.correct:
        missed = verdict.misjudged or unknown.items
        if problem.recipe.form in ("true", "false"):
            missed = (*missed, problem.statements[problem.key or 0].fact)
        return replace(unknown, act="wrong", percents=_percents(chances), missed=missed)
    if attempt.hinted or attempt.guided:
        chances = tuple(chance + (1 - chance) * _LED_TO_IT for chance in chances)
    return replace(unknown, act="right", percents=_percents(chances), missed=())


def _percents(chances: Chances) -> tuple[int, ...]:
    return tuple(round(100 * chance) for chance in chances)
