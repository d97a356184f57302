"""The verdict on a whole answer."""

import re
from collections.abc import Sequence

from srmtutor.checker.parts import is_right, matches, near_miss, read_part, write_answer
from srmtutor.checker.reading import Reading
from srmtutor.formula.parse import FormulaError
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Mistake, Part, Problem
from srmtutor.model.verdict import Verdict

_LETTER = re.compile(r"\(?([A-Ea-e])[.)]?")


def grade(
    problem: Problem,
    text: str,
    *,
    letters: bool = True,
    last_try: bool = False,
    ans: float | None = None,
) -> Verdict:
    """Grade a letter, a value, or values separated by semicolons.

    `letters` is False while the choices are hidden, and `last_try` follows an imprecise answer.
    """
    letter = _LETTER.fullmatch(text.strip())
    if letter and letters and problem.choices:
        position = LETTERS.index(letter[1].upper())
        if position < len(problem.choices):
            return grade_choice(problem, position)
    elif letter and problem.parts:
        return Verdict("unreadable", "There are no choices here. Type the value.")
    if letter or not problem.parts:
        last = LETTERS[len(problem.choices) - 1]
        return Verdict("unreadable", f"Answer with a letter from A to {last}.")
    return grade_parts(problem.parts, problem.mistakes, text, last_try=last_try, ans=ans)


def grade_choice(problem: Problem, position: int) -> Verdict:
    """Grade the choice at that position from 0."""
    if position == problem.key:
        return Verdict("correct", f"Correct. {key_sentence(problem)}", choice=position)
    choice = problem.choices[position]
    return Verdict(
        "incorrect",
        _with_mistake(key_sentence(problem), choice.mistake),
        choice=position,
        mistake=choice.mistake,
        misjudged=choice.misjudged,
    )


def key_sentence(problem: Problem, *, letters: bool = True) -> str:
    """ "The answer is ...", by letter if the choices are shown or nothing else answers."""
    if problem.key is None or (problem.parts and not letters):
        return _key_of_parts(problem.parts)
    content = problem.choices[problem.key].content
    if isinstance(content, Text) and len(content.text) <= 60:
        return f"The answer is {LETTERS[problem.key]}: {content.text.removesuffix('.')}."
    return f"The answer is {LETTERS[problem.key]}."


def grade_parts(
    parts: Sequence[Part],
    mistakes: Sequence[Mistake],
    text: str,
    *,
    last_try: bool,
    ans: float | None,
) -> Verdict:
    try:
        readings = read_parts(parts, text, ans)
    except FormulaError as error:
        return Verdict("unreadable", f"{error}.")
    read = tuple(float(reading.value) for reading in readings)
    wrong = [
        pair for pair in zip(parts, readings, strict=True) if not is_right(pair[0], pair[1].value)
    ]
    if not wrong:
        return Verdict("correct", f"Correct. {_key_of_parts(parts)}", read)
    mistake = min(
        (each for each in mistakes if all(map(matches, parts, read, each.answer))),
        key=lambda each: sum(abs(a - b) for a, b in zip(read, each.answer, strict=True)),
        default=None,
    )
    if not mistake and not last_try:
        reasons = [near_miss(part, reading) for part, reading in wrong]
        if all(reasons):
            label = f"{wrong[0][0].label}: " * (len(parts) > 1)
            return Verdict("imprecise", f"{label}{reasons[0]} You have one more try.", read)
    message = _with_mistake(_key_of_parts(parts), mistake)
    return Verdict("incorrect", message, read, mistake=mistake)


def read_parts(parts: Sequence[Part], text: str, ans: float | None) -> list[Reading]:
    text = text.rstrip("; ")
    if len(parts) == 1:
        return [read_part(parts[0], text, ans)]
    pieces = text.split(";", len(parts))
    if len(pieces) != len(parts):
        labels = "; ".join(part.label for part in parts)
        raise FormulaError(f"Give {len(parts)} values, separated by semicolons: {labels}")
    readings = []
    for part, piece in zip(parts, pieces, strict=True):
        try:
            readings.append(read_part(part, piece, ans))
        except FormulaError as error:
            raise FormulaError(f"{part.label}: {error}") from error
    return readings


def _key_of_parts(parts: Sequence[Part]) -> str:
    return f"The answer is {write_answer(parts, [part.key for part in parts]).removesuffix('.')}."


def _with_mistake(sentence: str, mistake: Mistake | None) -> str:
    return f"{sentence} {mistake.say}" if mistake else sentence
