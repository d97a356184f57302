"""What a reader is shown of a problem or of a skill's summary, for any medium."""

from srmtutor.bank.schema import Skill
from srmtutor.checker.grading import key_sentence
from srmtutor.checker.parts import expected_form
from srmtutor.model.blocks import Block, Item, Listing, Table, Text
from srmtutor.model.problem import LETTERS, Problem, Statement, Step
from srmtutor.model.sheet import SheetFormula
from srmtutor.problems.formula_sheet import sheet_formulas

_WIDEST_CHOICE_TABLE = 74


def choice_blocks(problem: Problem) -> tuple[Block, ...]:
    """The lettered choices, as a table if they have several parts."""
    table = choice_table(problem)
    return (table,) if table else choice_items(problem)


def choice_items(problem: Problem) -> tuple[Item, ...]:
    """Each choice, hanging from its letter."""
    pairs = zip(LETTERS, problem.choices, strict=False)
    return tuple(Item(f"{letter})", (choice.content,)) for letter, choice in pairs)


def choice_table(problem: Problem, marker: str = "{})") -> Table | None:
    """Choices of several parts, with a column for each part. None if that would be too wide."""
    if not problem.choices or not all(choice.cells for choice in problem.choices):
        return None
    pairs = zip(LETTERS, problem.choices, strict=False)
    rows = (
        ("", *(part.label for part in problem.parts)),
        *((marker.format(letter), *choice.cells) for letter, choice in pairs),
    )
    width = sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True))
    return Table(rows) if width <= _WIDEST_CHOICE_TABLE else None


def answer_prompt(problem: Problem) -> str:
    """What a typed answer must give, or nothing if only a letter answers."""
    if len(problem.parts) == 1:
        return f"Answer ({expected_form(problem.parts[0])})"
    listed = "; ".join(f"{part.label} ({expected_form(part)})" for part in problem.parts)
    return f"Answer: {listed}" if listed else ""


def question_blocks(problem: Problem) -> tuple[Block, ...]:
    """The question, and then what a typed answer must give."""
    prompt = answer_prompt(problem)
    return (*problem.question, Text(prompt)) if prompt else problem.question


def solution_blocks(problem: Problem, *, letters: bool | None = None) -> tuple[Block, ...]:
    """The working and what it means. With `letters` True or False, the key comes last."""
    shown = [step for step in problem.steps if step.say or step.blocks]
    closing = (problem.meaning, "" if letters is None else key_sentence(problem, letters=letters))
    return (
        *(step_block(step, number) for number, step in enumerate(shown, 1)),
        *map(_statement_block, problem.statements),
        *map(Text, filter(None, closing)),
    )


def step_block(step: Step, number: int) -> Item:
    """One step of a solution, hanging from its number."""
    return Item(str(number), (Text(step.say), *step.blocks) if step.say else step.blocks)


def _statement_block(statement: Statement) -> Block:
    ruling = "True." if statement.true else f"False. The true version: {statement.right}"
    explained = Text(f"{ruling} {statement.why}")
    return Item(f"{statement.marker}.", (explained,)) if statement.marker else explained


def formula_blocks(formula: SheetFormula) -> tuple[Block, ...]:
    """One formula of the sheet under its title, as a point of a list."""
    return (Item("•", (Text(formula.title), *formula.blocks)),)


def summary_blocks(skill: Skill) -> tuple[Block, ...]:
    """The summary of a skill's lesson, then its formulas and its reading."""
    blocks = list(paragraph_blocks(skill.lesson))
    if formulas := sheet_formulas(skill):
        blocks.append(Text("Formulas to know"))
        blocks.extend(block for formula in formulas for block in formula_blocks(formula))
    return (*blocks, Text(f"Reading: {skill.reading}"))


def paragraph_blocks(text: str) -> tuple[Block, ...]:
    """Split a text at its blank lines. Indented lines are kept, and `- ` starts a point."""
    blocks: list[Block] = []
    for paragraph in filter(str.strip, text.split("\n\n")):
        if paragraph.startswith(" "):
            blocks.append(Listing("\n".join(line[2:] for line in paragraph.splitlines())))
            continue
        opening, *points = (" ".join(each.split()) for each in f"\n{paragraph}".split("\n- "))
        if opening:
            blocks.append(Text(opening))
        blocks.extend(Item("•", (Text(point),)) for point in points)
    return tuple(blocks)
