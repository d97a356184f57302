"""How answers, study and the passing days change what is believed of a learner."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from srmtutor.stats import Array
from srmtutor.study.learner.assumptions import Assumptions
from srmtutor.study.learner.belief import NODE_WEIGHTS, chance_at
from srmtutor.study.learner.evidence import Observation
from srmtutor.study.learner.knowledge import CEILING, FORGETTING, ItemMemory, Knowledge, SkillRecord
from srmtutor.study.learner.responses import Reticence, known_sets, poor_guesses

# A solution is shown straight after these answers. After an exam it may never be opened.
_WITH_A_SOLUTION = ("practice", "lesson", "test-out")
# Saying "I know this" makes any level possible again, whatever was believed before.
_DOUBT_AT_A_TEST_OUT = 4.0


def after(knowledge: Knowledge, observations: Iterable[Observation]) -> Knowledge:
    """Give the knowledge that follows from these observations, taken in order of time."""
    knowledge = knowledge.copy()
    for each in observations:
        if each.skill in knowledge.curriculum.places:
            _pass_days(knowledge, each.day)
            _observe(knowledge, each)
    return knowledge


def on_day(knowledge: Knowledge, day: int) -> Knowledge:
    """Give the knowledge as it will stand on a later day, if nothing is done until then."""
    knowledge = knowledge.copy()
    _pass_days(knowledge, day)
    return knowledge


def chance_of(knowledge: Knowledge, answer: Observation) -> float:
    """Give the chance that the learner, asked this question now, would respond as they did."""
    place = knowledge.curriculum.place(answer.skill, answer.side)
    _, joint = _joint_chances(knowledge, place, answer)
    return float(NODE_WEIGHTS @ joint.sum(axis=1))


def share_closed(assumed: Assumptions, share: Array | float, earlier_today: Array) -> Array:
    """Reduce what study closes of a gap for what has been closed today: cramming gains less."""
    return share / (1 + earlier_today / assumed.lesson_closes)


def lengthened(knowledge: Knowledge, share: Array | float) -> Array:
    """Give each cell's half-life after study today that would close this share of its gap."""
    assumed = knowledge.curriculum.assumed
    days = np.where(knowledge.studied_on > 0, knowledge.day - knowledge.studied_on, 0)
    faded = 1 - 0.5 ** (days / knowledge.half_life)
    effort = np.minimum(share / assumed.solution_closes, 1.0)
    half_life: Array = knowledge.half_life * (1 + assumed.spacing * effort * faded)
    return half_life


def _pass_days(knowledge: Knowledge, day: int) -> None:
    """Let what was learned fade, and doubt grow. Nothing passes before the first observation."""
    days = day - knowledge.day
    if days <= 0:
        return
    if knowledge.day:
        assumed = knowledge.curriculum.assumed
        lost = knowledge.fresh * (1 - 0.5 ** (days / knowledge.half_life))
        knowledge.fresh -= lost
        knowledge.belief.subtract(np.append(lost, [0.0, 0.0]), FORGETTING)
        changed = 1 - np.exp(-days / assumed.days_to_change)
        knowledge.belief.covariance[:CEILING, :CEILING] += changed * knowledge.curriculum.covariance
    knowledge.studied[:] = 0
    knowledge.day = day


def _observe(knowledge: Knowledge, seen: Observation) -> None:
    place = knowledge.curriculum.place(seen.skill, seen.side)
    if seen.is_answer:
        _take_answer(knowledge, place, seen)
    elif seen.act == "card":
        _study(knowledge, place, knowledge.curriculum.assumed.card_closes)
    elif seen.act == "pages":
        knowledge.skills[seen.skill] = _timed(knowledge.record(seen.skill), seen)
    else:
        _take_reading(knowledge, seen)


def _timed(record: SkillRecord, visit: Observation) -> SkillRecord:
    """Add a visit's time to that of the skill's lesson, unless it has been read through before."""
    if record.lessons:
        return record
    return record._replace(lesson_seconds=record.lesson_seconds + visit.seconds)


def _take_reading(knowledge: Knowledge, reading: Observation) -> None:
    """Let a lesson or a summary teach both sides of its skill, less with each time it is read."""
    assumed = knowledge.curriculum.assumed
    record = knowledge.record(reading.skill)
    if reading.act == "lesson":
        record = _timed(record, reading)._replace(lessons=record.lessons + 1)
        share = assumed.lesson_closes / record.lessons
    else:
        record = record._replace(summaries=record.summaries + 1)
        share = assumed.summary_closes / record.summaries**0.5
    for place in knowledge.curriculum.places[reading.skill]:
        _study(knowledge, place, share)
    taught = record.taught or record.lessons > 0 or record.summaries > 1
    knowledge.skills[reading.skill] = record._replace(
        misses=0, taught=taught, read_on=knowledge.day, day=knowledge.day
    )
    if not record.taught:
        knowledge.last_lesson = reading.skill


