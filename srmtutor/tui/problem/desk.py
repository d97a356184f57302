"""A page that scrolls, with the place to answer straight under it and always in view."""

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from srmtutor.tui.widgets.blocks import Pane

_SHORTEST_PAGE = 4


class AimedPane(Pane):
    """Keeps one of its children as near the top as it will go, until the learner scrolls."""

    _aim: Widget | None = None

    def aim_at(self, child: Widget) -> None:
        self._aim = child
        self.refresh(layout=True)

    def release_anchor(self) -> None:
        self._aim = None

    def fit(self, room: Size) -> int:
        """Scroll to the aim, and give the height that the pane takes of this room."""
        gutter = self.styles.gutter
        inside = self.arrange(Size(room.width - gutter.width - self.scrollbar_size_vertical, 0))
        whole = inside.total_region.bottom + gutter.height
        height = min(whole, max(room.height, _SHORTEST_PAGE))
        if self._aim:
            tops = (each.region.y for each in inside.placements if each.widget is self._aim)
            top = min(next(tops, whole), whole - height)
            self.set_scroll(None, top)
            self.scroll_target_y = self.vertical_scrollbar.position = top
            self._point_soon()
        return height


class Desk(Widget):
    """Gives the page as much height as it needs and the controls under it leave.

    CSS cannot say this, and adjusting heights after a resize costs two more frames.
    """

    def __init__(self, page: AimedPane, *controls: Widget) -> None:
        super().__init__(page, *controls)
        self._desk_layout = _DeskLayout(page)

    @property
    def layout(self) -> Layout:
        return self._desk_layout


class _DeskLayout(Layout):
    name = "desk"

    def __init__(self, page: AimedPane) -> None:
        self._page = page

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        under = [
            each.get_content_height(size, parent.app.size, size.width - each.styles.gutter.width)
            for each in children[1:]
        ]
        heights = [self._page.fit(size.with_height(size.height - sum(under))), *under]
        return [
            WidgetPlacement(
                Region(0, sum(heights[:n]), size.width, heights[n]), NULL_OFFSET, NULL_SPACING, each
            )
            for n, each in enumerate(children)
        ]
