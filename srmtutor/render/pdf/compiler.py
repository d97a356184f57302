"""Running Typst, offline and with only the fonts that it embeds."""

import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any

import msgspec

from srmtutor import TutorError

if TYPE_CHECKING:
    import typst

Data = dict[str, Any]
_TEMPLATE = Path(__file__).with_name("document.typ")
_ABOVE_THE_PACKAGE = Path(__file__).parents[3]
_SECONDS_BETWEEN_REPORTS = 0.2


def require_typst() -> None:
    """Raise a TutorError that says how to install Typst, if it is missing."""
    if find_spec("typst") is None:
        raise TutorError(
            'Printing needs Typst. Run `pip install ".[pdf]"` in your clone of srmtutor, or '
            "`python -m pip install typst`. If you use run.py, delete .venv and it will try again."
        )


def compiler_for(document: Data) -> "typst.Compiler":
    """Set Typst up to lay this document out."""
    require_typst()
    import typst

    inputs = {"document": msgspec.json.encode(document).decode()}
    fonts = typst.Fonts(include_system_fonts=False)
    return typst.Compiler(_TEMPLATE, font_paths=fonts, sys_inputs=inputs)


def pdf_of(document: Data) -> bytes:
    """Typeset a document in this process, and return the PDF."""
    pdf = compiler_for(document).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf


def long_pdf_of(document: Data, on_wait: Callable[[float], None]) -> bytes:
    """Typeset in another process, which can be stopped and gives its memory back when it ends.

    Meanwhile `on_wait` is told how many seconds have passed. If it raises, the work is stopped.
    """
    require_typst()
    started = time.monotonic()
    with TemporaryFile() as given, TemporaryFile() as pdf, TemporaryFile() as errors:
        given.write(msgspec.json.encode(document))
        given.seek(0)
        command = [sys.executable, "-m", __name__]
        child = subprocess.Popen(
            command, stdin=given, stdout=pdf, stderr=errors, cwd=_ABOVE_THE_PACKAGE
        )
        try:
            while child.poll() is None:
                on_wait(time.monotonic() - started)
                time.sleep(_SECONDS_BETWEEN_REPORTS)
        finally:
            child.kill()
            child.wait()
        if child.returncode != 0:
            errors.seek(0)
            said = errors.read().decode(errors="replace").strip().splitlines()
            cause = said[-1] if said else "If memory ran out, print a topic or a unit at a time."
            raise TutorError(f"Typesetting stopped. {cause}")
        pdf.seek(0)
        return pdf.read()


if __name__ == "__main__":
    sys.stdout.buffer.write(pdf_of(msgspec.json.decode(sys.stdin.buffer.read())))
