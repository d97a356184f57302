"""The problems of a lesson's examples, turns and checks."""

from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Template
from srmtutor.model.book import FixedProblem
from srmtutor.model.lesson import Exercise
from srmtutor.model.problem import Problem, Step
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw

# From the seed of a turn's first problem to that of its second.
_SECOND_TRY = 1000


def exercise_problem(bank: Bank, exercise: Exercise, seed: int) -> Problem:
    """Draw an exercise's problem. A fact is asked as one statement, true or false."""
    if exercise.own:
        return exercise.own
    item = bank.item(exercise.item or "")
    if isinstance(item, Template):
        return draw(bank, Recipe(seed, item.id))
    return draw(bank, Recipe(seed, form="single", facts=(item.id,)))


def early_steps(bank: Bank, problem: Problem) -> tuple[Step, ...]:
    """The steps that a turn starts with done: all before the first that gives an answer."""
    template = bank.item(problem.recipe.template) if problem.recipe.template else None
    if not isinstance(template, Template):
        return ()
    answers = {part.value for case in template.cases for part in case.answer}
    first = next(n for n, step in enumerate(problem.steps) if step.name in answers)
    return tuple(step for step in problem.steps[:first] if step.say or step.blocks)


def fixed_problems(bank: Bank, exercise: Exercise) -> tuple[FixedProblem, ...]:
    """The problems that an exercise has in print.

    A turn has two if it has early steps: one with those done, and one with none.
    """
    problem = exercise_problem(bank, exercise, exercise.seed)
    if exercise.kind == "turn" and (steps := early_steps(bank, problem)):
        second = exercise_problem(bank, exercise, exercise.seed + _SECOND_TRY)
        return FixedProblem(problem, steps), FixedProblem(second)
    return (FixedProblem(problem),)
