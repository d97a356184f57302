"""What the screens that show a solution share: its flag, its note, and disputing its key."""

from srmtutor.study.practice.quiz import Question
from srmtutor.tui import routes
from srmtutor.tui.page import Page
from srmtutor.tui.problem.view import ProblemView


class ProblemScreen(Page):
    """`view` shows `question`, when there is one."""

    question: Question | None = None
    view: ProblemView

    @property
    def skill(self) -> str | None:
        return self.question.problem.skill if self.question else None

    def on_screen_resume(self) -> None:
        self.label()

    def label(self) -> None:
        if question := self.question:
            tags = {
                "Not saved": question.answer and not question.attempt,
                "⚑ Flagged": question.flagged,
                "Suspended": self.tutor.is_suspended(question.problem),
                "Marked as a guess": question.guessed,
            }
            self.view.label(*(tag for tag in tags if tags[tag]))
            self.view.show_note(question.note)

    def action_flag(self) -> None:
        from srmtutor.study.store.history import set_flag

        if (question := self.question) and question.attempt:
            with self.tutor.reporting("The flag was not saved"):
                set_flag(self.tutor.store, question.attempt, not question.flagged, self.tutor.now())
                question.flagged = not question.flagged
                self.label()

    def action_note(self) -> None:
        from srmtutor.study.store.history import set_note

        if (question := self.question) and (attempt := question.attempt):

            def save(note: str) -> None:
                set_note(self.tutor.store, attempt, note, self.tutor.now())
                question.note = note.strip()

            self.open(routes.NoteScreen(question.note, save))

    def action_dispute(self) -> None:

        if question := self.question:
            given = question.answer.text if question.answer else "-"
            self.open(routes.DisputeScreen(question.problem, given))
