"""Faults in a bank's syllabus: its ids, what each skill needs, and the order of study."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from srmtutor.bank.catalog import Bank
from srmtutor.bank.source import BankError, Place


def syllabus_faults(bank: Bank) -> Iterator[BankError]:
    """Find ids used twice, needs that go in a circle, and skills listed before what they need."""
    syllabus = bank.syllabus
    skills = [listed for unit in syllabus.units for listed in unit.skills]

    def fault(name: str, cause: str) -> BankError:
        return BankError(getattr(name, "place", Place(bank.root / "syllabus.yaml", 1)), cause)

    taken: set[str] = set()
    for each in syllabus.topics + syllabus.units + syllabus.sets + tuple(skills):
        if each.id in taken:
            yield fault(each.id, f"The id '{each.id}' is already taken")
        taken.add(each.id)

    try:
        TopologicalSorter({listed.id: listed.needs for listed in skills}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        yield fault(circle[0], f"These skills need each other in a circle: {' > '.join(circle)}")
        return

    positions = {listed.id: position for position, listed in enumerate(skills)}
    for listed in skills:
        for needed in listed.needs:
            if needed not in positions:
                yield fault(needed, f"'{listed.id}' needs '{needed}', which is not a skill")
            elif positions[needed] > positions[listed.id]:
                yield fault(needed, f"'{listed.id}' comes before '{needed}', which it needs")
