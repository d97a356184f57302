"""One entry of the formula sheet, which is also a recall card."""

from msgspec import Struct

from srmtutor.model.blocks import Block


class SheetFormula(Struct, frozen=True):
    """`title` says what the formula gives and what its letters mean, without giving it away."""

    id: str
    skill: str
    title: str
    blocks: tuple[Block, ...]
