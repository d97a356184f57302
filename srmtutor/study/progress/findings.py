"""What a check-up found, and what a learner who said “I know this” has tested out of."""

from collections.abc import Iterator, Sequence

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.model.blocks import Item, Text
from srmtutor.render.wording import counted
from srmtutor.study.answered import Answered
from srmtutor.study.learner.estimate import mastery_bounds, shares_of
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.progress.figures import Progress, load_progress
from srmtutor.study.progress.page import WHY_NO_SCORE, Section, score_basis, score_headline
from srmtutor.study.progress.standing import UnitStanding, most_to_gain
from srmtutor.study.today.checkup import minutes_to_finish
from srmtutor.study.today.plan import Plan, plan_today
from srmtutor.study.today.teaching import KNOWN, NEEDS_A_LESSON

_STRONG_NAMED, _WEAK_NAMED = 4, 5
# A unit is called strong or weak only if the model is 80% sure that it is past the threshold.
_DEVIATIONS_WHEN_SURE = 0.84


def checkup_sections(bank: Bank, logbook: Logbook) -> Iterator[Section]:
    """Give the expected score, the strong and weak units, where to start, and any time left."""
    progress = load_progress(bank, logbook)
    if minutes := minutes_to_finish(logbook):
        rest = f"Open the check-up again to finish it, in at most {counted(minutes, 'minute')}."
        yield "You stopped early", [Text(f"Your answers are kept. {rest}")]
    if not progress.estimate.enough:
        yield score_headline(progress.estimate), [Text(WHY_NO_SCORE)]
        return
    yield score_headline(progress.estimate), [Text(score_basis(progress))]
    plan = plan_today(bank, logbook)
    tried = [unit for unit in progress.units if unit.tried and unit.weight]
    tried.sort(key=lambda unit: unit.mastery)
    yield "What it suggests", list(_strong_and_weak(bank, plan.knowledge, tried))
    weak = [unit for unit in tried if unit.mastery < NEEDS_A_LESSON]
    yield "Where to start", [Text(_where_to_start(bank, progress, plan, weak))]


def _strong_and_weak(
    bank: Bank, knowledge: Knowledge, weakest_first: Sequence[UnitStanding]
) -> Iterator[Item]:
    """Name the units that are surely strong, those surely weak, and any that only look weak."""
    strong = []
    weak = []
    doubtful = []
    for unit in weakest_first:
        shares = shares_of(knowledge, (each.id for each in bank.skills_under(unit.id)))
        low, high = mastery_bounds(knowledge, shares, _DEVIATIONS_WHEN_SURE)
        if low >= KNOWN:
            strong.append(unit)
        elif high < NEEDS_A_LESSON:
            weak.append(unit)
        elif unit.mastery < NEEDS_A_LESSON:
            doubtful.append(unit)
    yield Item("Strong:     ", _named(strong[::-1], _STRONG_NAMED))
    yield Item("Weak:       ", _named(weak, _WEAK_NAMED))
    if doubtful:
        yield Item("May be weak:", _named(doubtful, _WEAK_NAMED))


def _where_to_start(
    bank: Bank, progress: Progress, plan: Plan, weak: Sequence[UnitStanding]
) -> str:
    """Name the unit that Today starts on. If it is not one of the weak ones, say why not."""
    checking = "Today goes on checking as you study."
    if plan.lesson is None:
        best = most_to_gain(progress.units, 1)[0]
        return f"{best.title}, where there is most to gain. {checking}"
    entry = bank.entries[plan.lesson.skill]
    start = f"{entry.unit.title}, with “{entry.title}”."
    if weak and all(unit.id != entry.unit.id for unit in weak):
        start += " A weak unit may build on it, or it may be a quicker gain."
    return f"{start} {checking}"


def _named(units: Sequence[UnitStanding], most: int) -> tuple[Text]:
    names = [unit.title for unit in units[:most]]
    if len(units) > len(names):
        names.append(f"and {len(units) - len(names)} more")
    return (
        Text(f"{'; '.join(names)}." if names else "None that the answers so far make sure of."),
    )


def tested_out_sections(
    entries: Sequence[Entry], results: Sequence[Answered], knowledge: Knowledge
) -> Iterator[Section]:
    """Sort the skills that the learner said they knew by what their answers showed."""
    answered = {each.problem.skill for each in results if each.attempt and each.counted}
    passed: list[Item] = []
    missed: list[Item] = []
    unasked: list[Item] = []
    for entry in entries:
        record = knowledge.record(entry.id)
        row = Item("-", (Text(entry.title),))
        if entry.id not in answered:
            unasked.append(row)
        elif record.taught and not record.misses:
            passed.append(row)
        else:
            missed.append(row)
    if passed:
        yield (
            "You tested out of",
            [*passed, Text("Today skips their lessons, and still reviews them.")],
        )
    if missed:
        yield "Not yet", [*missed, Text("A skill that is missed or guessed stays in your plan.")]
    if unasked:
        yield "Not tested", unasked
