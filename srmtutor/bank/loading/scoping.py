"""Which names each part of a template may read, checked when it is loaded."""

from collections.abc import Collection
from difflib import get_close_matches

from srmtutor.bank.schema import Case, PartSpec, ScenarioPart, fields_in
from srmtutor.bank.source import BankError, Place
from srmtutor.formula.evaluate import CONSTANTS


def check_names(case: Case, story: Collection[str], place: Place) -> None:
    """Check that each formula reads only what comes before it, and no step reads what is hidden."""
    defined = [*case.hidden, *case.given, *case.let, *(step.name for step in case.steps)]
    if twice := {name for name in defined if defined.count(name) > 1}:
        raise BankError(place, f"'{min(twice)}' is defined twice in this template")

    always = {*CONSTANTS, *set(story).difference(defined)}

    def check(spec: object, known: Collection[str]) -> None:
        for each in fields_in(spec):
            if unknown := each.names.difference(known, always):
                raise BankError(each.place, _why_unknown(min(unknown), case, defined))

    seen: set[str] = set()
    for name, formula in (case.hidden | case.given).items():
        check(formula, seen)
        seen.add(name)
    seen -= set(case.hidden)
    for name, formula in case.let.items():
        check(formula, seen)
        seen.add(name)
    check(case.question, {*seen, *case.hidden})
    for step in case.steps:
        check((step.formula, step.also, tuple(each.formula for each in step.mistakes)), seen)
        if unknown := set(step.where) - (seen - {*case.given, *case.let}):
            raise BankError(step.formula.place, f"'{min(unknown)}' in 'where' is no earlier step")
        seen.add(step.name)
    check(tuple(each.true_if for each in case.statements), seen)
    check(case, defined)
    if case.statements:
        _check_statements(case, place)
    else:
        _check_answer(case, place)


def _check_statements(case: Case, place: Place) -> None:
    if case.answer or case.undetermined:
        raise BankError(place, "A template with 'statements' has no 'answer' or 'undetermined'")
    groups = {each.group or position for position, each in enumerate(case.statements)}
    if len(groups) < case.shown:
        raise BankError(place, f"It needs at least {case.shown} statements, no two of one group")
    for step in case.steps:
        if step.mistakes:
            raise BankError(
                step.mistakes[0].formula.place, "A template with 'statements' has no 'mistakes'"
            )


def _check_answer(case: Case, place: Place) -> None:
    for key, value in (("steps", case.steps), ("answer", case.answer)):
        if not value:
            raise BankError(place, f"This needs the key '{key}'")
    if not 1 <= len(case.answer) <= 4:
        raise BankError(place, "An answer has one to four parts")
    for part in case.answer:
        if not isinstance(part, ScenarioPart):
            _check_part(part, case, place)


def _why_unknown(name: str, case: Case, defined: Collection[str]) -> str:
    if name in case.hidden:
        return f"'{name}' is hidden or comes later, so it cannot be read here"
    if name in defined:
        return f"'{name}' is not known yet at this point"
    near = get_close_matches(name, defined, 1)
    return f"'{name}' is not defined" + (f". Did you mean '{near[0]}'?" if near else "")


def _check_part(part: PartSpec, case: Case, place: Place) -> None:
    place = getattr(part.value, "place", place)
    if part.value not in (step.name for step in case.steps):
        raise BankError(place, f"The answer's value '{part.value}' is not the name of a step")
    if len(case.answer) > 1 and not part.label:
        raise BankError(place, "Each part of an answer of several parts needs a 'label'")
    if part.choices and part.decimals is None:
        raise BankError(place, "'choices' is for a number, so give its 'decimals' too")
    if part.choices == "fractions" and (len(case.answer) > 1 or part.percent):
        raise BankError(place, "Fractions are for an answer of one part that is not a percent")
    ways = (part.decimals is not None, part.among, part.options, part.options_from)
    if len([way for way in ways if way]) > 1:
        raise BankError(place, "Give only one of 'decimals', 'among', 'options' and 'options_from'")
