"""Finding the template that does what a learner's own problem asks."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import ScenarioPart, Template
from srmtutor.model.blocks import Text
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.givens import title_of
from srmtutor.tui.lookup import LookupPage
from srmtutor.tui.page import BACK, HELP, SCROLLING, in_order
from srmtutor.tui.solve.form import OwnNumbersScreen
from srmtutor.tui.widgets.menu import is_wanted

_GATHERING = "Gathering the problems…"
_SKILLS_AT_ONCE = 8


class SolveScreen(LookupPage):
    """Lists the templates that take numbers, over an example of the one highlighted."""

    BINDINGS = in_order(
        Binding("enter", "fill_in", "Fill it in", tooltip="Put your own numbers in this problem"),
        BACK,
        HELP,
        *SCROLLING,
    )

    def __init__(self) -> None:
        super().__init__(
            "Solve your own numbers",
            "Type what your problem asks for, such as: prediction interval",
            _GATHERING,
        )
        self._templates: list[Template] = []
        self._listed: list[Template] = []
        self._is_gathering = True

    @property
    def _template(self) -> Template | None:
        return self._listed[self.menu.highlighted or 0] if self._listed else None

    def on_mount(self) -> None:
        self.run_worker(self._gather())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "fill_in" or self._template is not None

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(self._matches(event.value))

    def on_option_list_option_selected(self) -> None:
        self.action_fill_in()

    def action_fill_in(self) -> None:
        if self._template and self.is_active:
            with self.tutor.reporting("This problem cannot take your numbers"):
                self.open(OwnNumbersScreen(self.tutor.bank, Recipe(0, self._template.id)))

    async def _gather(self) -> None:
        """Read the skills a few at a time, those named like the typed words first.

        Reading them all takes seconds, so the matches are listed as they are found.
        """
        bank = self.tutor.bank
        waiting = list(bank.entries.values())
        study_order = {skill: place for place, skill in enumerate(bank.entries)}
        while waiting:
            waiting.sort(key=self._words_shared_with, reverse=True)
            batch, waiting = waiting[:_SKILLS_AT_ONCE], waiting[_SKILLS_AT_ONCE:]
            self._templates += await asyncio.to_thread(_with_givens, bank, batch)
            self._templates.sort(key=lambda each: study_order[each.skill])
            self._is_gathering = bool(waiting)
            matches = self._matches(self.box.value)
            if matches != self._listed or not waiting:
                self._list(matches, keeping=self._template if self.menu.highlighted else None)

    def _words_shared_with(self, entry: Entry) -> int:
        words = self.box.value.split()
        return len([word for word in words if is_wanted(word, entry.title, entry.id)])

    def _matches(self, typed: str) -> list[Template]:
        """Give first the templates whose titles have the words, and then other matches."""
        by_title = [each for each in self._templates if is_wanted(typed, title_of(each))]
        others = [each for each in self._templates if is_wanted(typed, *self._words_of(each))]
        return list({each.id: each for each in (*by_title, *others)}.values())

    def _list(self, templates: list[Template], keeping: Template | None = None) -> None:
        """List these, and highlight the one that the learner had moved to, or else the first."""
        self._listed = templates
        rows = (
            Content.assemble(title_of(each), (f"  ·  {self._skill_title(each)}", "dim"))
            for each in self._listed
        )
        kept = (place for place, each in enumerate(templates) if each is keeping)
        self.menu.show(rows, next(kept, 0))
        self.show_preview()

    def _skill_title(self, template: Template) -> str:
        return self.tutor.bank.entries[template.skill].title

    def _words_of(self, template: Template) -> tuple[str, ...]:
        meanings = (given.meaning for given in template.cases[0].given.values())
        names = (title_of(template), template.id, self._skill_title(template))
        return (*names, *template.case_names, *meanings)

    def show_preview(self) -> None:
        if self._template is None:
            why = _GATHERING if self._is_gathering else "No problem matches. Try fewer words."
            self.preview.show((Text(why),))
        else:
            try:
                self.preview.show(draw(self.tutor.bank, Recipe(0, self._template.id)).question)
            except TutorError as error:
                self.preview.show((Text(str(error)),))
        self.refresh_keys()


def _with_givens(bank: Bank, skills: Iterable[Entry]) -> list[Template]:
    """List the templates that have givens. A scenario's are only its trimmings."""
    templates: list[Template] = []
    for skill in skills:
        # One faulty file, which `srmtutor check` explains, must not hide all the others.
        with suppress(TutorError):
            templates += [
                each
                for each in bank.skill(skill.id).templates
                if each.cases[0].given
                and not any(isinstance(part, ScenarioPart) for part in each.cases[0].answer)
            ]
    return templates
