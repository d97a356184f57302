"""Small skill files, written on the spot."""

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw

SKILL = """\
reading: Anywhere
lesson: A ratio.
templates:
  - id: own-ratio
    given:
      a: integer(20, 90)
      b: integer(3, 19)
    question: Divide {a} by {b}.
    steps:
      - name: ratio
        say: Divide.
        formula: a/b
        mistakes:
          - formula: b/a
            say: Upside down.
    answer: {value: ratio, decimals: 3}
facts:
  - id: own-fact
    right: Half of four is two.
    wrong: Half of four is six.
    why: Two twos are four.
"""


def write_skill(folder, *changes):
    """SKILL, with each old text in `changes` replaced by the new one after it."""
    return write_changed(folder / "own-skill.yaml", SKILL, changes)


def write_changed(path, text, changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")
    return path


def bank_with(path):
    return Bank(BUILT_IN, [path])


def drawn(bank, template, seed=0, **givens):
    settings = tuple(
        (name, tuple(v) if isinstance(v, list) else (v,)) for name, v in givens.items()
    )
    return draw(bank, Recipe(seed, template, settings))
