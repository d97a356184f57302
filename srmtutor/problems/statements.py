"""The exam's conceptual questions, built from facts."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact
from srmtutor.model.blocks import Block, Text
from srmtutor.model.problem import LETTERS, Choice, Mistake, Problem, Statement
from srmtutor.model.recipe import Form, Recipe
from srmtutor.problems.codes import code_of
from srmtutor.problems.numbered import NUMERALS, draw_pattern, in_words, numbered_blocks, ruling

FACTS_IN: dict[Form, int] = {"three": 3, "four": 4, "true": 5, "false": 5, "single": 1}


class _Posed(NamedTuple):
    """What a form makes of its facts."""

    question: tuple[Block, ...]
    statements: tuple[Statement, ...]
    choices: tuple[Choice, ...]
    key: int
    hint: str


def statement_problem(bank: Bank, facts: Sequence[Fact], recipe: Recipe) -> Problem:
    """Pose the facts in the recipe's form. The first of them gives the problem its skill."""
    form = recipe.form or "single"
    if len({fact.group for fact in facts}) != len(facts) or len(facts) != FACTS_IN[form]:
        raise TutorError(f"This form needs {FACTS_IN[form]} facts, no two from one group.")
    code = code_of(recipe)
    entry = bank.entries[facts[0].skill]
    subject = _subject(bank, facts)
    rng = Random(code)
    shuffled = sorted(facts, key=lambda _: rng.random())
    if form == "single":
        posed = _single(facts[0], subject, rng)
    elif form in ("true", "false"):
        posed = _odd_one_out(shuffled, subject, rng, odd_is_true=form == "true")
    else:
        posed = _numbered(shuffled, subject, rng)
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
        question=posed.question,
        choices=posed.choices,
        key=posed.key,
        hint=posed.hint,
        statements=posed.statements,
    )


def _subject(bank: Bank, facts: Sequence[Fact]) -> str:
    """What the facts are about, in words that can follow "statements about".

    A skill's title stands in for a missing subject. It is quoted, since it need not be a noun.
    """
    subjects = (
        bank.skill(fact.skill).subject or f'the subject "{bank.entries[fact.skill].title}"'
        for fact in facts
    )
    return in_words(list(dict.fromkeys(subjects)))


def _numbered(facts: Sequence[Fact], subject: str, rng: Random) -> _Posed:
    pattern = draw_pattern(len(facts), rng)
    statements = tuple(
        _statement(fact, NUMERALS[position], position in pattern.true)
        for position, fact in enumerate(facts)
    )
    choices = tuple(
        _choice(words, [statements[position] for position in misjudged])
        for words, misjudged in pattern.choices()
    )
    question = numbered_blocks(subject, [each.text for each in statements])
    return _Posed(question, statements, choices, pattern.key, _hint(rng.choice(statements)))


def _odd_one_out(facts: Sequence[Fact], subject: str, rng: Random, *, odd_is_true: bool) -> _Posed:
    key, explained = rng.sample(range(len(facts)), 2)
    statements = tuple(
        _statement(fact, LETTERS[position], (position == key) == odd_is_true)
        for position, fact in enumerate(facts)
    )
    choices = tuple(
        _choice(each.text, [] if position == key else [each])
        for position, each in enumerate(statements)
    )
    wanted = "TRUE" if odd_is_true else "FALSE"
    question = Text(f"Determine which one of the following statements about {subject} is {wanted}.")
    return _Posed((question,), statements, choices, key, _hint(statements[explained]))


def _single(fact: Fact, subject: str, rng: Random) -> _Posed:
    """Pose one statement as true or false. Its reason would settle it, so its twin is the hint."""
    key = rng.randrange(2)
    statement = _statement(fact, "", true=key == 0)
    choices = tuple(
        _choice(words, [] if position == key else [statement])
        for position, words in enumerate(("True", "False"))
    )
    question = (
        Text(f"Determine whether this statement about {subject} is true."),
        Text(statement.text),
    )
    twin = fact.wrong if statement.true else fact.right
    hint = f"Either the statement or this one is true, and not both: {twin}"
    return _Posed(question, (statement,), choices, key, hint)


def _statement(fact: Fact, marker: str, true: bool) -> Statement:
    text = fact.right if true else fact.wrong
    return Statement(
        fact.id, fact.skill, marker, text, true, fact.right, f"{fact.why} ({fact.reading})"
    )


def _hint(statement: Statement) -> str:
    """The reason behind one statement, which the learner is left to apply."""
    return f"To judge {statement.marker}: {statement.why}"


def _choice(words: str, misjudged: Sequence[Statement]) -> Choice:
    """A choice, with the statements that whoever picks it has got wrong."""
    if not misjudged:
        return Choice(Text(words))
    say = " ".join(ruling(each.marker, each.true) for each in misjudged)
    return Choice(
        Text(words), Mistake(misjudged[0].fact, say), tuple(each.fact for each in misjudged)
    )
