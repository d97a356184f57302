"""The parts of a displayed formula. They say how it looks, not what it means."""

from typing import Literal

from msgspec import Struct

# A role decides the space around a symbol, and whether it is set in italics.
Role = Literal[
    "plain", "word", "function", "large", "operator", "relation", "comma", "open", "close", "space"
]
Mark = Literal["hat", "bar", "tilde"]
Alignment = Literal["left", "center", "right"]


class _Part(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    pass


class Symbol(_Part, frozen=True):
    """A letter, a digit, a sign or some upright words."""

    text: str
    role: Role = "plain"


class Row(_Part, frozen=True):
    """Parts side by side."""

    items: tuple["Part", ...]


class Fraction(_Part, frozen=True):
    """One part over another, with a bar between."""

    above: "Part"
    below: "Part"


class Root(_Part, frozen=True):
    """A square root."""

    body: "Part"


class Accent(_Part, frozen=True):
    """A part under a hat, a bar or a tilde."""

    mark: Mark
    body: "Part"


class Bold(_Part, frozen=True):
    """A part in bold type, as a vector or a matrix is."""

    body: "Part"


class Scripts(_Part, frozen=True):
    """A superscript, a subscript or both. On a large symbol, such as Σ, they are its limits."""

    base: "Part"
    above: "Part | None" = None
    below: "Part | None" = None


class Fenced(_Part, frozen=True):
    """Brackets as tall as what they hold. Either may be empty."""

    left: str
    body: "Part"
    right: str


class Grid(_Part, frozen=True):
    """Rows of cells, with an alignment for each column and `gap` spaces between columns."""

    rows: tuple[tuple["Part", ...], ...]
    alignments: tuple[Alignment, ...]
    gap: int


Part = Symbol | Row | Fraction | Root | Accent | Bold | Scripts | Fenced | Grid
