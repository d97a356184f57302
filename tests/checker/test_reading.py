import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srmtutor.checker.reading import LONGEST_ANSWER, read_number
from srmtutor.formula.parse import FormulaError
from srmtutor.rounding import fixed

READABLE = {
    0.7992: ["0.7992", ".7992", "  0.7992  ", "+0.7992", "0,7992", "79.92%", "79.92 %", "79,92%"],
    306: ["306.", "=300+6", "-2(-150)+2(3)", "300+6=", "３０６", "\ufeff306\u200b", "2[150+3]"],
    7: ["007"],
    0: ["-0"],
    -2.5: ["−2.5", "–2.5", "- 2.5", "—2.5", "‑2.5", "-$2.50", "－2.5"],
    1234: ["1,234", "1 234", "1\u00a0234", "1\u202f234"],
    1234.56: ["1,234.56", "1 234,56"],
    1234567: ["1,234,567", "1 234 567"],
    0.125: ["0,125", ",125"],
    313.82: ["313,82"],
    1234.5: ["1 234.5"],
    1234.567: ["1234,567"],
    1250: ["$1,250"],
    0.138: ["1.38e-1", "138E-3", "1.38*10^-1", "1.38×10^-1", "1.38x10^-1", "1.38×10⁻¹", "1,38e−1"],
    0.75: ["3/4", "3÷4", "(1/2)(1.5)", "3/(2(2))"],
    8: ["2^3", "2**3", "2³", "2ˆ3", "2^^3", "2\u03023", "2＾3", "2⁽1+2)", "2⁽³⁾"],
    -4: ["-2^2", "-2²"],
    512: ["2^3^2"],
    9: ["3²", "(-3)²"],
    0.2007692308: ["(1-.82)(29)/26"],
    313.8155106: ["300+3ln(100)", "300 + 3⋅LN(100)", "300+3 ln 100", "300+3log100"],
    4.605170186: ["log(100)"],
    2: ["log10(100)", "abs(-2)", "sqrt(sqrt(16))"],
    1.414213562: ["sqrt(2)", "√2", "√(1+1)"],
    2.718281828: ["exp(1)", "e^1"],
    0.496585304: ["e^-0.7", "eˆ-0.7", "e⁻0.7"],
    -0.693147181: ["log(0,5)", "ln(0,5)", "log(1/2)", "-ln 2", "log(2)*(-1,0)"],
    6.907755279: ["log(1,000)", "log1000", "ln(1000,0)"],
    2.449489743: ["√2√3", "√2*√3"],
    6.283185307: ["2pi", "2π", "2 PI"],
    0.2: ["2e-1"],
    0.7357588823: ["2e^-1", "2exp(-1)", "2 e^(-1)", "2e⁻¹", "2eˆ-1"],
    3145: ["3,145"],
    2300: ["2 300"],
}
UNREADABLE = [
    *("", "abc", "1.2.3", "1,2,3", "1.234,56", "1,234,5", "1/2(3)", "1/2pi", "1/2ln(3)", "2e"),
    *("2e - 1", "2 e", "1 1/2", "2 3", "1½", "(1+2", "1+2)", "5+", "1/0", "0^-1", "ln(-1)", "ln"),
    *("sqrt(-4)", "(-8)^0.5", "nan", "inf", "1e999", "9^9^9", "exp(9999)", "print(1)", "(1).real"),
    *("ln 2pi", "√2π", "ln2(8)", "ln 2^3", "ln 2³", "ln 5%", "exp2(3)", "(8),2", "pi,2"),
    *("[/]", "()", "ans", "__import__('os')", "1=2", "(" * 90 + "1" + ")" * 90),
]


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, ts in READABLE.items() for t in ts])
def test_answers_are_read_as_people_type_them(text, value):
    assert read_number(text).value == pytest.approx(value, rel=1e-9)


@pytest.mark.parametrize("text", UNREADABLE)
def test_what_is_unclear_or_has_no_value_is_refused(text):
    with pytest.raises(FormulaError):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12 + abc", r"'abc' is not a number or a function \(character 6\)"),
        ("1/2pi", "Add brackets"),
        ("2*(1+2", r"never closed \(character 3\)"),
        ("1" * (LONGEST_ANSWER + 1), "at most 200 characters"),
    ],
)
def test_a_refusal_says_what_is_wrong_and_where(text, message):
    with pytest.raises(FormulaError, match=message):
        read_number(text)


def test_it_shows_how_the_text_was_read():
    assert read_number("2log(1,000)").shown == "2*ln(1000)"


def test_ans_is_the_last_value():
    assert read_number("2ans + 1", ans=3).value == 7


@pytest.mark.parametrize("text", ["12.5", "12.5%", "10% + 2.5%", "100/8"])
def test_a_percent_is_the_same_with_or_without_its_sign(text):
    assert read_number(text, in_percent=True).value == pytest.approx(12.5)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.floats(-1e12, 1e12), st.integers(0, 8))
def test_whatever_is_printed_can_be_typed_back(value, decimals):
    assert read_number(fixed(value, decimals)).value == float(fixed(value, decimals))


PIECES = [*"0123456789.,+-*/^()% eπ√²⁻x$=;", "ln", "log", "sqrt", "exp", "pi", "ans", "999"]


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_finite_number_or_a_refusal(text):
    with contextlib.suppress(FormulaError):
        assert math.isfinite(read_number(text, ans=2).value)


@pytest.mark.parametrize(
    "text",
    [
        *("log2(8)", "LOG 2 (8)", "log_2(8)", "log₂8", "loge(8)", "log 10(100)", "1+3log2.5(8)"),
        *("log(8,2)", "log(8, 2)", "log(100,10)", "log((4+4),2)", "log(8.5,2)", "log(8,e)"),
    ],
)
def test_a_logarithm_with_a_base_is_refused_with_the_way_to_type_it(text):
    with pytest.raises(FormulaError, match=r"ln\(x\)/ln\(b\)"):
        read_number(text)
