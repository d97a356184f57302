"""Building a template's formulas, texts and blocks from what was read of its file."""

from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from srmtutor.bank.content import BlockSpec, NestedTreeSpec, NodeSpec, Spec, TextSpec
from srmtutor.bank.fields import Formula, Many, Prose
from srmtutor.bank.givens import Given
from srmtutor.bank.math_field import Latex
from srmtutor.bank.schema import Id, Name
from srmtutor.bank.source import (
    BankError,
    Place,
    PlacedList,
    PlacedMapping,
    PlacedText,
    convert,
    placed,
)
from srmtutor.formula.tree import Node

Words = Annotated[str, Meta(max_length=600)]
# A nested tree starts with the same key as a computed one, and is told from it by its value.
_BLOCKS = {
    spec.__struct_fields__[0]: spec for spec in get_args(BlockSpec) if spec is not NestedTreeSpec
}


class Row(Spec, frozen=True):
    """The words and formulas that one case puts into its template."""

    words: dict[Name, Words] = {}
    formulas: dict[Name, str] = {}
    name: Id | None = None


class _TreeKeys(Spec, frozen=True):
    tree: Any
    mirrored: Formula | None = None


class Builder:
    """Builds the field types of the schema, with one row of `cases` put in."""

    def __init__(self, row: Row, place: Place) -> None:
        self._place = place
        self._words = row.words
        self._trees = {name: Node("text", str(text)) for name, text in row.words.items()}
        for name, text in row.formulas.items():
            self._trees[name] = Formula(text, getattr(text, "place", place), self._trees).tree

    def __call__(self, kind: Any, raw: Any) -> Any:
        if raw is None:
            raise ValueError("A value is missing")
        if type(raw) is str:  # A table's heading, which as a key has no line of its own.
            raw = placed(PlacedText(raw), self._place)
        if get_origin(kind) is Many:
            (item_kind,) = get_args(kind)
            items = raw if isinstance(raw, PlacedList) else [raw]
            return Many(*(self._item(item_kind, item) for item in items))
        if not isinstance(raw, PlacedText):
            opening = "[" if isinstance(raw, list) else "{, or has a colon and a space in it"
            raise BankError(
                raw.place, f"Put quotes around a text or formula that starts with {opening}"
            )
        if kind is Given:
            return Given(raw, raw.place, self._words, self._trees)
        if kind is Formula:
            return Formula(raw, raw.place, self._trees)
        if kind is Latex:
            return Latex(raw, self._words, self._trees)
        return Prose(raw, self._words, self._trees)

    def _item(self, kind: Any, raw: Any) -> Any:
        if raw is None:
            raise ValueError("An item of the list is empty")
        if kind != BlockSpec:
            return convert(raw, kind, self)
        if not isinstance(raw, PlacedMapping):
            return TextSpec(self(Prose, raw))
        if next(iter(raw), "") not in _BLOCKS:
            raise BankError(
                raw.place,
                f"Start this with one of {', '.join(_BLOCKS)}; or put a text in quotes",
            )
        self._place = raw.place
        if isinstance(raw.get("tree"), PlacedMapping):
            keys = convert(raw, _TreeKeys, self)
            return NestedTreeSpec(self._node(keys.tree), keys.mirrored)
        return convert(raw, _BLOCKS[next(iter(raw))], self)

    def _node(self, raw: Any) -> NodeSpec:
        """A leaf from its label, or a split from its branches and any `label` of its own."""
        if not isinstance(raw, PlacedMapping):
            return NodeSpec(self(Prose, raw))
        branches = tuple(
            (self(Prose, placed(PlacedText(edge), below.place)), self._node(below))
            for edge, below in raw.items()
            if edge != "label"
        )
        if len(branches) < 2:
            raise BankError(
                raw.place, "A split needs two or more branches, each with a label or a split below"
            )
        return NodeSpec(self(Prose, raw["label"]) if "label" in raw else None, branches)
