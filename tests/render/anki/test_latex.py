import pytest

from srmtutor.formula.tree import Node
from srmtutor.model.blocks import Equation
from srmtutor.render.anki.latex import equation_latex


def name(text):
    return Node("name", text)


@pytest.mark.parametrize(
    ("side", "latex"),
    [
        (Node("/", args=(name("SSE"), name("n"))), r"\frac{\text{SSE}}{n}"),
        (Node("^", args=(name("b₁"), Node("number", "2"))), "{b}_{1}^{2}"),
        (Node("call", "sqrt", (name("ŷ"),)), r"\sqrt{\hat{y}}"),
        (
            Node("*", args=(name("w"), Node("-", args=(name("a"), name("b"))))),
            r"w\cdot \left(a-b\right)",
        ),
        (name(r"\def}%"), r"\unicode{92}\text{def}\unicode{125}\unicode{37}"),
    ],
)
def test_an_equation_is_written_as_a_book_would_set_it(side, latex):
    assert equation_latex(Equation((name("x"), side))) == f"x = {latex}"
