"""A blind audit: a fresh sample of problems, with some wrong keys planted to show that it can fail.

python scripts/blind_audit.py sample SEED          prints the problems, without keys
python scripts/blind_audit.py score SEED ANSWERS   ANSWERS has lines such as `17 C`, or `18 ? why`
"""

import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.fields import Many
from srmtutor.model.problem import LETTERS
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.names import statement_recipe
from srmtutor.problems.numbers.key import mistake_id
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.problems.statements import statement_problem
from srmtutor.problems.templates import template_problem
from srmtutor.render.pages import choice_blocks
from srmtutor.render.terminal.text import block_text
from srmtutor.study.practice.drill import drill_for_anyone
from srmtutor.study.practice.scope import scope_of

SOUND = 200
PLANTED = 20


def wrong_keys(bank, rng):
    """Yield problems from copies of templates in which a mistake and its step change places."""
    templates = [each for skill in bank.entries for each in bank.skill(skill).templates]
    for template in rng.sample(templates, len(templates)):
        case = rng.choice(template.cases)
        with_mistakes = [step for step in case.steps if step.mistakes]
        if not with_mistakes:
            continue
        step = rng.choice(with_mistakes)
        mistake = rng.choice(step.mistakes)
        truth = replace(mistake, formula=step.formula)
        swapped = replace(step, formula=mistake.formula, also=Many(), mistakes=(truth,))
        steps = tuple(swapped if each is step else each for each in case.steps)
        copy = replace(template, cases=(replace(case, steps=steps),))
        recipe = Recipe(rng.randrange(10**6), template.id)
        try:
            problem = template_problem(bank, copy, recipe, draw_numbers(bank, copy, recipe))
        except TutorError:
            continue
        if mistake_id(template.id, step, 0) in (each.id for each in problem.mistakes):
            yield problem


def flipped_twins(bank, rng):
    """Yield problems in which one fact's twins have changed places, so that the key is wrong."""
    for skill in rng.sample(list(bank.entries), len(bank.entries)):
        lead, *others = rng.sample(bank.skill(skill).facts, len(bank.skill(skill).facts))
        recipe = statement_recipe(lead, others, rng.randrange(10**6))
        flipped = replace(lead, right=lead.wrong, wrong=lead.right)
        problem = statement_problem(bank, [flipped, *map(bank.item, recipe.facts[1:])], recipe)
        if recipe.form != "three" or problem.key < len(LETTERS) - 1:  # E could stay right.
            yield problem


def sample(seed):
    bank, rng = Bank(), Random(seed)
    recipes = islice(
        drill_for_anyone(bank, scope_of(bank, list(bank.entries)), rng.randrange(10**6)), SOUND
    )
    problems = [("sound", draw(bank, recipe)) for recipe in recipes]
    problems += [("wrong key", each) for each in islice(wrong_keys(bank, rng), PLANTED)]
    problems += [("flipped twin", each) for each in islice(flipped_twins(bank, rng), PLANTED)]
    return dict(enumerate(rng.sample(problems, len(problems)), 1))


def score(problems, answers):
    judged, disputed = Counter(), Counter()
    for line in filter(str.strip, answers.read_text(encoding="utf-8-sig").splitlines()):
        number, letter, *remark = line.split(maxsplit=2)
        kind, problem = problems[int(number)]
        differs = letter != LETTERS[problem.key]
        judged[kind] += 1
        if differs:
            disputed[kind] += 1
        is_worth_a_look = (differs or remark) if kind == "sound" else not differs
        if is_worth_a_look:
            print(
                f"{number} ({kind}) {problem.code}: key {LETTERS[problem.key]}, got",
                letter,
                *remark,
            )
    for kind, count in judged.items():
        print(f"{kind}: {disputed[kind]} of {count} disputed")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    match sys.argv[1:]:
        case ["sample", seed]:
            for number, (_, problem) in sample(int(seed)).items():
                print(f"=== {number}\n{block_text((*problem.question, *choice_blocks(problem)))}\n")
        case ["score", seed, answers]:
            score(sample(int(seed)), Path(answers))
        case _:
            sys.exit(__doc__)
