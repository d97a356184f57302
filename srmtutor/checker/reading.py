"""Reading a number or a calculation as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import IMPLIED, FormulaError, Token, parse_tokens
from srmtutor.formula.tree import Node, inline, substitute
from srmtutor.formula.values import as_value

LONGEST_ANSWER = 200

_SAME_AS = str.maketrans(
    dict.fromkeys("−‒⁒˗➖", "-")
    | dict.fromkeys("×⋅·∙∗•✕", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("ˆ˄⌃‸\N{COMBINING CIRCUMFLEX ACCENT}", "^")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾"
_LOWERED = str.maketrans(_RAISED, "0123456789-+()")
_FUNCTIONS = {
    **{name: name for name in ("sqrt", "exp", "ln", "log10", "abs")},
    "log": "ln",
    "√": "sqrt",
}
_PIECE = re.compile(
    rf"""(?P<number>
            (?: (?P<grouped>[1-9][0-9]{{0,2}}(?P<by>[, ])[0-9]{{3}}(?:(?P=by)[0-9]{{3}})*)(?![0-9])
                (?P<fraction>\.[0-9]*|(?<=[ ][0-9]{{3}}),[0-9]+)?
              | [0-9]*,[0-9]+ | [0-9]+\.?[0-9]* | \.[0-9]+ )
            (?P<exponent>e[-+]?[0-9]+)? )
      | (?P<function>sqrt|exp|ln|log10(?![0-9.,])|log|abs|√)
      | (?P<name>pi|π|ans|e(?![a-z]))
      | (?P<raised>[{_RAISED}]+)
      | (?P<sign>\*\*|\^\^|x(?![a-z])|[-+*/^()%])
      | (?P<currency>[$€£])
      | (?P<stray>[a-z]+|[^ ])""",
    re.VERBOSE,
)
# A dead key that is pressed twice types its sign twice.
_SIGNS = {"**": "^", "^^": "^", "x": "*"}
_UNFINISHED_EXPONENT = re.compile(rf" *e(?! *(?:\^|\*\*)|xp|[{_RAISED}])(?![a-z])")
_LOG_WITH_BASE = re.compile(r"log(?!10 *\() *(?:[_₀-₉ₑ]|(?:[0-9.]+|e) *\()")
# A comma that cannot part two arguments, as in 0,5 and 1,000.
_COMMA_IN_NUMBER = re.compile(r"(?<![0-9.])0,(?=[0-9])|(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_ABOUT_BASES = "Type ln(x), or ln(x)/ln(b) for a logarithm to base b"
_PLAIN_NUMBER = re.compile(r"[-+ $]*([0-9]*)(?:[.,]([0-9]*))? *(%?)")
_COMMA_EITHER_WAY = re.compile(r"(?<![0-9.,])([0-9]{1,3}),([0-9]{3})(?![0-9.,])")


@dataclass(frozen=True)
class Reading:
    """A value, and in `shown` how the text was understood.

    For a bare number, `decimals` and `figures` say how much of it was typed. `with_decimal_comma`
    is the value if a comma that was taken to group thousands is a decimal point after all.
    """

    value: float
    shown: str
    percent: bool
    decimals: int | None = None
    figures: int = 0
    with_decimal_comma: float | None = None


def read_number(text: str, *, ans: float | None = None, in_percent: bool = False) -> Reading:
    """Read a typed number or calculation, or raise a FormulaError that says what is wrong where.

    `in_percent` reads 12.5% as 12.5.
    """
    if len(text) > LONGEST_ANSWER:
        raise FormulaError(f"An answer may have at most {LONGEST_ANSWER} characters")
    clean = "".join(map(_plain_character, text)).rstrip(" =")
    clean = re.sub("^ *=", lambda found: " " * len(found[0]), clean)
    if not clean.strip():
        raise FormulaError("Type a number or a calculation")
    percent = clean.endswith("%")
    scale = 100 if percent and in_percent else 1
    _refuse_bases(clean)
    tree = _tree(clean)
    value = _value(tree, ans) * scale
    try:
        other = _value(_tree(_COMMA_EITHER_WAY.sub(r"\1.\2", clean)), ans) * scale
    except FormulaError:
        other = value
    decimals, figures = None, 0
    if bare := _PLAIN_NUMBER.fullmatch(clean):
        whole, fraction, _ = bare.groups("")
        decimals = len(fraction) + 2 if percent and not in_percent else len(fraction)
        figures = len((whole + fraction).lstrip("0"))
    return Reading(
        value, inline(tree), percent, decimals, figures, other if other != value else None
    )


def _plain_character(character: str) -> str:
    """Return the plain form of a character. It is one for one, so positions in messages hold."""
    category = unicodedata.category(character)
    if character.isspace() or category == "Cf":
        return " "
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>")):
        character = unicodedata.normalize("NFKC", character)
    return character.translate(_SAME_AS).lower()[0]


def _refuse_bases(text: str) -> None:
    """Refuse log2(8) and log(8,2), which would otherwise be read as ln(2)*8 and ln(8.2)."""
    if found := _LOG_WITH_BASE.search(text):
        raise FormulaError(_ABOUT_BASES, found.start())
    for found in re.finditer(r"log *\(", text):
        depth = 1
        for character in _COMMA_IN_NUMBER.sub("", text[found.end() :]):
            depth += {"(": 1, ")": -1}.get(character, 0)
            if depth == 0:
                break
            if depth == 1 and character == ",":
                raise FormulaError(_ABOUT_BASES, found.start())


def _tree(text: str) -> Node:
    return parse_tokens(list(_with_implied_signs(_tokens(text))), len(text))


def _value(tree: Node, ans: float | None) -> float:
    e = Node("call", "exp", (Node("number", "1"),))
    scope = {} if ans is None else {"ans": as_value(ans)}
    return float(evaluate(substitute(tree, {"e": e}), scope)) + 0.0


def _tokens(text: str) -> Iterator[Token]:
    for found in _PIECE.finditer(text):
        piece, start = found[0], found.start()
        if found["number"]:
            yield _number(found)
        elif found["function"]:
            yield Token("text", _FUNCTIONS[piece], start)
        elif found["name"]:
            yield Token("name", piece.replace("π", "pi"), start)
        elif found["raised"]:
            yield Token("sign", "^", start)
            yield from (t._replace(position=start) for t in _tokens(piece.translate(_LOWERED)))
        elif found["sign"]:
            yield Token("sign", _SIGNS.get(piece, piece), start)
        elif found["stray"]:
            raise FormulaError(f"{piece!r} is not a number or a function", start)


def _number(found: re.Match[str]) -> Token:
    rest = found.string[found.end() :]
    follows_value = re.search(r"(?:[)%π]|pi|ans|e) *$", found.string[: found.start()])
    if rest.startswith((".", ",")) or (found[0].startswith(",") and follows_value):
        raise FormulaError("This number has a point or a comma too many", found.end())
    if _UNFINISHED_EXPONENT.match(rest):
        raise FormulaError("Write an exponent as 2e-1, or a product as 2*e", found.end())
    spelling = found[0]
    if found["grouped"]:
        spelling = spelling.replace(found["by"], "")
    spelling = re.sub(r"\.(?![0-9])", "", spelling.replace(",", "."))
    if spelling.startswith("."):
        spelling = f"0{spelling}"
    return Token("number", spelling, found.start())


def _with_implied_signs(tokens: Iterator[Token]) -> Iterator[Token]:
    """Add the * of 2pi and the brackets of √2. Functions arrive as "text" tokens."""
    previous = earlier = Token("sign", "(", 0)
    for token in tokens:
        kind, text, position = token
        ends_value = previous.kind in ("number", "name") or previous.text in (")", "%")
        if kind == "number" and previous.kind == "number":
            raise FormulaError("There is no sign between these two numbers", position)
        # ln 2pi and ln 2^3 may each be read in two ways.
        if earlier.kind == "text" and ends_value and (kind == "name" or text in ("(", "^", "%")):
            raise FormulaError(f"Add brackets to show what {earlier.text} applies to", position)
        if ends_value and (kind != "sign" or text == "("):
            yield Token("sign", IMPLIED, position)
        if previous.kind == "text" and text != "(":
            if kind not in ("number", "name"):
                raise FormulaError(f"Put brackets after {previous.text}", position)
            yield from (Token("sign", "(", position), token, Token("sign", ")", position))
        else:
            yield token._replace(kind="name") if kind == "text" else token
        earlier = previous
        previous = token
    if previous.kind == "text":
        raise FormulaError(f"Put a number after {previous.text}", previous.position)
