"""The Problem that a template makes with the numbers drawn for it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from srmtutor.bank import content as specs
from srmtutor.bank.catalog import Bank
from srmtutor.bank.fields import Formula
from srmtutor.bank.schema import Case, ScenarioPart, StepSpec, Template
from srmtutor.bank.source import bounded
from srmtutor.budget import spend
from srmtutor.formula.tree import Node
from srmtutor.formula.values import as_json, is_numeric
from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.problem import LETTERS, Choice, Kind, MistakeFormula, Problem, Step
from srmtutor.model.recipe import Recipe
from srmtutor.problems.codes import code_of
from srmtutor.problems.numbered import numbered_blocks
from srmtutor.problems.numbers.key import mistake_id
from srmtutor.problems.numbers.redrawing import Draw
from srmtutor.problems.own_notes import made_up_notes, table_notes
from srmtutor.problems.writeup.blocks import build_blocks
from srmtutor.problems.writeup.prose import Writer
from srmtutor.problems.writeup.working import LONGEST_SHOWN, worked_steps

_FIGURE_WORK = 20_000


def template_problem(bank: Bank, template: Template, recipe: Recipe, draw: Draw) -> Problem:
    """Write out the question, choices and solution for the numbers that were drawn."""
    with bounded(template.place):
        return _problem(bank, template, recipe, draw)


def _problem(bank: Bank, template: Template, recipe: Recipe, draw: Draw) -> Problem:
    writer = draw.writer
    case = writer.case
    entry = bank.entries[template.skill]
    shown = (*case.question, *(block for step in case.steps for block in step.show))
    spend(_FIGURE_WORK * len([spec for spec in shown if isinstance(spec, specs.FigureSpec)]))
    working = worked_steps(writer)
    steps = tuple(_step(template, step, working[step.name], writer) for step in case.steps)
    if any(isinstance(part, ScenarioPart) for part in case.answer):
        *earlier, pick = steps
        steps = (*earlier, replace(pick, blocks=(*pick.blocks, *_why_not(draw.choices))))
    read = {name for step in case.steps for each in _formulas(step) for name in each.names}
    hints = (writer.prose(case.hint), *(step.hint for step in steps), *(step.ask for step in steps))
    by_letter = len(draw.parts) == 1 and draw.parts[0].spec.is_pick
    problem = Problem(
        recipe=recipe,
        code=code_of(recipe),
        topic=str(entry.topic.id),
        topic_title=str(entry.topic.title),
        skill=entry.id,
        skill_title=entry.title,
        kind=kind_of(case),
        difficulty=template.difficulty,
        outside=template.outside,
        question=(*made_up_notes(template, recipe, writer), *build_blocks(case.question, writer)),
        choices=draw.choices,
        key=draw.key,
        hint=next(filter(None, hints), f"See {bank.skill(entry.id).reading}."),
        given={str(name): as_json(writer.scope[name]) for name in case.given},
        derived={
            name: as_json(writer.scope[name])
            for name in sorted(
                read.difference(case.given, case.hidden, working) & writer.scope.keys()
            )
        },
        symbols={
            str(name): writer.symbol(name)
            for name in sorted(read.union(case.given).difference(working))
            if writer.symbol(name) != name
        },
        parts=() if by_letter else tuple(keyed.part for keyed in draw.parts),
        mistakes=draw.mistakes,
        steps=steps,
        meaning=writer.prose(case.meaning),
    )
    if draw.statements:
        return _with_statements(problem, draw, has_hint=any(hints))
    return _with_undetermined(problem, draw) if case.undetermined else problem


def _with_statements(problem: Problem, draw: Draw, *, has_hint: bool) -> Problem:
    """The problem with its statements after the question, and their reasons after the steps."""
    subject = draw.writer.prose(draw.writer.case.subject)
    asked = numbered_blocks(subject, [each.text for each in draw.statements])
    rulings = (
        replace(_ruling(f"statement-{each.marker}", each.explained, each.true), rules=True)
        for each in draw.statements
    )
    first = draw.statements[0]
    return replace(
        problem,
        question=(*problem.question, *asked),
        steps=(*problem.steps, *rulings),
        hint=problem.hint if has_hint else f"To judge {first.marker}: {first.why}",
    )


def _with_undetermined(problem: Problem, draw: Draw) -> Problem:
    """Make the problem one for a letter alone, since a box for its value would show it has one."""
    problem = replace(problem, parts=(), mistakes=())
    if draw.undetermined and (rule := draw.writer.case.undetermined):
        reason = _ruling("cannot-be-determined", draw.writer.prose(rule.say), true=True)
        return replace(problem, steps=(reason,), meaning="")
    return replace(problem, steps=tuple(replace(step, ask="") for step in problem.steps))


def _ruling(name: str, say: str, true: bool) -> Step:
    """A step with no working, which says that something is true (1) or false (0), and why."""
    return Step(name, "", say, (), Node("number", str(int(true))), int(true))


def _why_not(choices: Sequence[Choice]) -> Iterator[Item]:
    """Why each rival among the choices fails, where the scenario says."""
    for letter, choice in zip(LETTERS, choices, strict=False):
        if choice.mistake:
            yield Item(f"Not {letter}:", (Text(choice.mistake.say),))


def _formulas(step: StepSpec) -> tuple[Formula, ...]:
    return step.formula, *step.also, *(mistake.formula for mistake in step.mistakes)


def kind_of(case: Case) -> Kind:
    """The kind of question: as the template says, or else by what it shows and asks."""
    if case.kind:
        return case.kind
    shown = (*case.question, *(option for part in case.answer for option in part.options))
    if any(isinstance(spec, specs.FigureSpec | specs.ListingSpec) for spec in shown):
        return "figure"
    if (case.statements and case.steps) or not all(part.is_pick for part in case.answer):
        return "calculation"
    prose = all(isinstance(spec, specs.TextSpec | specs.ItemsSpec) for spec in shown)
    return "concept" if prose else "figure"


def _step(template: Template, spec: StepSpec, working: tuple[Block, ...], writer: Writer) -> Step:
    ask = _ask(spec, bool(working), writer)
    return Step(
        name=str(spec.name),
        symbol=writer.symbol(spec.name),
        say=writer.prose(spec.say),
        blocks=(*working, *table_notes(spec, writer), *build_blocks(spec.show, writer)),
        formula=spec.formula.tree,
        value=as_json(writer.scope[spec.name]),
        ask=ask,
        hint=writer.prose(spec.hint),
        also=tuple(each.tree for each in spec.also),
        mistakes=tuple(
            MistakeFormula(
                mistake_id(template.id, spec, position), writer.prose(each.say), each.formula.tree
            )
            for position, each in enumerate(spec.mistakes)
        ),
        labels=writer.item_labels(spec) if ask else (),
    )


def _ask(spec: StepSpec, worked: bool, writer: Writer) -> str:
    """What guided mode says before it asks for the step; nothing if it cannot be typed."""
    value = writer.scope[spec.name]
    steps = writer.case.steps
    picked = any(part.is_pick and part.value == spec.name for part in writer.case.answer)
    if picked or not is_numeric(value) or value.ndim > 1 or value.size > LONGEST_SHOWN:
        return ""
    if spec.ask:
        return writer.prose(spec.ask)
    gives_away = any(step.name in spec.say.names for step in steps[steps.index(spec) :])
    return writer.prose(spec.say) if worked and not gives_away else ""
