"""A page that scrolls, with the place to answer straight under it and always in view."""

from collections.abc import Callable

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.widget import Widget

from srmtutor.tui.problem.steps import Trail
from srmtutor.tui.widgets.blocks import Pane

_SHORTEST_PAGE = 4


class AimedPane(Pane):
    """Keeps one line of a child as near the top as it will go, until the learner scrolls.

    `furthest` is how far it can scroll, as of its last layout.
    """

    furthest = 0
    _aim: tuple[Widget, Callable[[int], int]] | None = None

    def aim_at(self, child: Widget, line: Callable[[int], int] = lambda _width: 0) -> None:
        """Aim at a child, or at the `line` of it that is worked out from its width."""
        self._aim = child, line
        self.refresh(layout=True)

    def release_anchor(self) -> None:
        self._aim = None

    def whole_height(self, width: int) -> int:
        inside = self.arrange(Size(self._text_width(width), 0))
        return inside.total_region.bottom + self.styles.gutter.height

    def fit(self, room: Size) -> int:
        """Scroll to the aim, and give the height that the pane takes of this room."""
        whole = self.whole_height(room.width)
        height = min(whole, max(room.height, _SHORTEST_PAGE))
        self.furthest = whole - height
        if self._aim:
            child, line = self._aim
            width = self._text_width(room.width)
            placements = self.arrange(Size(width, 0)).placements
            tops = (each.region.y + line(width) for each in placements if each.widget is child)
            top = min(next(tops, whole), self.furthest)
            self.set_scroll(None, top)
            self.scroll_target_y = self.vertical_scrollbar.position = top
            self.point_soon()
        return height

    def _text_width(self, width: int) -> int:
        return width - self.styles.gutter.width - self.scrollbar_size_vertical


class Desk(Widget):
    """Shares its height out: first to the controls, then to the page, and last to the trail.

    CSS cannot say this, and adjusting heights after a resize costs two more frames.
    """

    class Arranged(Message):
        """The shares have changed, and with them what is out of view."""

    def __init__(self, page: AimedPane, trail: Trail, *controls: Widget) -> None:
        super().__init__(page, trail, *controls)
        self._desk_layout = _DeskLayout(page, trail)

    @property
    def layout(self) -> Layout:
        return self._desk_layout


class _DeskLayout(Layout):
    name = "desk"

    def __init__(self, page: AimedPane, trail: Trail) -> None:
        self._page = page
        self._trail = trail
        self._shares: list[int] = []

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        page, trail = self._page, self._trail
        heights = {
            each: each.get_content_height(
                size, parent.app.size, size.width - each.styles.gutter.width
            )
            for each in children
            if each not in (page, trail)
        }
        if trail in children:
            spare = size.height - sum(heights.values()) - page.whole_height(size.width)
            heights[trail] = trail.fit(Size(size.width - trail.styles.gutter.width, spare))
        heights[page] = page.fit(size.with_height(size.height - sum(heights.values())))
        shares = [heights[each] for each in children]
        if shares != self._shares:
            self._shares = shares
            parent.post_message(Desk.Arranged())
        return [
            WidgetPlacement(
                Region(0, sum(shares[:n]), size.width, shares[n]), NULL_OFFSET, NULL_SPACING, each
            )
            for n, each in enumerate(children)
        ]
