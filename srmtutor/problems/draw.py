"""From a recipe to its problem: the same one, in any process."""

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact, Template
from srmtutor.bank.source import BankError
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.codes import check_in, code_of, recipe_of, with_check
from srmtutor.problems.givens import as_typed
from srmtutor.problems.numbers.own import numbers_of
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.problems.statements import statement_problem
from srmtutor.problems.templates import template_problem


def draw(bank: Bank, recipe: Recipe) -> Problem:
    """Draw the recipe's problem from the bank as it now is."""
    problem = _problem(bank, recipe)
    if bank.has_own_story:
        # A code does not carry the story, so a check of these words would fail anywhere else.
        return replace(problem, code=code_of(problem.recipe))
    return with_check(problem)


def checked_recipe(bank: Bank, code: str) -> Recipe:
    """Read a code's recipe, and refuse it if it no longer gives the problem that it did."""
    recipe = recipe_of(bank, code)
    check = check_in(code)
    if check and check != check_in(draw(bank, recipe).code):
        raise TutorError(
            "This code no longer matches its problem, most likely because the question has been "
            f"edited since. The code {code_of(recipe)} gives the question as it is now."
        )
    return recipe


def _problem(bank: Bank, recipe: Recipe) -> Problem:
    if recipe.template is None:
        facts = [item for item in map(bank.item, recipe.facts) if isinstance(item, Fact)]
        return statement_problem(bank, facts, recipe)
    template = bank.item(recipe.template)
    if not isinstance(template, Template):
        raise TutorError(f"{recipe.template!r} is not a template.")
    recipe = replace(recipe, template=template.id)  # It may have named one that was merged away.
    try:
        return template_problem(bank, template, recipe, draw_numbers(bank, template, recipe))
    except BankError as fault:
        if not recipe.own_numbers:
            raise
        # If the template's own numbers fail too, the fault is the file's, and this raises it.
        usual = draw(bank, replace(recipe, own_numbers=())).given
        examples = (
            f"{name} = {as_typed(numbers_of(usual[name]))}" for name, _ in recipe.own_numbers
        )
        raise TutorError(
            f"Your numbers do not fit {template.id}. {fault.cause}. "
            f"For this seed it would draw {' and '.join(examples)}."
        ) from fault
