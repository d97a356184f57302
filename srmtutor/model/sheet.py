"""One formula of the formula sheet, which is also a recall card."""

from msgspec import Struct

from srmtutor.model.blocks import Block


class SheetFormula(Struct, frozen=True):
    """A formula of the sheet, written in symbols.

    `title` says what the formula gives and what its letters mean, without giving it away.
    """

    id: str
    skill: str
    title: str
    blocks: tuple[Block, ...]
