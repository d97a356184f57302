"""The symbols that displayed math may use. MathJax knows each by the same name."""

from srmtutor.latex.tree import Role, Symbol

_LETTERS = (
    "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda λ "
    "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ "
    "Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω"
)
_COMMANDS: dict[Role, str] = {
    "plain": f"{_LETTERS} ell ℓ infty ∞ partial ∂ prime ′ top ⊤ ldots … dots … cdots ⋯ vdots ⋮ "
    "ddots ⋱ | ‖ % % $ $ # #",
    "large": "sum ∑ prod ∏ int ∫",
    "operator": "times × cdot ⋅ pm ± cup ∪ cap ∩",
    "relation": "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ sim ∼ propto ∝ mid ∣ in ∈ notin ∉ "
    "subset ⊂ to → leftarrow ← Rightarrow ⇒ iff ⇔",
    "open": "{ {",
    "close": "} }",
}
_CHARACTERS: dict[Role, str] = {
    "plain": "./|!?",
    "operator": "+-*",
    "relation": "=<>:",
    "comma": ",;",
    "open": "([",
    "close": ")]",
}
_SPACES = {",": 1, ";": 1, " ": 1, "quad": 3, "qquad": 6}


def _pairs(text: str) -> list[tuple[str, str]]:
    words = text.split()
    return list(zip(words[::2], words[1::2], strict=True))


# What follows a backslash, and the symbol that it stands for.
COMMANDS: dict[str, Symbol] = {
    **{name: Symbol(text, role) for role in _COMMANDS for name, text in _pairs(_COMMANDS[role])},
    **{name: Symbol(name, "function") for name in ("ln", "log", "exp", "Pr", "sin", "cos", "arg")},
    **{name: Symbol(name, "large") for name in ("min", "max", "lim")},
    **{name: Symbol(" " * width, "space") for name, width in _SPACES.items()},
}
# The signs that may be typed as themselves: those of the keyboard, and any that has a command.
CHARACTERS: dict[str, Symbol] = {
    **{symbol.text: symbol for symbol in COMMANDS.values() if not symbol.text.isascii()},
    **{text: Symbol(text, role) for role in _CHARACTERS for text in _CHARACTERS[role]},
}
