"""How many minutes a learner has really studied, less the time that they were away."""

from collections.abc import Iterable, Sequence

from srmtutor.study.learner.evidence import Observation

# Nobody is seen working on paper, so time beyond what the work could take counts as idle.
_LONGEST = {"concept": 4 * 60, "calculation": 12 * 60}
_LONGEST_LESSON = 45 * 60
_READINGS = ("lesson", "summary", "pages")
_LONGEST_BETWEEN = 5 * 60
# After a longer gap, this much of it is put down to reading the last solution.
_USUAL_BETWEEN = 30


def minutes_spent(observations: Iterable[Observation]) -> float:
    """Add up the time on each question, lesson and card, and on the solutions between them."""
    seconds, last = 0.0, None
    # Of two that end together, the longer began first.
    in_order = sorted(observations, key=lambda each: (each.at, -each.seconds))
    for each in _outside_readings(in_order):
        seconds += _length(each)
        if last is not None:
            between = max(each.at - each.seconds - last, 0.0)
            seconds += between if between <= _LONGEST_BETWEEN else _USUAL_BETWEEN
        last = each.at
    return seconds / 60


def _length(each: Observation) -> float:
    is_lesson = each.act in ("lesson", "pages")
    return min(each.seconds, _LONGEST_LESSON if is_lesson else _LONGEST[each.side])


def _outside_readings(observations: Sequence[Observation]) -> list[Observation]:
    """Leave out the answers that were given inside a lesson, since its own time includes them."""
    readings = [each for each in observations if each.act in _READINGS]

    def is_inside(answer: Observation) -> bool:
        return any(0 < each.at - answer.at < _length(each) for each in readings)

    return [each for each in observations if each.act in _READINGS or not is_inside(each)]
