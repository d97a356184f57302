"""Displayed math in characters.

Bars and hats are set on the row above, because combining marks drift in some terminals.
"""

from collections.abc import Iterator
from dataclasses import replace

from srmtutor.latex import tree
from srmtutor.latex.reading import read_latex
from srmtutor.latex.tree import Part, Role, Row, Symbol
from srmtutor.render.terminal.pictures import Picture, beside, bracket, line, piled, widened

_RAISED = dict(zip("0123456789+-()n⊤T′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵀᵀ′*", strict=True))
_LOWERED = dict(zip("0123456789+-()ijkmnpstx", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₘₙₚₛₜₓ", strict=True))
# Signs that more terminal fonts have.
_COMMONER = str.maketrans("∑∏∼∣", "ΣΠ~|")
_MARKS = {"hat": "^", "tilde": "~"}
# After one of these, a plus or a minus is the sign of what follows.
_BEFORE_A_TERM = (None, "operator", "relation", "comma", "open", "large", "function", "space")


def display_lines(latex: str, width: int) -> list[str]:
    """Lay a formula out. One wider than `width` breaks before a relation or at a wide space."""
    lines: list[Picture] = []
    for clause in _clauses(read_latex(latex)):
        if lines and lines[-1].width + clause.width <= width:
            lines[-1] = beside(lines[-1], clause)
        else:
            lines.append(clause)
    return [row.rstrip() for row in _spread(lines).rows] if lines else []


def _clauses(row: Row) -> Iterator[Picture]:
    """The row in pieces, each of which could start a line."""
    pieces: list[Picture] = []
    depth = 0
    for item, picture in zip(row.items, _spaced(row, tight=False), strict=True):
        role = _role(item)
        if pieces and not depth and (role == "relation" or (role == "space" and picture.width > 1)):
            yield beside(*pieces)
            pieces = []
        if role in ("open", "close"):
            depth += 1 if role == "open" else -1
        pieces.append(picture)
    if pieces:
        yield beside(*pieces)


def _picture(part: Part, tight: bool) -> Picture:
    """Lay one part out. A script is `tight`: it has no spaces around its signs."""
    match part:
        case Symbol():
            return line(part.text.translate(_COMMONER))
        case Row():
            return beside(*_spaced(part, tight))
        case tree.Bold():
            return _picture(part.body, tight)
        case tree.Fraction():
            above, below = _picture(part.above, tight), _picture(part.below, tight)
            # The main bar must be longer than any above or below it.
            overhang = 2 if above.stacked or below.stacked else 0
            bar = line("─" * (max(above.width, below.width) + overhang))
            return piled([above, bar, below], 1, stacked=True)
        case tree.Root():
            return _root(_picture(part.body, tight))
        case tree.Accent():
            body = _picture(part.body, tight)
            mark = line(_MARKS.get(part.mark, "_" * body.width))
            return piled([mark, body], 1, stacked=body.stacked)
        case tree.Scripts() if _role(part) == "large":
            return _limits(part)
        case tree.Scripts():
            return _scripts(part, tight)
        case tree.Fenced():
            body = _picture(part.body, tight)
            if body.stacked:
                body = beside(line(" "), body, line(" "))
            return beside(bracket(part.left, body), body, bracket(part.right, body))
        case tree.Grid():
            return _grid(part, tight)


def _role(part: Part) -> Role:
    match part:
        case Symbol():
            return part.role
        case tree.Scripts():
            return _role(part.base)
        case _:
            return "plain"


def _spaced(row: Row, tight: bool) -> Iterator[Picture]:
    """Each item of a row, with the space that comes before it."""
    before: Role | None = None
    previous = line("")
    after_root = False
    for item in row.items:
        role, picture = _role(item), _picture(item, tight)
        if role == "operator" and before in _BEFORE_A_TERM:
            role = "open"
        bracketed = isinstance(item, tree.Fenced) or role == "open"
        # A bar beside a letter, a minus or another bar would seem to take it in.
        crowded = "─" in (previous.rows[previous.baseline][-1:], picture.rows[picture.baseline][:1])
        crowded = crowded or (after_root and role in ("plain", "word", "open"))
        apart = crowded or (not tight and _stand_apart(before, role, bracketed))
        yield beside(line(" "), picture) if apart and (before or role == "relation") else picture
        before, previous = role, picture
        after_root = isinstance(item, tree.Root)


def _stand_apart(before: Role | None, role: Role, bracketed: bool) -> bool:
    if "space" in (before, role) or before == "open":
        return False
    if before in ("operator", "relation", "comma", "large"):
        return True
    if before == "function":
        return not bracketed
    return role in ("operator", "relation", "function", "large")


def _root(body: Picture) -> Picture:
    if len(body.rows) == 1:
        return Picture((" " + "_" * body.width, "√" + body.rows[0]), 1)
    *upper, last = body.rows
    rows = (" ┌" + "─" * (body.width + 1), *(f" │ {row}" for row in upper), f"╲│ {last}")
    return Picture(rows, body.baseline + 1, stacked=True)


def _limits(part: tree.Scripts) -> Picture:
    above = [_picture(part.above, tight=True)] if part.above else []
    below = [_picture(part.below, tight=True)] if part.below else []
    return piled([*above, _picture(part.base, tight=True), *below], len(above), stacked=True)


def _scripts(part: tree.Scripts, tight: bool) -> Picture:
    """Attach scripts: in small characters if there are such, or else on rows of their own."""
    base = _picture(part.base, tight)
    above, below = (_picture(each or Row(()), tight=True) for each in (part.above, part.below))
    raised, lowered = _small(above, _RAISED), _small(below, _LOWERED)
    if base.stacked:
        # They go level with the top and the bottom of a tall bracket.
        top = line(raised) if raised is not None else above
        bottom = line(lowered) if lowered is not None else below
        gap = [line("")] * (len(base.rows) - 2)
        column = piled([top, *gap, bottom], 0, "left", stacked=True)
        return beside(base, replace(column, baseline=len(top.rows) - 1 + base.baseline))
    over = [above] if raised is None else []
    under = [below] if lowered is None else []
    level = line((lowered or "") + (raised or ""))
    return beside(base, piled([*over, level, *under], len(over), "left", stacked=False))


def _small(script: Picture, alphabet: dict[str, str]) -> str | None:
    if len(script.rows) > 1 or not set(script.rows[0]) <= alphabet.keys():
        return None
    return "".join(alphabet[character] for character in script.rows[0])


def _grid(grid: tree.Grid, tight: bool) -> Picture:
    cells = [[_picture(cell, tight) for cell in row] for row in grid.rows]
    widths = [max(cell.width for cell in column) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = map(widened, row, widths, grid.alignments)
        pieces = [piece for cell in padded for piece in (line(" " * grid.gap), cell)]
        lines.append(beside(*pieces[1:]))
    rows = _spread(lines).rows
    return Picture(rows, (len(rows) - 1) // 2, stacked=True)


def _spread(lines: list[Picture]) -> Picture:
    """One line under another, with a blank row between them if any is stacked."""
    if any(each.stacked for each in lines):
        lines = [piece for each in lines for piece in (line(""), each)][1:]
    return piled(lines, 0, "left", stacked=True)
