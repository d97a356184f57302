"""A lesson's turn or check, answered in place."""

from msgspec.structs import replace

from srmtutor.model.blocks import Block
from srmtutor.render.lessons import head_start_blocks
from srmtutor.study.reading.workout import Workout
from srmtutor.tui.problem.answer_area import AnswerArea
from srmtutor.tui.problem.view import ProblemView
from srmtutor.tui.widgets.boxes import NumberBox
from srmtutor.tui.widgets.choices import ChoiceClicked


class ExerciseView(ProblemView):
    """A workout's problem, between the page's own words and any steps that are done already."""

    def __init__(self, lead_in: tuple[Block, ...], workout: Workout) -> None:
        self._workout = workout
        self._area = AnswerArea()
        problem = workout.question.problem
        posed = (*lead_in, *problem.question, *head_start_blocks(workout.head_start))
        super().__init__(replace(problem, question=posed), self._area)
        self.choices.display = workout.question.by_letter

    async def start(self) -> None:
        """Ask for the answer, or show the verdict if it has been given."""
        if self._workout.is_open:
            await self._area.ask(self._workout.question)
        else:
            self._conclude()

    def check(self) -> None:
        if self.query("Calculator:focus-within"):
            self.query_one(NumberBox).keep()
        elif not self._area.focus_empty():
            by_letter = self._workout.question.by_letter
            verdict = self._workout.submit(self.choices.letter if by_letter else self._area.typed)
            if verdict.counts:
                self._conclude()
            else:
                self._area.send_back(verdict)

    def hint(self) -> None:
        self._area.note.say("hint", self._workout.question.hint())

    def pick(self, position: int) -> None:
        if self.choices.pick(position):
            self._area.withdraw_complaint()

    def move(self, lines: int = 0, pages: int = 0) -> None:
        """Move the pick if a choice is wanted, and otherwise scroll."""
        choosing = self._workout.is_open and self._workout.question.by_letter
        if not (lines and choosing and self.choices.move(lines)):
            super().move(lines, pages)

    def on_choice_clicked(self, event: ChoiceClicked) -> None:
        if self._workout.is_open:
            self.screen.set_focus(None)
            if event.position == self.choices.picked:
                self.check()
            else:
                self.pick(event.position)

    def _conclude(self) -> None:
        if answered := self._workout.question.answered:
            self.screen.set_focus(None)
            self.reveal(answered)
            if self._workout.unsaved:
                self.label(f"Not saved. {self._workout.unsaved}")
