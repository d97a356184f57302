"""Reading LaTeX into a tree. Only the commands listed here and in `symbols` are accepted."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

from msgspec.structs import replace
from pylatexenc import latexwalker, macrospec

from srmtutor import TutorError
from srmtutor.latex import tree
from srmtutor.latex.symbols import CHARACTERS, COMMANDS
from srmtutor.latex.tree import Part, Row, Symbol

LONGEST_FORMULA = 1000
MOST_GROUPS = 80

_WORDS: dict[str, tree.Role] = {"text": "word", "mathrm": "word", "operatorname": "function"}
_MARKS: dict[str, tree.Mark] = {mark: mark for mark in get_args(tree.Mark)}
_MARKS |= {"widehat": "hat", "overline": "bar"}
_ARGUMENTS = {"frac": 2, "binom": 2, "sqrt": 1, "mathbf": 1, "boldsymbol": 1}
_ARGUMENTS |= dict.fromkeys([*_WORDS, *_MARKS], 1)
# Each environment's brackets, how its columns are aligned in turn, and the gap between them.
_GRIDS: dict[str, tuple[str, str, tuple[tree.Alignment, ...], int]] = {
    "pmatrix": ("(", ")", ("center",), 2),
    "bmatrix": ("[", "]", ("center",), 2),
    "cases": ("{", "", ("left",), 3),
    "aligned": ("", "", ("right", "left"), 0),
}
_BRACKETS = frozenset("()[]{}|‖.")

_CONTEXT = macrospec.LatexContextDb()
_CONTEXT.add_context_category(
    "math", macros=[macrospec.MacroSpec(name, "{" * count) for name, count in _ARGUMENTS.items()]
)

# A character, a command with its backslash that shapes what is around it, or a finished part.
_Token = str | Part


class LatexError(TutorError):
    """The text is not in the part of LaTeX that every medium can show."""


@lru_cache(maxsize=512)
def read_latex(source: str) -> Row:
    """Read one displayed formula, or raise LatexError with the cause."""
    groups = source.count("{") + source.count("\\left")
    if len(source) > LONGEST_FORMULA or groups > MOST_GROUPS:
        raise LatexError(
            f"A formula may have at most {LONGEST_FORMULA:,} characters and {MOST_GROUPS} groups"
        )
    walker = latexwalker.LatexWalker(source, latex_context=_CONTEXT, tolerant_parsing=False)
    try:
        nodes, _, _ = walker.get_latex_nodes()
    except latexwalker.LatexWalkerError as error:
        raise LatexError(
            "A brace or a \\begin has no partner, or an argument is missing"
        ) from error
    return _row(_tokens(nodes))


def _tokens(nodes: Iterable[Any]) -> deque[_Token]:
    tokens: deque[_Token] = deque()
    for node in nodes:
        match node:
            case latexwalker.LatexCharsNode():
                tokens.extend("".join(node.chars.split()))
            case latexwalker.LatexGroupNode():
                tokens.append(_row(_tokens(node.nodelist)))
            case latexwalker.LatexMacroNode():
                tokens.append(_command(node))
            case latexwalker.LatexEnvironmentNode():
                tokens.append(_grid(node))
            case _:
                raise LatexError("Write \\% and \\$ for those signs, and no $ around the math")
    return tokens


def _command(node: Any) -> _Token:
    name = node.macroname
    if name in COMMANDS:
        return COMMANDS[name]
    if name in ("left", "right", "\\"):
        return f"\\{name}"
    if name not in _ARGUMENTS:
        raise LatexError(f"\\{name} is not one of the commands that displayed math may use")
    if node.nodeargd is None:
        raise LatexError(f"Put braces around an argument that uses \\{name}")
    arguments = node.nodeargd.argnlist
    if name in _WORDS:
        return Symbol(_words(name, arguments[0]), _WORDS[name])
    first, *others = (_row(_tokens([argument])) for argument in arguments)
    match name:
        case "frac":
            return tree.Fraction(first, others[0])
        case "binom":
            return tree.Fenced("(", tree.Grid(((first,), (others[0],)), ("center",), 0), ")")
        case "sqrt" if first.items == (CHARACTERS["["],):
            raise LatexError("Write any root but a square root as a power")
        case "sqrt":
            return tree.Root(first)
        case "mathbf" | "boldsymbol":
            return tree.Bold(first)
        case _:
            return tree.Accent(_MARKS[name], first)


def _words(command: str, argument: Any) -> str:
    words: str = argument.latex_verbatim().removeprefix("{").removesuffix("}")
    if not words or not set(words).isdisjoint("\\{}^_$%&#~"):
        raise LatexError(f"\\{command} holds plain words, with no math or commands among them")
    return words.replace("\n", " ")


def _grid(node: Any) -> Part:
    if node.environmentname not in _GRIDS:
        raise LatexError(f"\\begin takes one of {', '.join(_GRIDS)}")
    left, right, in_turn, gap = _GRIDS[node.environmentname]
    lines = [line for line in _split(_tokens(node.nodelist), "\\\\") if line]
    if not lines:
        raise LatexError(f"This {node.environmentname} is empty")
    rows = [[_row(cell) for cell in _split(line, "&")] for line in lines]
    width = max(map(len, rows))
    grid = tree.Grid(
        rows=tuple((*row, *[Row(())] * (width - len(row))) for row in rows),
        alignments=tuple(in_turn[column % len(in_turn)] for column in range(width)),
        gap=gap,
    )
    return tree.Fenced(left, grid, right) if left else grid


def _split(tokens: Iterable[_Token], separator: str) -> list[deque[_Token]]:
    pieces: list[deque[_Token]] = [deque()]
    for token in tokens:
        if token == separator:
            pieces.append(deque())
        else:
            pieces[-1].append(token)
    return pieces


def _row(tokens: deque[_Token], *, fenced: bool = False) -> Row:
    """Take parts to the end of the tokens or, if `fenced`, up to the next \\right."""
    items: list[Part] = []
    while tokens:
        token = tokens.popleft()
        if token == "\\right" and fenced:
            return Row(tuple(items))
        if token in ("^", "_", "'"):
            base = items.pop() if items else Row(())
            items.append(_scripted(base, token, tokens))
        elif token == "\\left":
            left = _bracket(tokens)
            body = _row(tokens, fenced=True)
            items.append(tree.Fenced(left, body, _bracket(tokens)))
        else:
            items.append(_part(token))
    if fenced:
        raise LatexError("A \\left has no \\right")
    if len(items) == 1 and isinstance(items[0], Row):
        return items[0]
    return Row(tuple(items))


def _scripted(base: Part, sign: _Token, tokens: deque[_Token]) -> Part:
    if sign != "'" and not tokens:
        raise LatexError(f"Nothing follows {sign}")
    script = COMMANDS["prime"] if sign == "'" else _part(tokens.popleft())
    scripts = base if isinstance(base, tree.Scripts) else tree.Scripts(base)
    side = "below" if sign == "_" else "above"
    if getattr(scripts, side) is not None:
        raise LatexError("A symbol has two superscripts or two subscripts. Group them in braces")
    return replace(scripts, **{side: script})


def _bracket(tokens: deque[_Token]) -> str:
    part = _part(tokens.popleft()) if tokens else None
    if not isinstance(part, Symbol) or part.text not in _BRACKETS:
        raise LatexError("A bracket or a period must follow \\left and \\right")
    return part.text.strip(".")


def _part(token: _Token) -> Part:
    if not isinstance(token, str):
        return token
    if token in CHARACTERS:
        return CHARACTERS[token]
    if token.isascii() and token.isalnum():
        return Symbol(token)
    if token in ("&", "\\\\"):
        raise LatexError(f"{token} belongs between \\begin and \\end, as in \\begin{{aligned}}")
    raise LatexError(f"{token} cannot stand here. Write \\bar{{x}}, x^2 and x_i, not x̄, x² and xᵢ")
