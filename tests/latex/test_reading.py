import pytest

from srmtutor.latex.reading import LatexError, read_latex
from srmtutor.latex.tree import Accent, Row, Scripts, Symbol


def test_a_script_takes_one_character_or_one_group_as_in_latex():
    x, one, zero = Symbol("x"), Symbol("1"), Symbol("0")
    assert read_latex("x^10") == Row((Scripts(x, above=one), zero))
    assert read_latex("x^{10}") == Row((Scripts(x, above=Row((one, zero))),))


def test_a_script_hangs_on_the_accented_letter():
    hatted = Accent("hat", Row((Symbol("β"),)))
    assert read_latex(r"\hat\beta_1") == Row((Scripts(hatted, below=Symbol("1")),))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"\href{a}{b}", r"\href is not one of"),
        (r"\frac{a}{b", "no partner"),
        (r"a}", "no partner"),
        (r"\frac{a}", "missing"),
        (r"\left( a", "has no"),
        (r"a \right)", "cannot stand here"),
        (r"\left a \right)", "A bracket"),
        ("5% of x", r"Write \%"),
        ("$x$", r"Write \%"),
        ("x²", "cannot stand here"),
        ("x̄", "cannot stand here"),
        ("x^2^3", "two superscripts"),
        ("x_", "Nothing follows"),
        (r"a \\ b", "belongs between"),
        (r"\sqrt[3]{x}", "as a power"),
        (r"\text{a \beta}", "plain words"),
        (r"\bar\hat{x}", "Put braces"),
        (r"\begin{tabular} a \end{tabular}", "takes one of"),
        ("{" * 200 + "}" * 200, "at most"),
    ],
)
def test_what_some_medium_could_not_show_is_refused_with_its_cause(source, cause):
    with pytest.raises(LatexError) as refusal:
        read_latex(source)
    assert cause in str(refusal.value)
