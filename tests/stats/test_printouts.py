"""The expected listings are R's own, from printCoefmat() and from summary() on mtcars."""

import numpy as np
import pytest

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import parse
from srmtutor.stats.printouts import r_glm_footer, r_lm_footer, r_t_coefficients, r_z_coefficients

NAMES = np.array(["wt", "hp", "qsec"])
B = np.array([27.61053, -4.3588, -0.01782, 0.51083])
SE = np.array([8.41993, 0.7527, 0.01498, 0.43922])

T_TABLE = """\
Coefficients:
            Estimate Std. Error t value Pr(>|t|)
(Intercept) 27.61053    8.41993   3.279  0.00278
wt          -4.35880    0.75270  -5.791 3.22e-06
hp          -0.01782    0.01498  -1.190  0.24420
qsec         0.51083    0.43922   1.163  0.25463
"""
Z_TABLE = """\
Coefficients:
            Estimate Std. Error z value Pr(>|z|)
(Intercept)  3.82587    0.39867   9.597  < 2e-16
wt           0.00448    0.13097   0.034 0.972713
hp           0.00549    0.00164   3.348 0.000815
"""


def test_t_table_is_as_r_prints_it():
    assert r_t_coefficients(NAMES, B, SE, 28) == T_TABLE.rstrip()


def test_z_table_is_as_r_prints_it():
    b, se = np.array([3.82587, 0.00448, 0.00549]), np.array([0.39867, 0.13097, 0.00164])
    assert r_z_coefficients(NAMES[:2], b, se) == Z_TABLE.rstrip()


def test_lm_footer_is_as_r_prints_it():
    assert r_lm_footer(2.578, 0.8347678, 32, 3).splitlines() == [
        "Residual standard error: 2.578 on 28 degrees of freedom",
        "Multiple R-squared:  0.8347678,    Adjusted R-squared:  0.8171",
        "F-statistic: 47.15 on 3 and 28 DF,  p-value: 4.506e-11",
    ]


def test_glm_footer_is_as_r_prints_it():
    assert r_glm_footer(27.043, 12.278, 107.64, 32, 2).splitlines() == [
        "    Null deviance: 27.043  on 31  degrees of freedom",
        "Residual deviance: 12.278  on 29  degrees of freedom",
        "AIC: 107.64",
    ]


def test_cells_and_whole_columns_can_be_blanked():
    lines = r_t_coefficients(NAMES, B, SE, 28, np.array(["se2", "p"])).splitlines()
    assert lines[3] == "wt          -4.35880          ?  -5.791        ?"
    assert lines[4] == "hp          -0.01782    0.01498  -1.190        ?"


def test_a_blanked_footer_entry_is_hidden_wherever_it_appears():
    footer = r_lm_footer(2.578, 0.8348, 32, 3, np.array("df"))
    assert "28" not in footer
    assert footer.count("?") == 2


def test_a_misspelled_blank_is_refused_so_that_no_answer_leaks():
    with pytest.raises(ValueError, match="no entry 'z2'"):
        r_t_coefficients(NAMES, B, SE, 28, np.array(["z2"]))


def test_a_missing_name_is_refused():
    with pytest.raises(ValueError, match="for each name"):
        r_t_coefficients(NAMES[:2], B, SE, 28)


def test_a_footer_takes_a_sample_of_any_size():
    footer = evaluate(parse("r_lm_footer(2.5, 0.3, 50000, 3)"), {})
    assert "on 49996 degrees of freedom" in footer
