"""Keeping a double or held Enter from skipping a verdict, a lesson or a card."""

from textual import events

# Seconds within which a second Enter is a slip of the finger.
DOUBLE = 0.3
# A held key starts to repeat within this long, and then repeats at least this often.
FIRST_REPEAT = 1.0
REPEAT = 0.12


class EnterGuard:
    """Says which input to act on, from the times at which it came.

    A held key's first repeat looks like a second press until the next repeat follows. So an Enter
    that may be one is kept `waiting`, for the app to `release` once REPEAT seconds have passed.
    Any other key, a click or a paste between two Enters shows that both were meant.
    """

    def __init__(self) -> None:
        self.waiting: events.Key | None = None
        self._last_enter: float | None = None
        self._last_other: float | None = None

    def admit(self, event: events.Event) -> list[events.Event]:
        """Give the input to act on now that this event has come, in order."""
        if isinstance(event, events.Key) and event.key == "enter":
            return self._admit_enter(event)
        if isinstance(event, events.Key | events.MouseDown | events.Paste):
            self._last_enter = None
            self._last_other = event.time
            return [*self.release(), event]
        return [event]

    def count_last_key_as_enter(self) -> None:
        """Guard against an Enter that follows, from habit, a key that answered by itself."""
        self._last_enter = self._last_other

    def release(self) -> list[events.Event]:
        """Give up the Enter that is waiting, if there is one."""
        waiting = self.waiting
        self.waiting = None
        return [waiting] if waiting else []

    def _admit_enter(self, event: events.Key) -> list[events.Event]:
        gap = float("inf") if self._last_enter is None else event.time - self._last_enter
        self._last_enter = event.time
        if gap < REPEAT:
            self.waiting = None
        earlier = self.release()
        if gap < DOUBLE:
            return earlier
        if gap < FIRST_REPEAT:
            self.waiting = event
            return earlier
        return [*earlier, event]
