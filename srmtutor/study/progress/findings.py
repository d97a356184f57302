"""What a check-up found, and what a learner who said “I know this” has tested out of."""

from collections.abc import Iterator, Sequence

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.model.blocks import Item, Text
from srmtutor.study.answered import Answered
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.progress.figures import Progress
from srmtutor.study.progress.page import WHY_NO_SCORE, Section, score_basis, score_headline
from srmtutor.study.progress.standing import UnitStanding, most_to_gain
from srmtutor.study.today.plan import Plan
from srmtutor.study.today.teaching import KNOWN, NEEDS_A_LESSON

_UNITS_NAMED = 4


def checkup_sections(bank: Bank, progress: Progress, plan: Plan) -> Iterator[Section]:
    """Give the expected score, the strong and weak units, and where to start."""
    if not progress.estimate.enough:
        more = "Your answers are kept, and another check-up goes on from them."
        yield score_headline(progress.estimate), [Text(f"{WHY_NO_SCORE} {more}")]
        return
    yield score_headline(progress.estimate), [Text(score_basis(progress))]
    tried = [unit for unit in progress.units if unit.tried and unit.weight]
    tried.sort(key=lambda unit: unit.mastery)
    strong = [unit for unit in reversed(tried) if unit.mastery >= KNOWN]
    weak = [unit for unit in tried if unit.mastery < NEEDS_A_LESSON]
    yield "What it suggests", [Item("Strong:", _named(strong)), Item("Weak:  ", _named(weak))]
    if plan.lesson:
        entry = bank.entries[plan.lesson.skill]
        start = f"{entry.unit.title}, with the lesson “{entry.title}”."
    else:
        start = f"{most_to_gain(progress.units, 1)[0].title}, where there is most to gain."
    yield "Where to start", [Text(f"{start} Today goes on checking as you study.")]


def _named(units: Sequence[UnitStanding]) -> tuple[Text]:
    names = [unit.title for unit in units[:_UNITS_NAMED]]
    if len(units) > len(names):
        names.append(f"and {len(units) - len(names)} more")
    return (Text(f"{'; '.join(names)}." if names else "No unit stands out."),)


def tested_out_sections(
    entries: Sequence[Entry], results: Sequence[Answered], knowledge: Knowledge
) -> Iterator[Section]:
    """Sort the skills that the learner said they knew by what their answers showed."""
    answered = {each.problem.skill for each in results if each.attempt and each.counted}
    passed: list[Item] = []
    missed: list[Item] = []
    unasked: list[Item] = []
    for entry in entries:
        record, row = knowledge.record(entry.id), Item("-", (Text(entry.title),))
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