def _take_answer(knowledge: Knowledge, place: int, answer: Observation) -> None:
    assumed = knowledge.curriculum.assumed
    record = knowledge.record(answer.skill)
    taught = record.taught
    if answer.occasion == "test-out":
        taught = answer.act == "right" or record.lessons > 0
        if not record.taught:
            knowledge.belief.covariance[place, place] += _DOUBT_AT_A_TEST_OUT

    expected, joint = _joint_chances(knowledge, place, answer)
    likelihood = joint.sum(axis=1)
    # Each item's chance of having been known, less what the skill's level alone would give it.
    excess = joint @ _sets(len(answer.items)) - likelihood[:, None] * expected
    surprises = NODE_WEIGHTS @ excess / (NODE_WEIGHTS @ likelihood)
    # What lies outside the readings says nothing of an exam skill, and teaches none of it.
    bears_on_skill = not (answer.outside and knowledge.curriculum.weights[place])
    if bears_on_skill:
        knowledge.belief.weigh(place, likelihood)
        knowledge.belief.covariance[place, place] += assumed.answer_spread**2
    if bears_on_skill and answer.occasion in _WITH_A_SOLUTION:
        is_of_facts = answer.side == "concept"
        share = assumed.statement_closes if is_of_facts else assumed.solution_closes
        _study(knowledge, place, share * len(answer.items) ** 0.5)

    for item, surprise in zip(answer.items, surprises, strict=True):
        _remember(knowledge, item, answer, surprise)
    _note_reticence(knowledge, answer)
    knowledge.skills[answer.skill] = record._replace(
        answers=record.answers + 1,
        misses=0 if answer.act == "right" else record.misses + 1,
        taught=taught,
        day=knowledge.day,
    )


def _joint_chances(knowledge: Knowledge, place: int, answer: Observation) -> tuple[Array, Array]:
    """Give two tables of chances, with a row for each level of the belief's grid.

    The first is of knowing each item. The second is of knowing each set of them and responding as
    the learner did.
    """
    assumed = knowledge.curriculum.assumed
    edges = np.array([knowledge.edge(item) for item in answer.items])
    edges -= assumed.difficulty_step * (answer.difficulty - 2)
    known = chance_at(knowledge.belief.grid(place)[:, None] + edges, assumed.item_spread**2)
    each_set = np.where(_sets(len(edges)), known[:, None, :], 1 - known[:, None, :]).prod(axis=2)

    chances = np.array(answer.percents) / 100
    if answer.act == "right":
        # Someone who leaves blanks is seldom right by a poor guess.
        blanks = answer.reticence
        if blanks is None:
            blanks = knowledge.reticence.get(answer.occasion, Reticence()).share
        chances = np.where(poor_guesses(tuple(chances)), (1 - blanks) * chances, chances)
    # The first set is that of knowing nothing, which is what a careless answer is like.
    chances = (1 - assumed.careless) * chances + assumed.careless * chances[0]
    return known, each_set * chances


def _study(knowledge: Knowledge, place: int, share: float) -> None:
    assumed, belief = knowledge.curriculum.assumed, knowledge.belief
    knowledge.half_life[place] = lengthened(knowledge, share)[place]
    share = float(share_closed(assumed, share, knowledge.studied[place]))
    before = belief.mean[place]
    belief.move_toward(place, CEILING, share, share * assumed.study_spread**2)
    knowledge.fresh[place] = max(knowledge.fresh[place] + belief.mean[place] - before, 0.0)
    knowledge.studied[place] += share
    knowledge.studied_on[place] = knowledge.day


def _remember(knowledge: Knowledge, item: str, answer: Observation, surprise: float) -> None:
    """Move an item's own edge by how far the answer differed from what its skill predicted.

    The edge of a well-worn item moves less. Otherwise every edge would creep up with each solution
    read, and a long record of right answers would be put down to memory.
    """
    assumed = knowledge.curriculum.assumed
    before = knowledge.items.get(item)
    times = before.times + 1 if before else 1
    novelty = min(assumed.times_while_novel / times, 1.0)
    edge = knowledge.edge(item) + novelty * assumed.item_spread**2 * float(surprise)
    if answer.occasion in _WITH_A_SOLUTION:
        edge += novelty**2 * max(assumed.seen_gain - edge / 2, 0.0)
    if item in answer.missed:
        missed_in = answer.source
    else:
        missed_in = before.missed_in if before and answer.act != "right" else ""
    # The items are kept in the order in which they were last met.
    knowledge.items.pop(item, None)
    knowledge.items[item] = ItemMemory(
        answer.skill, answer.side, knowledge.day, times, edge, missed_in
    )


def _note_reticence(knowledge: Knowledge, answer: Observation) -> None:
    if answer.act != "right":
        reticence = knowledge.reticence.get(answer.occasion, Reticence())
        knowledge.reticence[answer.occasion] = reticence.after(is_blank=answer.act == "blank")


@cache
def _sets(items: int) -> np.ndarray:
    return np.array(known_sets(items))
