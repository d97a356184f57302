"""A page of questions, beside which a wide terminal has room for a reference panel."""

from textual import events
from textual.binding import Binding

from srmtutor.tui import routes
from srmtutor.tui.page import Page
from srmtutor.tui.widgets.blocks import WITH_PANEL, Pane

PANEL_KEYS = (
    Binding("escape", "close_panel", "Close panel", tooltip="Close the panel at the right"),
    Binding("pageup", "scroll_panel(-1)", show=False),
    Binding("pagedown", "scroll_panel(1)", show=False),
)
PANEL_ACTIONS = ("close_panel", "scroll_panel")
_QUESTION_WIDTH = 80
_NARROWEST_PANEL = 40


class PaneledPage(Page):
    """Opens the tables, formulas and summary beside itself if there is room, and else over itself.

    The panel never takes the focus, so typing goes on. A subclass lists PANEL_KEYS before its own
    uses of those keys, and allows PANEL_ACTIONS only while there is a `panel`.
    """

    panel: "routes.Panel | None" = None

    @property
    def _room(self) -> int:
        return self.app.size.width - _QUESTION_WIDTH

    def usable_keys(self) -> list[Binding]:
        keys = super().usable_keys()
        if self.panel is None:
            return keys
        return [each for each in keys if each.key != "escape" or each.action in PANEL_ACTIONS]

    async def on_resize(self, event: events.Resize) -> None:
        if self.panel and self._room >= _NARROWEST_PANEL:
            self.panel.styles.width = self._room
        else:
            await self.action_close_panel()

    async def action_table(self, position: int) -> None:
        if self._room < _NARROWEST_PANEL:
            await super().action_table(position)
        elif isinstance(self.panel, routes.TablePanel) and self.panel.position == position:
            self.panel.turn()
        else:
            await self._open_panel(routes.TablePanel(position))

    async def action_formulas(self) -> None:
        if self._room < _NARROWEST_PANEL or isinstance(self.panel, routes.FormulasPanel):
            await super().action_formulas()
        else:
            await self._open_panel(routes.FormulasPanel(self.tutor.bank, self.skill))

    async def action_lesson(self) -> None:
        if self._room < _NARROWEST_PANEL or isinstance(self.panel, routes.SummaryPanel):
            await super().action_lesson()
        elif self.skill:
            await self._open_panel(routes.SummaryPanel(self.tutor.bank, self.skill))

    def action_scroll_panel(self, pages: int) -> None:
        if self.panel:
            self.panel.query_one(Pane).move(pages=pages)

    async def action_close_panel(self) -> None:
        if self.panel:
            await self._open_panel(None)

    async def _open_panel(self, panel: "routes.Panel | None") -> None:
        """Put a panel, or nothing, in place of the one that is open."""
        before, self.panel = self.panel, panel
        with self.app.batch_update():
            self.set_class(panel is not None, WITH_PANEL)
            if before:
                await before.remove()
            if panel and panel is self.panel:
                panel.styles.width = self._room
                await self.mount(panel)
            for pane in self.query(Pane):
                pane.point_soon()
            self.refresh_keys()
