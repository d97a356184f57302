"""The list of past problems, with its filters."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.study.answered import Answered
from srmtutor.study.store.history import Filter, count_attempts, past_attempts
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.review.solution import SolutionScreen
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu

PAGE = 50
_NOTE_SHOWN = 200


class ReviewScreen(Page):
    """Lists past problems a page at a time, newest first, and opens their solutions."""

    BINDINGS = [
        Binding("enter", "open", "Open"),
        Binding("t", "topic", "Topic", tooltip="Show the next topic alone"),
        Binding("w", "wrong", "Wrong", tooltip="Show only wrong answers, or all"),
        Binding("f", "flagged", "Flagged", tooltip="Show only flagged problems, or all"),
        Binding("left", "turn(-1)", "Newer", key_display="←", priority=True),
        Binding("right", "turn(1)", "Older", key_display="→", priority=True),
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._only = Filter()
        self._first = self._total = 0
        self._page: list[Answered] = []
        self._heading = Static(classes="heading padded", markup=False)
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield TitleBar("Review")
        yield self._heading
        yield self._menu
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        position = self._menu.highlighted
        self._list(self._only, self._first, None if position is None else self._page[position])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self._first > 0 if parameters == (-1,) else self._first + PAGE < self._total
        return action != "open" or bool(self._page)

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self._page:
            self.open(SolutionScreen(self._page, self._menu.highlighted or 0, self._menu))

    def action_topic(self) -> None:
        topics = [None, *(str(each.id) for each in self.tutor.bank.topics)]
        following = topics[(topics.index(self._only.topic) + 1) % len(topics)]
        self._list(replace(self._only, topic=following))

    def action_wrong(self) -> None:
        self._list(replace(self._only, wrong=not self._only.wrong))

    def action_flagged(self) -> None:
        self._list(replace(self._only, flagged=not self._only.flagged))

    def action_turn(self, pages: int) -> None:
        self._list(self._only, self._first + pages * PAGE)

    def _list(self, only: Filter, first: int = 0, keep: Answered | None = None) -> None:
        """List the page that starts at `first`, and highlight `keep` if it is there."""
        store = self.tutor.store
        self._only = only
        self._page = []
        self._total = 0
        with self.tutor.ignoring_the_store(self._heading.update):
            self._total = count_attempts(store, only)
            first = self._first = min(first, max(self._total - 1, 0) // PAGE * PAGE)
            self._page = past_attempts(store, only, offset=first, limit=PAGE)
            self._heading.update(self._described())
        kept = (n for n, each in enumerate(self._page) if keep and each.attempt == keep.attempt)
        self._menu.show(map(_row, self._page), next(kept, 0))
        shown = f"{first + 1:,} to {first + len(self._page):,} of {self._total:,}"
        self.query_one(TitleBar).show("Review", shown if self._page else "")
        self.refresh_keys()

    def _described(self) -> str:
        only = self._only
        if not self._total and only == Filter():
            return "Nothing yet. Every problem that you answer will be kept here."
        titles = (each.title for each in self.tutor.bank.topics if each.id == only.topic)
        filters = [next(titles, "All topics")]
        if only.wrong:
            filters.append("wrong")
        if only.flagged:
            filters.append("flagged")
        described = ", ".join(filters)
        return described if self._total else f"{described}: no problem matches."


def _row(past: Answered) -> Content:
    attempt = past.attempt
    if attempt is None:
        return Content(past.problem.skill_title)
    tags = {
        "suspended": past.suspended,
        "exam": attempt.exam,
        "I don't know": attempt.is_dont_know,
        "hint": attempt.hinted,
        "steps": attempt.guided,
        "guess": attempt.guessed,
        f"note: {' '.join(past.note[:_NOTE_SHOWN].split())}": past.note,
    }
    return Content.assemble(
        f"{attempt.at.day:>2} {attempt.at:%b}  ",
        "✓ right" if attempt.correct else "✗ wrong",
        " ⚑ " if past.flagged else "   ",
        f"{attempt.problem.skill_title}  ",
        (", ".join(tag for tag in tags if tags[tag]), "dim italic"),
    )
