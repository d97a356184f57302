"""The verdict on a whole answer."""

import re
from collections.abc import Sequence

from srmtutor.checker.mistakes import declared_mistake
from srmtutor.checker.parts import (
    is_near,
    is_right,
    other_reading,
    read_part,
    too_short,
    write_answer,
)
from srmtutor.checker.reading import Reading
from srmtutor.checker.typed import typed_part
from srmtutor.checker.working import Working
from srmtutor.formula.parse import FormulaError
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Mistake, Part, Problem
from srmtutor.model.verdict import Slip, Verdict, diagnosis

_LETTER = re.compile(r"\(?([A-Ea-e])[.)]?")
_POINTS_BACK = re.compile(r"(That|Those|This|These|It|Its|They|Their)\b")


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
        return Verdict("unreadable", f"Answer with {letters_offered(problem)}.")
    return grade_working(Working(problem, problem.parts), text, last_try=last_try, ans=ans)


def letters_offered(problem: Problem) -> str:
    """Name the letters that answer a problem, to follow "Answer with"."""
    last = LETTERS[len(problem.choices) - 1]
    return "A or B" if last == "B" else f"a letter from A to {last}"


def grade_choice(problem: Problem, position: int) -> Verdict:
    """Grade the choice at that position from 0."""
    if position == problem.key:
        return Verdict("correct", f"Correct. {key_sentence(problem)}", choice=position)
    choice = problem.choices[position]
    return Verdict(
        "incorrect",
        with_diagnosis(key_sentence(problem), choice.mistake),
        choice=position,
        mistake=choice.mistake,
        misjudged=choice.misjudged,
    )


def key_sentence(problem: Problem, *, letters: bool = True) -> str:
    """Write "The answer is ...", by letter if the choices are shown or nothing else answers."""
    if problem.key is None or (problem.parts and not letters):
        return key_of_parts(problem.parts)
    content = problem.choices[problem.key].content
    if isinstance(content, Text) and len(content.text) <= 60:
        return f"The answer is {LETTERS[problem.key]}: {content.text.removesuffix('.')}."
    return f"The answer is {LETTERS[problem.key]}."


def grade_working(
    working: Working, text: str, *, last_try: bool, ans: float | None, search: bool = True
) -> Verdict:
    """Grade typed values. Without `search`, only a declared mistake can be named."""
    # The search is slow to import, and the first question should not wait for it.
    from srmtutor.checker.slips.search import find_slips, rival_slips

    parts = working.parts
    try:
        readings = read_parts(parts, text, ans)
    except FormulaError as error:
        return Verdict("unreadable", f"{error}.")
    read = tuple(float(reading.value) for reading in readings)
    pairs = list(zip(parts, readings, strict=True))
    wrong = [(part, reading) for part, reading in pairs if not is_right(part, reading.value)]
    if not wrong:
        for part, reading in pairs:
            if not last_try and (reason := too_short(part, reading)):
                return _another_try(parts, part, reason, read)
        return Verdict("correct", f"Correct. {key_of_parts(parts)}", read)
    typed = [typed_part(part, reading) for part, reading in pairs]
    declared = declared_mistake(working, typed)
    mistake = declared.mistake if declared else None
    reasons = [other_reading(part, reading) for part, reading in wrong]
    may_retry = not mistake and not last_try
    if may_retry and all(reasons):
        return _another_try(parts, wrong[0][0], reasons[0], read)
    slips: tuple[Slip, ...] = ()
    # A mistake that fits only with some rounding may not be the one that was made.
    if search and not (declared and declared.is_exact):
        slips = find_slips(working, typed, exact_only=mistake is not None)
        if slips and any(each.is_calculation and not each.is_right for each in typed):
            mistake = None  # The calculation is the slip's to the last digit: nothing was rounded.
    if search and declared and not slips:
        slips = rival_slips(working, typed, declared.formulas)
    are_near = all(
        reason or is_near(part, reading.value)
        for reason, (part, reading) in zip(reasons, wrong, strict=True)
    )
    if may_retry and are_near and not slips:
        return _another_try(parts, wrong[0][0], reasons[0], read)
    message = with_diagnosis(key_of_parts(parts), mistake, slips)
    return Verdict("incorrect", message, read, mistake=mistake, slips=slips)


def _another_try(
    parts: Sequence[Part], part: Part, reason: str | None, read: tuple[float, ...]
) -> Verdict:
    """Ask again for a part that was misread, or else is only near."""
    label = f"{part.label}: " if len(parts) > 1 else ""
    reason = reason or "Within 1%, but not close enough. Check your working, and keep more digits."
    return Verdict("imprecise", f"{label}{reason} You have one more try.", read)


def read_parts(parts: Sequence[Part], text: str, ans: float | None) -> list[Reading]:
    """Read one value for each part, from text that separates them by semicolons."""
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


def key_of_parts(parts: Sequence[Part]) -> str:
    """Write "The answer is ...", with each part as it could be typed."""
    return f"The answer is {write_answer(parts, [part.key for part in parts]).removesuffix('.')}."


def with_diagnosis(key: str, mistake: Mistake | None, slips: Sequence[Slip] = ()) -> str:
    """Follow the key with the diagnosis, which must not seem to speak of the key."""
    said = diagnosis(mistake, slips)
    if _POINTS_BACK.match(said):
        said = f"About your answer: {said}"
    return f"{key} {said}".rstrip()
