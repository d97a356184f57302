"""The exam's conceptual questions, built from facts."""

from collections.abc import Sequence
from random import Random

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact
from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.problem import LETTERS, Choice, Mistake, Problem, Statement
from srmtutor.model.recipe import Form, Recipe
from srmtutor.problems.codes import code_of

FACTS_IN: dict[Form, int] = {"three": 3, "true": 5, "false": 5, "single": 1}
_NUMERALS = ("I", "II", "III")
_EVERY_SET = ((), (0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2))
# The exam's two lists of choices A to D, as the positions of the true statements.
_CHOICE_SETS = (((0,), (1,), (2,), (0, 1, 2)), ((), (0, 1), (0, 2), (1, 2)))

_Parts = tuple[tuple[Block, ...], tuple[Statement, ...], tuple[Choice, ...], int, str]


def statement_problem(bank: Bank, facts: Sequence[Fact], recipe: Recipe) -> Problem:
    """The first fact gives the problem its skill. The key is drawn first, then the truths."""
    form = recipe.form or "single"
    if len({fact.group for fact in facts}) != len(facts) or len(facts) != FACTS_IN[form]:
        raise TutorError(f"This form needs {FACTS_IN[form]} facts, no two from one group.")
    code, entry = code_of(recipe), bank.entries[facts[0].skill]
    rng = Random(code)
    shuffled = sorted(facts, key=lambda _: rng.random())
    if form == "three":
        question, statements, choices, key, hint = _three(shuffled, rng)
    elif form == "single":
        question, statements, choices, key, hint = _single(facts[0], rng)
    else:
        question, statements, choices, key, hint = _odd_one_out(shuffled, form == "true", rng)
    return Problem(
        recipe=recipe,
        code=code,
        topic=str(entry.topic.id),
        topic_title=str(entry.topic.title),
        skill=entry.id,
        skill_title=entry.title,
        kind="concept",
        difficulty=1 if form == "single" else 2,
        outside=any(fact.outside for fact in facts),
        question=question,
        choices=choices,
        key=key,
        hint=hint,
        statements=statements,
    )


def _statement(fact: Fact, marker: str, true: bool) -> Statement:
    text = fact.right if true else fact.wrong
    return Statement(
        fact.id, fact.skill, marker, text, true, fact.right, f"{fact.why} ({fact.reading})"
    )


def _truth(true: bool) -> str:
    return "true" if true else "false"


def _wrong_choice(text: str, misjudged: Sequence[Statement]) -> Choice:
    """A choice, and the statements that whoever picks it has got wrong."""
    if not misjudged:
        return Choice(Text(text))
    say = " ".join(f"Statement {each.marker} is {_truth(each.true)}." for each in misjudged)
    return Choice(
        Text(text), Mistake(misjudged[0].fact, say), tuple(each.fact for each in misjudged)
    )


def _three(facts: Sequence[Fact], rng: Random) -> _Parts:
    listed = rng.choice(_CHOICE_SETS)
    key = rng.randrange(len(LETTERS))
    true = (
        listed[key] if key < len(listed) else rng.choice([s for s in _EVERY_SET if s not in listed])
    )
    statements = tuple(_statement(fact, _NUMERALS[n], n in true) for n, fact in enumerate(facts))
    choices = tuple(
        _wrong_choice(
            _name_set(claimed),
            [each for n, each in enumerate(statements) if (n in claimed) != each.true],
        )
        for claimed in listed
    )
    question: tuple[Block, ...] = (
        Text("Determine which of the following statements are true."),
        *(Item(f"{each.marker}.", (Text(each.text),)) for each in statements),
    )
    told = rng.choice(statements)
    hint = f"Statement {told.marker} is {_truth(told.true)}."
    return question, statements, (*choices, Choice(Text("Not given by A, B, C or D"))), key, hint


def _name_set(positions: Sequence[int]) -> str:
    if len(positions) == len(_NUMERALS):
        return "I, II and III"
    return " and ".join(_NUMERALS[n] for n in positions) + " only" if positions else "None of them"


def _odd_one_out(facts: Sequence[Fact], odd_is_true: bool, rng: Random) -> _Parts:
    key, *others = rng.sample(range(len(facts)), 3)
    statements = tuple(
        _statement(fact, LETTERS[n], (n == key) == odd_is_true) for n, fact in enumerate(facts)
    )
    choices = tuple(
        _wrong_choice(each.text, [each] * (n != key)) for n, each in enumerate(statements)
    )
    question = Text(
        f"Determine which one of the following statements is {_truth(odd_is_true).upper()}."
    )
    first, second = sorted(LETTERS[n] for n in others)
    return (question,), statements, choices, key, f"It is neither {first} nor {second}."


def _single(fact: Fact, rng: Random) -> _Parts:
    key = rng.randrange(2)
    statement = _statement(fact, "I", key == 0)
    choices = tuple(
        _wrong_choice(text, [statement] * (n != key)) for n, text in enumerate(("True", "False"))
    )
    question = (
        Text("Determine whether this statement is true."),
        Item("I.", (Text(statement.text),)),
    )
    return question, (statement,), choices, key, f"See {fact.reading}."
