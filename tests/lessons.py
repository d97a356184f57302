"""A small lesson file, written on the spot beside the skill of `tests.skills`."""

from tests.skills import bank_with, write_changed, write_skill

LESSON = r"""
values:
  x: seq(1, 4)
  y: normal(2*x, 1)
  total: sum(x)
require:
  - y[1] > y[2]
pages:
  - title: Sharing
    teaches: [own-fact]
    defines:
      - {term: fair share, also: [FS], means: What each one gets.}
    body:
      - |
        Four piles hold {total} coins.

        - One point.
      - math: \frac{\val{total}}{4} = \val{total/4:2}
      - plot: [{x: x, y: y}]
        x_label: Pile
        y_label: Weight
        caption: The second is the lighter.
  - title: Traps
    body:
      - {trap: Order is nothing., tempts: it is so in a sum., truth: A ratio has a top.}
  - example: own-ratio
  - turn: own-ratio
  - check: own-fact
  - check: {ask: "Half of {total}?", right: Five, wrong: [Two, Twenty], why: Two fives are ten.}
"""

# Changes that give the skill's template a step before its answer.
TWO_STEPS = (
    "    steps:\n",
    "    steps:\n      - {name: top, say: Find the top., formula: a + 0}\n",
    "formula: a/b",
    "formula: top/b",
)


def write_lesson(folder, *changes):
    """LESSON, with each old text in `changes` replaced by the new one after it."""
    return write_changed(folder / "own-skill.lesson.yaml", LESSON, changes)


def bank_with_lesson(folder, *changes):
    write_skill(folder, *TWO_STEPS)
    write_lesson(folder, *changes)
    return bank_with(folder)
