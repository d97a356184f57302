"""Displayed math with a draw's values put in."""

from srmtutor.bank.math_field import Latex
from srmtutor.bank.source import BankError
from srmtutor.budget import spend
from srmtutor.model.blocks import Math
from srmtutor.problems.writeup.prose import Writer

_WORK_FOR_A_CHARACTER = 10


def math_block(latex: Latex, writer: Writer) -> Math:
    """Write the formula out, and refuse it unless every medium can show it."""
    # Most questions have no displayed math, so the first one does not wait for its reader.
    from srmtutor.latex.reading import LatexError, read_latex

    source = " ".join(writer.prose(latex).split())
    spend(_WORK_FOR_A_CHARACTER * len(source))
    try:
        read_latex(source)
    except LatexError as error:
        raise BankError(latex.place, error) from error
    return Math(source)
