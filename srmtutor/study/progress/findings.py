"""What a check-up found: the expected score, the strong and weak units, and where to start."""

from collections.abc import Iterator, Sequence

from srmtutor.bank.catalog import Bank
from srmtutor.model.blocks import Item, Text
from srmtutor.study.progress.figures import Progress
from srmtutor.study.progress.page import WHY_NO_SCORE, Section, score_basis, score_headline
from srmtutor.study.progress.standing import UnitStanding, most_to_gain
from srmtutor.study.today.plan import Plan
from srmtutor.study.today.teaching import KNOWN, NEEDS_A_LESSON

_UNITS_NAMED = 4


def checkup_sections(bank: Bank, progress: Progress, plan: Plan) -> Iterator[Section]:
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
