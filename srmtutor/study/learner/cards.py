"""When a formula card falls due. The `fsrs` library works it out from the card's ratings."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import TYPE_CHECKING

from srmtutor.study.days import study_day
from srmtutor.study.records import Rating, Recall

if TYPE_CHECKING:
    import fsrs

LONGEST_INTERVAL = 30
# Older ratings hardly move the interval, and would slow a long history.
_RATINGS_USED = 12


def card_due(ratings: Sequence[Recall], exam: date | None) -> int:
    """Give the day of a card's next review: never more than halfway to an exam that lies ahead."""
    days = [study_day(each.at) for each in ratings[-_RATINGS_USED:]]
    history = tuple(
        (day - days[0], each.rating)
        for day, each in zip(days, ratings[-_RATINGS_USED:], strict=True)
    )
    interval = min(round(_after(history).stability or 0), LONGEST_INTERVAL)
    if exam and exam.toordinal() > days[-1]:
        interval = min(interval, (exam.toordinal() - days[-1]) // 2)
    return days[-1] + max(interval, 1)


@lru_cache(maxsize=4096)
def _after(history: tuple[tuple[int, Rating], ...]) -> "fsrs.Card":
    """Give a card as it stands after these ratings, each with its day counted from the first."""
    import fsrs

    if not history:
        return fsrs.Card(card_id=0)
    day, rating = history[-1]
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    # fsrs counts whole 24 hours, so it would take last night and this morning for one day.
    midnight = datetime.fromordinal(day + 1).replace(tzinfo=UTC)
    card, _ = scheduler.review_card(_after(history[:-1]), fsrs.Rating[rating.title()], midnight)
    return card
