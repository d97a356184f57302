import re

import pytest

from srmtutor.formula.parse import parse
from srmtutor.formula.tree import Node
from srmtutor.model.blocks import Equation, Listing
from srmtutor.render.layout.equations import math_data
from srmtutor.render.layout.typography import prose
from srmtutor.render.pdf.blocks import blocks_data
from srmtutor.render.pdf.compiler import pdf_of
from tests.render.pdf.pages import faults_in, pages_of, paper_with


def spelt(data):
    """Much as in TeX, with each word in quotes."""
    match data["kind"]:
        case "row":
            return "".join(map(spelt, data["items"]))
        case "fraction":
            return f"frac{{{spelt(data['above'])}}}{{{spelt(data['below'])}}}"
        case "root":
            return f"root{{{spelt(data['body'])}}}"
        case "fenced":
            return data["left"] + spelt(data["body"]) + data["right"]
        case "scripts":
            scripts = (("_", data["lowered"]), ("^", data["raised"]))
            return spelt(data["base"]) + "".join(f"{s}{{{spelt(d)}}}" for s, d in scripts if d)
        case "accent":
            return f"hat{{{data['letter']}}}"
        case "word":
            return f"'{data['text']}'"
        case _:
            return data["text"]


@pytest.mark.parametrize(
    ("formula", "set_as"),
    [
        ("a - (b - c)", "a−(b−c)"),
        ("(a + b)/(c*d)", "frac{a+b}{c⋅d}"),
        ("2*(-3)", "2×(−3)"),
        ("(-a)^2 - -a^2", "(−a)^{2}−(−a^{2})"),
        ("(a/b)^(n - 1)", "(frac{a}{b})^{n−1}"),
        ("(a^2)^3", "(a^{2})^{3}"),
        ("sum(x)^2 + sum(x^2) + sum(x - m)", "(∑x)^{2}+∑x^{2}+∑(x−m)"),
        ("sqrt(abs(x[1]^2))", "root{|x_{1}^{2}|}"),
    ],
)
def test_a_formula_keeps_its_meaning(formula, set_as):
    assert spelt(math_data(parse(formula))) == set_as


@pytest.mark.parametrize(
    ("symbol", "set_as"),
    [
        ("σ²ₜ₊₁", "σ_{t+1}^{2}"),
        ("ŝ⁽²⁾₁₉", "hat{s}_{19}^{(2)}"),
        ("se(b₁)", "'se'(b_{1})"),
        ("(X'X)⁻¹", "(X′X)^{−1}"),
        ("R²adj", "R_{'adj'}^{2}"),
        ("Sxy", "S_{xy}"),
        ("Q²cv", "Q_{'cv'}^{2}"),
        ("ℒnull", "ℒ_{'null'}"),
        ("Cxy", "C_{xy}"),
        ("mA", "m_{A}"),
        ("AICc", "'AICc'"),
        ("Sum", "'Sum'"),
        ("Cut-off", "'Cut-off'"),
        ("pseudo-R²", "'pseudo-'R^{2}"),
        ("n - k", "n−k"),
    ],
)
def test_a_symbol_gets_real_scripts(symbol, set_as):
    assert spelt(math_data(Node("name", symbol))) == set_as


@pytest.mark.parametrize(
    ("symbol", "set_as"), [("r'", "r′_{2}"), ("|T|", "|T|_{2}"), ("n - k", "n−k[2]")]
)
def test_a_position_is_a_subscript_unless_it_follows_a_phrase(symbol, set_as):
    indexed = Node("index", args=(Node("name", symbol), Node("number", "2")))
    assert spelt(math_data(indexed)) == set_as


def test_a_symbol_with_a_script_of_its_own_keeps_it():
    squared = Node("^", args=(Node("name", "t*"), Node("number", "2")))
    indexed = Node("index", args=(Node("name", "x₁"), Node("number", "2")))
    assert [spelt(math_data(each)) for each in (squared, indexed)] == ["(t^{∗})^{2}", "x_{1}[2]"]


@pytest.mark.parametrize("shape", ["{}", "sqrt(({})/7)", "2*ln({})"])
def test_a_long_line_breaks_between_terms_and_keeps_them_in_order(shape):
    terms = [str(number) for number in range(7001, 7031)]
    paper = paper_with(Equation((Node("name", "s"), parse(shape.format(" + ".join(terms))))))
    assert faults_in(paper) == []
    page = pages_of(pdf_of(paper))[0]
    assert re.findall(r"70\d\d", page) == terms
    assert page.count("+") == len(terms) - 1


def test_a_displayed_model_is_math_and_code_is_not():
    listings = ["ŷ = 3 + 2 x₁", "fit <- lm(y ~ x)", "β = 1\nα = 2"]
    kinds = [each["kind"] for each in blocks_data(map(Listing, listings))]
    assert kinds == ["equation", "listing", "listing"]


def test_only_a_hyphen_that_is_a_minus_becomes_one():
    typed = "-2 and (-x), n - 1, k-fold, 1e-3, 5%-level, (a)-(c), Cook's"
    assert prose(typed) == "−2 and (−x), n\xa0−\xa01, k-fold, 1e-3, 5%-level, (a)-(c), Cook’s"


@pytest.mark.parametrize(
    "mean", [Node("call", "mean", (Node("name", "x₁"),)), Node("name", "mean(x₁)")]
)
def test_the_mean_of_a_letter_is_set_with_a_bar(mean):
    data = math_data(mean)
    assert data["base"] == {"kind": "accent", "letter": "x", "accent": "\N{COMBINING MACRON}"}
    assert spelt(data["lowered"]) == "1"
