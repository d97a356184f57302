"""Running Typst, offline and with only the fonts that it embeds."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from srmtutor import TutorError

if TYPE_CHECKING:
    import typst

Data = dict[str, Any]
_TEMPLATE = Path(__file__).with_name("document.typ")


def require_typst() -> None:
    if find_spec("typst") is None:
        raise TutorError(
            'Printing needs Typst. Run `pip install ".[pdf]"` in your clone of srmtutor, or '
            "`python -m pip install typst`. If you use run.py, delete .venv and it will try again."
        )


def compiler_for(document: Data) -> "typst.Compiler":
    require_typst()
    import typst

    inputs = {"document": msgspec.json.encode(document).decode()}
    fonts = typst.Fonts(include_system_fonts=False)
    return typst.Compiler(_TEMPLATE, font_paths=fonts, sys_inputs=inputs)


def pdf_of(document: Data) -> bytes:
    pdf = compiler_for(document).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf
