"""A lesson, a page at a time, with its exercises answered in place."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Input

from srmtutor import TutorError
from srmtutor.course.outline import lesson_beside
from srmtutor.course.text import page_prose
from srmtutor.model.blocks import Block, Text
from srmtutor.render.lessons import body_blocks, example_blocks
from srmtutor.study.reading.bookmarks import lesson_to_resume
from srmtutor.study.reading.reader import Reader
from srmtutor.study.reading.workout import Workout
from srmtutor.study.store.connection import StoreError
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.learn import lesson_keys
from srmtutor.tui.learn.exercise import ExerciseView
from srmtutor.tui.learn.summary import has_experiment
from srmtutor.tui.paneled import PANEL_ACTIONS, PaneledPage
from srmtutor.tui.widgets.bars import KeyLink, TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane
from srmtutor.tui.workarounds import widgets


class LessonScreen(PaneledPage):
    """Shows a lesson where it was left, or at a `page`, or at the page `teaching` an item.

    With no quiz underneath, the learner is `browsing`, and can go on to practice or to other
    lessons. Otherwise the end of the lesson calls `finish`, which a subclass may override.
    """

    AUTO_FOCUS = ""
    BINDINGS = lesson_keys.KEYS
    ADVICE = lesson_keys.ADVICE

    _exercise: ExerciseView

    def __init__(
        self,
        name: str,
        *,
        page: int | None = None,
        teaching: str | None = None,
        browsing: bool = False,
    ) -> None:
        super().__init__()
        self._lesson_id = name
        self._page = page
        self._teaching = teaching
        self._browsing = browsing
        self._reader: Reader | None = None
        self._workout: Workout | None = None
        self._warned = False
        self._text = BlocksView()
        self._mentions = KeyLink(lesson_keys.GLOSSARY, classes="spaced")
        self._pane = Pane(self._text, self._mentions, classes="spaced")
        self._desk = Container()

    @property
    def skill(self) -> str | None:
        return self._reader.lesson.skill if self._reader else None

    @property
    def _has_more_below(self) -> bool:
        return self._pane.display and self._pane.scroll_y < self._pane.max_scroll_y

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._pane
        yield self._desk
        yield self.key_bar()

    async def on_mount(self) -> None:
        for change in ("scroll_y", "virtual_size"):
            self.watch(self._pane, change, self.refresh_keys, init=False)
        await self._open_lesson(self._lesson_id, self._page, self._teaching)

    def on_unmount(self) -> None:
        self._leave()

    def action_back(self) -> None:
        # The screen underneath counts the day's minutes before this one is unmounted.
        self._leave()
        super().action_back()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in PANEL_ACTIONS:
            return self.panel is not None
        if action in ("onward", "lesson_at") and not self._beside(after=parameters != (-1,)):
            return False
        if self._reader is None:
            if action in ("onward", "lesson_at"):
                return self._browsing
            return action in ("finish", "back", "help", "move")
        if action == "lab" and not has_experiment(self.skill):
            return False
        typing = isinstance(self.focused, Input) and bool(self.focused.value)
        return lesson_keys.applies(
            action,
            parameters,
            self._reader,
            self._workout,
            browsing=self._browsing,
            typing=typing,
            more_below=self._has_more_below,
        )

    def keyless_actions(self) -> dict[str, str]:
        pages = self._reader.lesson.pages if self._reader else ()
        return {f"Page {n + 1}: {page.title}": f"go_to({n})" for n, page in enumerate(pages)}

    def finish(self) -> None:
        """Go on to what follows the last page."""
        self.action_back()

    async def action_finish(self) -> None:
        if self.check_action("onward", ()):
            await self.action_lesson_at(1)
        else:
            self.finish()

    async def action_read_on(self) -> None:
        if self._has_more_below:
            self._pane.move(pages=1)
        else:
            await self.action_turn(1)

    async def action_turn(self, by: int) -> None:
        if self._reader:
            await self.action_go_to(self._reader.position + by)

    async def action_jump(self, position: int) -> None:
        if self._reader:
            await self.action_go_to(position % len(self._reader.lesson.pages))

    async def action_go_to(self, position: int) -> None:
        if self._reader:
            self._reader.go_to(position)
            await self._show_page(self._reader)

    async def action_onward(self) -> None:
        await self.action_lesson_at(1)

    async def action_lesson_at(self, by: int) -> None:
        if name := self._beside(after=by > 0):
            await self._open_lesson(name)

    async def action_another(self) -> None:
        if self._reader and self._workout:
            with self.tutor.reporting("There is no other like it"):
                self._workout.another()
            await self._show_page(self._reader)

    async def action_go_on(self, _was_right: bool) -> None:
        await self.action_another()

    async def action_skip_help(self) -> None:
        if self._reader and self._workout:
            with self.tutor.reporting("There is no other like it"):
                self._workout.skip_help()
            await self._show_page(self._reader)

    def action_check(self) -> None:
        self._exercise.check()
        self.refresh_keys()

    def action_hint(self) -> None:
        self._exercise.hint()

    def action_pick(self, position: int) -> None:
        self._exercise.pick(position)

    def action_judge(self, position: int) -> None:
        self._exercise.pick(position)
        self.action_check()

    def action_move(self, lines: int, pages: int) -> None:
        in_view = self._pane if self._pane.display else self._exercise
        in_view.move(lines, pages)

    def on_choice_clicked(self) -> None:
        self.refresh_keys()

    def on_input_changed(self) -> None:
        self.refresh_keys()

    def action_glossary(self) -> None:
        if reader := self._reader:
            first = [*(term.name for term in reader.page.terms), *reader.mentioned()]
            self.open(routes.GlossaryScreen(first, ". ".join(page_prose(reader.page))))

    def action_lab(self) -> None:
        if self.skill:
            routes.open_experiment(self, self.skill, self._browsing)

    def action_practice(self) -> None:
        if self.skill and self.is_active:
            self.app.switch_screen(self.tutor.drill_screen(self.skill))

    def _beside(self, *, after: bool) -> str | None:
        return lesson_beside(self.tutor.bank, self._lesson_id, after=after)

    async def _open_lesson(
        self, name: str, page: int | None = None, teaching: str | None = None
    ) -> None:
        self._leave()
        self._lesson_id = name
        self._reader = self._workout = None
        try:
            self._reader = Reader(
                self.tutor.bank, self.tutor.logbook, name, page=page, teaching=teaching
            )
        except TutorError as error:
            self.query_one(TitleBar).show("Lesson")
            await self._show_text((Text(f"This lesson cannot be read. {error}"),))
            self.refresh_keys()
        else:
            await self._show_page(self._reader)

    async def _show_page(self, reader: Reader) -> None:
        blocks = body_blocks(reader.page)
        try:
            self._workout = reader.workout()
        except TutorError as error:
            self._workout = None
            blocks += (Text(f"This exercise cannot be drawn. {error}"),)
        workout = self._workout
        async with self._desk.batch():
            if workout is None:
                await self._show_text(blocks, reader.mentioned())
            elif workout.exercise.kind == "example":
                await self._show_text((*blocks, *example_blocks(workout.question.problem)))
            else:
                await self._show_exercise(blocks, workout)
            self._show_place(reader)
        self.call_after_refresh(self._save, reader)

    async def _show_text(self, blocks: tuple[Block, ...], mentioned: Sequence[str] = ()) -> None:
        await self._clear(for_text=True)
        self._text.show(blocks)
        self._mentions.show(f"Glossary: {', '.join(mentioned)}" if mentioned else "")
        self._pane.scroll_home(animate=False, immediate=True)

    async def _show_exercise(self, lead_in: tuple[Block, ...], workout: Workout) -> None:
        await self._clear(for_text=False)
        self._exercise = ExerciseView(lead_in, workout)
        await self._desk.mount(self._exercise)
        await self._exercise.start()

    async def _clear(self, *, for_text: bool) -> None:
        self.set_focus(None)
        await widgets.empty(self._desk)
        self._pane.display = for_text
        self._desk.display = not for_text

    def _show_place(self, reader: Reader) -> None:
        places = self._places(reader)
        status = self._status(reader)
        room = self.app.size.width - len(status) - 4
        place = next((each for each in places if len(each) <= room), places[-1])
        self.query_one(TitleBar).show(place, status)
        self.refresh_keys()

    def _places(self, reader: Reader) -> list[str]:
        """List the ways to title the page, best first. A first page always names its lesson."""
        lesson, page = reader.lesson.title, reader.page.title
        return [f"{lesson} › {page}", page if reader.position else lesson]

    def _status(self, reader: Reader) -> str:
        return f"Page {reader.position + 1} of {len(reader.lesson.pages)}"

    def _leave(self) -> None:
        """Count the time spent on the lesson. A failure to save has been told with the place's."""
        if self._reader:
            with self.tutor.ignoring_the_store():
                self._reader.leave()

    def _save(self, reader: Reader) -> None:
        """Store the place. If that fails, say so, but only once in a visit."""
        try:
            reader.save()
        except StoreError as error:
            if not self._warned:
                self._warned = True
                self.notify(f"Your place is not saved. {error}", severity="warning", markup=False)


def resume_course(tutor: Tutor) -> LessonScreen:
    """Open the course where the learner left it."""
    return LessonScreen(lesson_to_resume(tutor.logbook, tutor.bank), browsing=True)
