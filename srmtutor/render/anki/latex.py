"""An equation as LaTeX for MathJax. A symbol's own characters never become a command."""

import re
import unicodedata

from srmtutor.model.blocks import Equation
from srmtutor.render.layout.equations import Part, math_data
from srmtutor.render.layout.means import distinct_sides

_SPECIAL = re.compile(r"([\\{}^_$%&#~])")
_ACCENTS = {
    "\N{COMBINING CIRCUMFLEX ACCENT}": "hat",
    "\N{COMBINING MACRON}": "bar",
    "\N{COMBINING OVERLINE}": "bar",
    "\N{COMBINING TILDE}": "tilde",
}
_SIGNS = {"∑": r"\sum ", "∏": r"\prod ", "⋅": r"\cdot ", "×": r"\times ", "−": "-", "′": "{}'"}
_FENCES = {"⌊": r"\lfloor ", "⌋": r"\rfloor ", "⌈": r"\lceil ", "⌉": r"\rceil "}


def equation_latex(equation: Equation) -> str:
    """Write an equation's sides in LaTeX, with equals signs between them."""
    return " = ".join(_latex(math_data(side)) for side in distinct_sides(equation))


def _latex(part: Part) -> str:
    match part["kind"]:
        case "row":
            return "".join(map(_latex, part["items"]))
        case "fraction":
            return rf"\frac{{{_latex(part['above'])}}}{{{_latex(part['below'])}}}"
        case "root":
            return rf"\sqrt{{{_latex(part['body'])}}}"
        case "fenced":
            left, right = (_FENCES.get(part[side], part[side]) for side in ("left", "right"))
            return rf"\left{left}{_latex(part['body'])}\right{right}"
        case "scripts":
            marked = (("_", part["lowered"]), ("^", part["raised"]))
            scripts = "".join(f"{sign}{{{_latex(each)}}}" for sign, each in marked if each)
            return f"{{{_latex(part['base'])}}}{scripts}"
        case "matrix":
            rows = r" \\ ".join(" & ".join(map(_latex, row)) for row in part["rows"])
            return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
        case "accent" if part["accent"] in _ACCENTS:
            return rf"\{_ACCENTS[part['accent']]}{{{part['letter']}}}"
        case "accent":
            return _words(unicodedata.normalize("NFC", part["letter"] + part["accent"]))
        case "word":
            return _words(part["text"])
        case _:
            return _SIGNS.get(part["text"]) or _SPECIAL.sub(_by_code, part["text"])


def _words(text: str) -> str:
    pieces = filter(None, _SPECIAL.split(text))
    return "".join(
        _SPECIAL.sub(_by_code, each) if _SPECIAL.match(each) else rf"\text{{{each}}}"
        for each in pieces
    )


def _by_code(character: re.Match[str]) -> str:
    return rf"\unicode{{{ord(character[0])}}}"
