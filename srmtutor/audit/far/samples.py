"""A template's solutions for far numbers, for its author to read."""

from collections.abc import Iterator

from srmtutor import TutorError
from srmtutor.audit.far.tries import far_tries
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Template
from srmtutor.problems.draw import draw
from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_text

# One solution is shown for each of these, from the first change that is accepted.
_KINDS = ("tiny", "negative", "50 long", "larger by", "at 1")


def far_samples(bank: Bank, template: Template) -> Iterator[str]:
    """Write out a few far solutions, and then each reason for which numbers were refused."""
    wanted = list(_KINDS)
    refused: dict[str, list[str]] = {}
    for far in far_tries(bank, template):
        try:
            problem = draw(bank, far.recipe)
        except TutorError as refusal:
            reason = str(refusal).partition(" For this seed")[0]
            refused.setdefault(reason, []).append(far.change)
            continue
        if kind := next((each for each in wanted if each in far.change), None):
            wanted.remove(kind)
            yield f"=== {template.id}, with {far.change}"
            yield block_text((*problem.question, *solution_blocks(problem, letters=False)))
    for reason, changes in refused.items():
        yield f"=== {template.id} refuses {'; '.join(dict.fromkeys(changes[:8]))}\n{reason}"
