import pytest

from srmtutor.render.terminal.display import display_lines


@pytest.mark.parametrize(
    ("latex", "lines"),
    [
        (r"y \mid x \sim N(\mu,\sigma^2)", ["y | x ~ N(μ, σ²)"]),
        (r"-2\ln L \le a-(-b)", ["-2 ln L ≤ a - (-b)"]),
        (r"s_x^2 \propto y_{t-1}", ["sₓ² ∝ yₜ₋₁"]),
        (r"\hat{\beta}_1 \bar{x}", ["^ _", "β₁x"]),
        (r"R^2_{\text{adj}}", ["R²", " adj"]),
        (r"e^{a+b}", [" a+b", "e"]),
        (r"\sum_{i=1}^n x_i", [" n", " Σ  xᵢ", "i=1"]),
        (r"-\frac{a}{b+c}", ["    a", "- ─────", "  b + c"]),
        (r"\frac{\frac{a}{b}}{c}", [" a", " ─", " b", "───", " c"]),
        (r"\sqrt{n-1} s", [" _____", "√n - 1 s"]),
        (r"\sqrt{\frac{a}{b}}", [" ┌──", " │ a", " │ ─", "╲│ b"]),
        (r"\left(\frac{a}{b}\right)^2", ["⎛ a ⎞²", "⎜ ─ ⎟", "⎝ b ⎠"]),
        (r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}", ["⎡ 1  2 ⎤", "⎣ 3  4 ⎦"]),
        (r"\begin{aligned} ab &= c \\ d &= -e \end{aligned}", ["ab = c", " d = -e"]),
    ],
)
def test_a_formula_is_drawn_as_a_book_would_set_it(latex, lines):
    assert display_lines(latex, 76) == lines


def test_a_wide_formula_breaks_before_a_relation_and_never_inside_brackets():
    assert display_lines(r"\Pr(y = 1) = a + b + c", 14) == ["Pr(y = 1)", " = a + b + c"]
