"""What the screens that show a solution share: its flag, its note, and suspending it."""

from functools import partial

from srmtutor.study.answered import Answered
from srmtutor.tui import routes
from srmtutor.tui.paneled import PaneledPage
from srmtutor.tui.problem.view import LONGEST_CODE, ProblemView


class ProblemScreen(PaneledPage):
    """A screen whose `view` shows one problem."""

    view: ProblemView

    @property
    def answered(self) -> Answered | None:
        """The problem in view, once its solution is shown."""
        raise NotImplementedError

    def keyless_actions(self) -> dict[str, str]:
        code = self.view.problem.code
        shown = f": {code}" if len(code) <= LONGEST_CODE else ""
        return {f"Copy the problem's code{shown}": "copy_code"} if code else {}

    def action_copy_code(self) -> None:
        self.app.copy_to_clipboard(self.view.problem.code)
        self.notify("The code was sent to your terminal's clipboard.", timeout=3)

    def on_screen_resume(self) -> None:
        self.label()

    def label(self) -> None:
        """Show what has happened to the answer, and the learner's note on it."""
        if answered := self.answered:
            self.tutor.logbook.mark_suspended([answered])
            is_own = bool(answered.problem.recipe.own_numbers)
            is_lost = answered.attempt and not (answered.saved or answered.taken_back)
            tags = {
                "Taken back: neither right nor wrong": answered.taken_back,
                "Not saved": is_lost and not is_own,
                "Own numbers are not recorded": is_lost and is_own,
                "⚑ Flagged": answered.flagged,
                "Suspended": answered.suspended,
                "Marked as a guess": answered.attempt and answered.attempt.guessed,
            }
            self.view.label(*(tag for tag in tags if tags[tag]))
            self.view.show_note(answered.note)
            if answered.problem.skill in self.tutor.bank.entries:
                self.view.link_to_lesson()

    async def action_lesson(self) -> None:
        """Open the page that teaches a problem whose solution is shown, or else the summary."""
        if answered := self.answered:
            skill, item = answered.to_study
            if skill in self.tutor.bank.entries:
                self.open(routes.LessonScreen(skill, teaching=item))
        else:
            await super().action_lesson()

    def action_own_numbers(self) -> None:
        with self.tutor.reporting("This problem cannot take your numbers"):
            self.open(routes.OwnNumbersScreen(self.tutor.bank, self.view.problem.recipe))

    def action_flag(self) -> None:
        if answered := self.answered:
            with self.tutor.reporting("The flag was not saved"):
                self.tutor.logbook.toggle_flag(answered)
                self.label()

    def action_note(self) -> None:
        if answered := self.answered:
            save = partial(self.tutor.logbook.write_note, answered)
            self.open(routes.NoteScreen(answered.note, save))

    def action_suspend(self) -> None:
        if answered := self.answered:
            given = answered.attempt.given if answered.attempt else "-"
            self.open(routes.SuspendScreen(answered.problem, given))
