"""All-or-none memory: a thing is held until the day when it lapses."""

from dataclasses import dataclass
from random import Random

# The standard deviation of the log of a lifetime. The long tail makes forgetting slow down.
LUCK = 1.0
# The days of strength that a recall adds for each day since the thing was last used.
SPACING = 2.0
# What has lapsed comes back this much stronger.
RELEARNED = 1.5


@dataclass(slots=True, eq=False)
class Trace:
    """One thing in memory. `strength` is its median lifetime in days, or 0 if never learned."""

    strength: float = 0.0
    luck: float = 0.0
    used: int = 0

    @property
    def was_learned(self) -> bool:
        return self.strength > 0

    def is_held(self, day: int) -> bool:
        return day - self.used < self.strength * self.luck

    def learn(self, day: int, strength: float, rng: Random) -> None:
        """Start to hold it, for a lifetime that is left to chance."""
        self.strength = max(strength, self.strength * RELEARNED)
        self.luck = rng.lognormvariate(0, LUCK)
        self.used = day

    def recall(self, day: int) -> None:
        """Use it, if it is held. That strengthens it by the gap, so cramming adds nothing."""
        if self.is_held(day):
            self.strength += SPACING * min(day - self.used, self.strength)
            self.used = day
