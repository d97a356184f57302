"""A scenario: a choice among options, where each situation states its answer and the reason.

Each situation is loaded as an ordinary case, whose last step gives the reason and picks the answer.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta

from srmtutor.bank.content import BlockSpec, TextSpec
from srmtutor.bank.fields import Formula, Many, Prose
from srmtutor.bank.schema import Case, MistakeSpec, ScenarioPart, Setup, StepSpec, fields_in
from srmtutor.bank.source import BankError, Place, PlacedMapping, PlacedText, convert, placed

Build = Callable[[Any, Any], Any]
# These may be written once for the template, or in a situation for itself.
SITUATION_KEYS = ("answer", "because", "rivals", "rivals_from", "options", "show")
MOST_OPTIONS = 30


class _Scenario(Setup, frozen=True, kw_only=True):
    """A scenario as it reads in one situation."""

    answer: Many[BlockSpec]
    because: Prose
    options: Many[BlockSpec] = Many()
    ordered: bool = False
    rivals: Any = None
    rivals_from: Formula | None = None
    steps: Annotated[tuple[StepSpec, ...], Meta(max_length=24)] = ()
    show: Many[BlockSpec] = Many()


def is_scenario(template: Mapping[str, Any]) -> bool:
    """Whether a template, as read from its file, is written as a scenario."""
    return "situations" in template or "because" in template


def scenario_case(raw: PlacedMapping, number: int, build: Build) -> Case:
    """Make the case for one situation, from the template's keys with the situation's put in."""
    scenario = convert(raw, _Scenario, build)
    place = raw["answer"].place
    if len(scenario.answer) != 1:
        raise BankError(place, "A scenario's 'answer' is one option")
    if scenario.options and scenario.rivals_from:
        raise BankError(place, "Give only one of 'options' and 'rivals_from'")
    (answer,) = scenario.answer
    rivals = list(_rivals(scenario.rivals, build))
    if scenario.options:
        options = list(scenario.options)
        key = _among(options, answer)
        positions = [_among(options, option) for option, _ in rivals]
    else:
        options = [answer, *(option for option, _ in rivals)]
        key = 1
        positions = list(range(2, len(options) + 1))
    if len(options) > MOST_OPTIONS or (len(options) < 2 and not scenario.rivals_from):
        raise BankError(place, f"A scenario needs from 2 to {MOST_OPTIONS} 'options' or 'rivals'")
    if key in positions:
        raise BankError(place, "The answer cannot be one of its own rivals")
    # The name is part of each rival's id, so that mistakes in two situations are never tallied
    # as one. Its hyphen keeps it apart from the author's names.
    name = f"situation-{number}"
    mistakes = tuple(
        MistakeSpec(_position(position, reason.place), reason)
        for position, (_, reason) in zip(positions, rivals, strict=True)
        if reason
    )
    pick = StepSpec(
        name, scenario.because, _position(key, place), mistakes=mistakes, show=scenario.show
    )
    part = ScenarioPart(
        name, options=Many(*options), options_from=scenario.rivals_from, ordered=scenario.ordered
    )
    setup = {field: getattr(scenario, field) for field in Setup.__struct_fields__}
    return Case(**setup, steps=(*scenario.steps, pick), answer=Many(part))


def _position(position: int, place: Place) -> Formula:
    return Formula(str(position), place, {})


def _rivals(raw: Any, build: Build) -> Iterator[tuple[BlockSpec, Prose | None]]:
    """Each wrong option, with the reason that it fails if one is given."""
    if isinstance(raw, PlacedMapping):
        for text, reason in raw.items():
            option_text = placed(PlacedText(text), reason.place)
            yield TextSpec(build(Prose, option_text)), build(Prose, reason)
        return
    if raw is None:
        return
    if not isinstance(raw, list) or not all(isinstance(item, str | dict) for item in raw):
        raise BankError(raw.place, "'rivals' is a list of options, or maps each to why it fails")
    for item in raw:
        option, reason = item, None
        if isinstance(item, PlacedMapping) and "because" in item:
            option = placed(PlacedMapping(item), item.place)
            reason = build(Prose, option.pop("because"))
        (block,) = convert(option, Many[BlockSpec], build)
        yield block, reason


def _among(options: list[BlockSpec], wanted: BlockSpec) -> int:
    """The position, from 1, of the option that is written as the wanted one is."""
    for position, option in enumerate(options, 1):
        if (
            isinstance(option, TextSpec)
            and isinstance(wanted, TextSpec)
            and option.text.written.split() == wanted.text.written.split()
        ):
            return position
    raise BankError(
        next(fields_in(wanted)).place,
        "This is not one of the 'options'. Write its text exactly as it is there",
    )
