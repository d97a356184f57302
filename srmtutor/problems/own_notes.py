"""What a problem on own numbers must add, so that nothing made up passes for the learner's."""

from collections.abc import Iterator

from srmtutor.bank.schema import StepSpec, Template
from srmtutor.formula.tree import walk
from srmtutor.model.blocks import Text
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbers.cases import case_label, case_labels
from srmtutor.problems.numbers.trial import Redraw, compute
from srmtutor.problems.writeup.prose import Writer
from srmtutor.stats.tables import EXACT, printed_only

_NOT_IN_THE_TABLE = Text("The exam's table has no entry for this, so the exact value is used.")


def made_up_notes(template: Template, recipe: Recipe, writer: Writer) -> Iterator[Text]:
    """Name the givens that the learner left out, and the case if the seed picked it."""
    if not recipe.own_numbers:
        return
    own_numbers = dict(recipe.own_numbers)
    left_out = [
        f"{name} ({given.meaning})" if given.meaning else name
        for name, given in writer.case.given.items()
        if name not in own_numbers
    ]
    if left_out:
        yield Text(f"Made up, and not your own: {'; '.join(left_out)}.")
    if not recipe.case and len(labels := case_labels(template)) > 1:
        picked = case_label(template, recipe)
        yield Text(f"You picked no case, so this is {picked}. The cases are: {', '.join(labels)}.")


def table_notes(step: StepSpec, writer: Writer) -> Iterator[Text]:
    """Say so if a step looks up what the printed tables do not have."""
    if writer.own and any(node.text in EXACT for node in walk(step.formula.tree)):
        try:
            with printed_only():
                compute(step.formula, writer.scope)
        except Redraw:
            yield _NOT_IN_THE_TABLE
