"""What one answer shows about each skill, template and fact in its question."""

from typing import Literal, NamedTuple

from srmtutor.study.records import Attempt, Recall

# "outside" is a skill as seen through questions that are not in the exam's readings.
Subject = Literal["skill", "outside", "template", "fact", "card"]
# Ratings as fsrs numbers them, and one for an item that the answer says nothing about.
UNTESTED, AGAIN, HARD, GOOD, EASY = range(5)
_RECALLED = {"again": (AGAIN, 0.0), "hard": (HARD, 0.5), "good": (GOOD, 1.0), "easy": (EASY, 1.0)}
_HELPED_CREDIT = 0.5
_GUESSED_CREDIT = 0.25


class Evidence(NamedTuple):
    source: str
    kind: Subject
    item: str
    skill: str
    at: float
    day: int
    rating: int
    credit: float


def evidence_of(event: Attempt | Recall) -> list[Evidence]:
    def about(kind: Subject, item: str, skill: str, rating: int, credit: float) -> Evidence:
        when = event.at
        return Evidence(
            event.id, kind, item, skill, when.timestamp(), when.toordinal(), rating, credit
        )

    if isinstance(event, Recall):
        return [about("card", event.card, event.skill, *_RECALLED[event.rating])]
    problem, (rating, credit) = event.problem, _earned(event)
    at_fault = [each.skill for each in problem.statements if each.fact in event.verdict.misjudged]
    skill = at_fault[0] if at_fault and problem.skill not in at_fault else problem.skill
    found = [about("outside" if problem.outside else "skill", skill, skill, rating, credit)]
    if problem.recipe.template:
        found.append(about("template", problem.recipe.template, skill, rating, credit))
    for position, each in enumerate(problem.statements):
        judged = _fact_rating(event, position, rating)
        found.append(about("fact", each.fact, each.skill, judged, float(judged > AGAIN)))
    return found


def _earned(attempt: Attempt) -> tuple[int, float]:
    """The rating and the credit. A wrong letter costs what makes blind picking average zero."""
    choices = len(attempt.problem.choices) if attempt.verdict.choice is not None else 0
    if attempt.guessed:
        return AGAIN, _GUESSED_CREDIT * attempt.correct
    if not attempt.correct:
        return AGAIN, -1 / (choices - 1) if choices > 1 else 0.0
    if attempt.hinted or attempt.guided:
        return HARD, _HELPED_CREDIT
    return HARD if choices == 2 else GOOD, 1.0


def _fact_rating(attempt: Attempt, position: int, whole: int) -> int:
    problem, misjudged = attempt.problem, attempt.verdict.misjudged
    one_of_five = problem.recipe.form in ("true", "false")
    if attempt.correct:
        # Spotting the odd one out does not need the other four to be known.
        return min(whole, HARD) if one_of_five and position != problem.key else whole
    if not misjudged or problem.statements[position].fact in misjudged:
        return AGAIN
    if one_of_five:
        return AGAIN if position == problem.key else UNTESTED
    return UNTESTED if attempt.guessed else HARD
