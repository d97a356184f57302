from srmtutor.latex.symbols import CHARACTERS, COMMANDS
from srmtutor.model.blocks import Math
from srmtutor.render.pdf.compiler import pdf_of
from tests.render.pdf.pages import faults_in, pages_of, paper_with

SHAPES = [
    r"R^2_{\text{adj}} = 1 - \frac{\sum_{i=1}^n (y_i - \hat{y}_i)^2}{\sqrt{\overline{xy}}} \bar{x}",
    r"\left(\mathbf{X}'\mathbf{X}\right)^{-1} \begin{pmatrix} 1 & 2 \\ 3 & -4 \end{pmatrix}",
    r"\min_{\beta} \binom{n}{k} \begin{cases} \frac{a}{b} & \text{if } x > 0 \\ 0 \end{cases}",
    r"\begin{aligned} \tilde{y} &= \frac{a}{b} \\ \operatorname{Var}(y) &= D^* \end{aligned}",
]


def test_every_shape_and_symbol_is_typeset():
    symbols = [*(f"\\{name} x" for name in COMMANDS), *CHARACTERS]
    lines = [" ".join(symbols[start : start + 12]) for start in range(0, len(symbols), 12)]
    assert faults_in(paper_with(*map(Math, SHAPES + lines))) == []


def test_words_in_math_are_set_as_text_and_never_run():
    pages = pages_of(pdf_of(paper_with(Math(r'\text{"); panic("a") [*b*]}'))))
    assert 'panic("a")' in pages[0]
    assert "[*b*]" in pages[0]
