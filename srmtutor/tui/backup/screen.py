"""The offer to restore a progress file that has been found damaged."""

import asyncio

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor import TutorError
from srmtutor.model.blocks import Text
from srmtutor.study.backup.restoring import account_of, restore
from srmtutor.study.store.file.backups import list_backups
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane


class RestoreScreen(Page):
    """Offers to restore the progress file, and then says what was brought back."""

    # It can open while an answer is being typed, so neither a letter nor Enter restores.
    BINDINGS = in_order(
        Binding("ctrl+r", "restore", "Restore", tooltip="Put the latest sound backup in place"),
        Binding("enter", "go_on", "Go on"),
        BACK,
        HELP,
        *SCROLLING,
    )

    def __init__(self) -> None:
        super().__init__()
        self._note = Note()
        self._details = BlocksView()
        self._stage = "offered"

    def compose(self) -> ComposeResult:
        yield TitleBar("Restore your progress")
        yield Pane(self._note, self._details, classes="spaced")
        yield self.key_bar()

    def on_mount(self) -> None:
        file = self.tutor.store.path
        if backups := list_backups(file):
            remedy = (
                "Restore puts the latest sound backup in its place, and adds all that can still "
                f"be read from the damaged file. The latest backup is from {backups[0].day}."
            )
        else:
            remedy = "There is no backup. Restore makes a new file from all that can still be read."
        self._note.warn(f"{file} is damaged.")
        choice = (
            "Press Ctrl+R to restore. If you go back instead, your answers may not be saved until "
            "you run `srmtutor restore`."
        )
        self._details.show((Text(f"{remedy} The damaged file is kept."), Text(choice)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = {
            "restore": self._stage == "offered",
            "go_on": self._stage == "restored",
            "back": self._stage != "restoring",
        }
        return usable.get(action, True)

    def action_restore(self) -> None:
        self._note.say("busy", "Restoring")
        self._details.show(())
        self._reach("restoring")
        self.run_worker(self._restore())

    def action_go_on(self) -> None:
        self.action_back()

    async def _restore(self) -> None:
        try:
            restored = await asyncio.to_thread(restore, self.tutor.store, None, self.tutor.now())
        except TutorError as error:
            self._note.warn(str(error))
            self._reach("offered")
        else:
            outcome, *details = account_of(restored)
            self._note.say("correct", outcome)
            self._details.show(tuple(map(Text, details)))
            self._reach("restored")

    def _reach(self, stage: str) -> None:
        self._stage = stage
        self.refresh_keys()
