"""The two ways of writing a sitting as lines: in plain words for people, and as JSON."""

from collections.abc import Iterable
from typing import Protocol

import click
import msgspec

from srmtutor.cli.options import print_json
from srmtutor.model.blocks import Block, Text
from srmtutor.model.sheet import SheetFormula
from srmtutor.model.verdict import Verdict
from srmtutor.render.json_output import problem_json, verdict_json
from srmtutor.render.pages import choice_blocks, question_blocks, solution_blocks
from srmtutor.render.terminal.text import block_text
from srmtutor.study.learner.estimate import Estimate
from srmtutor.study.practice.activities import Teach
from srmtutor.study.practice.question import Question
from srmtutor.study.progress.page import Section

_RATING_PROMPT = "How did it go? 1 forgot, 2 hard, 3 good, 4 easy."
_SPOKEN = {
    "correct": "Right.",
    "incorrect": "Not right.",
    "imprecise": "Nearly.",
    "unreadable": "That could not be read.",
}


class Voice(Protocol):
    """What a sitting has to say. One that `pauses` is read by a person, who takes their time."""

    pauses: bool

    def pose(self, question: Question, number: int) -> None: ...

    def ask(self, question: Question, number: int) -> None: ...

    def judge(self, question: Question, verdict: Verdict) -> None: ...

    def teach(self, activity: Teach, text: str) -> None: ...

    def show_card(self, card: SheetFormula) -> None: ...

    def ask_rating(self, card: SheetFormula) -> None: ...

    def conclude(self, sections: Iterable[Section], estimate: Estimate) -> None: ...


class PlainVoice:
    """Whole lines in reading order, with no color and no cursor movement, for a screen reader."""

    pauses = True

    def pose(self, question: Question, number: int) -> None:
        problem = question.problem
        heading = [f"Question {number}", question.reason, problem.skill_title]
        _say([Text(" - ".join(filter(None, heading)))])
        if question.by_letter:
            _say([*problem.question, *choice_blocks(problem)])
        else:
            _say(question_blocks(problem))

    def ask(self, question: Question, number: int) -> None:
        if step := question.step:
            _say([Text(f"Next step: {step.ask} Find {step.symbol}.")])
        how = "with a letter" if question.is_choosing else "with a number or a calculation"
        click.echo(f"Answer {how}, ? if you don't know, or q to stop:")

    def judge(self, question: Question, verdict: Verdict) -> None:
        message = verdict.message.removeprefix("Correct.").strip()
        _say([Text(f"{_SPOKEN[verdict.outcome]} {message}"), *verdict.lines])
        if question.answered:
            _say([Text("Solution"), *solution_blocks(question.problem)])

    def teach(self, activity: Teach, text: str) -> None:
        click.echo(f"\n{activity.reason}.\n\n{text}\n\nPress Enter when you have read it.")

    def show_card(self, card: SheetFormula) -> None:
        _say([Text(f"Formula card: {card.title}"), Text("Recall it, then press Enter.")])

    def ask_rating(self, card: SheetFormula) -> None:
        _say([*card.blocks, Text(_RATING_PROMPT)])

    def conclude(self, sections: Iterable[Section], estimate: Estimate) -> None:
        for heading, blocks in sections:
            _say([Text(heading), *blocks])


class JsonVoice:
    """One object a line. Only one that has "ask" waits for a line in reply."""

    pauses = False

    def pose(self, question: Question, number: int) -> None:
        """Say nothing, since each object that asks for the answer has the whole question."""

    def ask(self, question: Question, number: int) -> None:
        record = problem_json(question.problem, by_letter=question.by_letter)
        print_json({"ask": "question", "number": number, "reason": question.reason} | record)

    def judge(self, question: Question, verdict: Verdict) -> None:
        print_json(verdict_json(verdict) | {"code": question.problem.code})

    def teach(self, activity: Teach, text: str) -> None:
        said = {"reason": activity.reason, "summary": activity.summary_only, "text": text}
        print_json({"lesson": activity.skill} | said)

    def show_card(self, card: SheetFormula) -> None:
        """Say nothing, since the object that asks for the rating has both sides of the card."""

    def ask_rating(self, card: SheetFormula) -> None:
        sides = {"front": card.title, "back": block_text(card.blocks)}
        print_json({"ask": "card", "card": card.id, "skill": card.skill} | sides)

    def conclude(self, sections: Iterable[Section], estimate: Estimate) -> None:
        blocks = (block for heading, blocks in sections for block in (Text(heading), *blocks))
        print_json({"done": block_text(blocks), "estimate": msgspec.to_builtins(estimate)})


def _say(blocks: Iterable[Block]) -> None:
    click.echo(f"{block_text(blocks)}\n")
