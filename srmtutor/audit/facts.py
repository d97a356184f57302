"""What a program can check of a skill's facts."""

from collections.abc import Iterator, Sequence

from srmtutor.bank.schema import Fact
from srmtutor.bank.source import BankError

LONGEST_STATEMENT = 220


def fact_faults(facts: Sequence[Fact]) -> Iterator[BankError]:
    """Report statements that are repeated or too long, and twins of too unequal length."""
    seen: set[str] = set()
    for fact in facts:
        shorter, longer = sorted((len(fact.right), len(fact.wrong)))
        if fact.right == fact.wrong or seen & {fact.right, fact.wrong}:
            yield BankError(fact.place, f"{fact.id} repeats a statement")
        if longer > LONGEST_STATEMENT:
            yield BankError(
                fact.place, f"{fact.id} has a statement over {LONGEST_STATEMENT} characters"
            )
        if longer - shorter > max(15, longer / 5):
            yield BankError(fact.place, f"The twins of {fact.id} differ too much in length")
        seen |= {fact.right, fact.wrong}
