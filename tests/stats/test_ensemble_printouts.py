import numpy as np

from srmtutor.stats.ensemble_printouts import r_forest_importance, r_gbm_summary

NAMES = np.array(["age", "miles"])


def test_a_forests_importances_line_up_under_their_headings():
    assert r_forest_importance(NAMES, np.array([12.5, -1]), np.array([900.0, 45])).split("\n") == [
        "      %IncMSE IncNodePurity",
        "age      12.5           900",
        "miles    -1.0            45",
    ]


def test_a_gbm_summary_is_sorted_and_can_hide_an_entry():
    assert r_gbm_summary(NAMES, np.array([20.25, 79.75]), "age").split("\n") == [
        "        var rel.inf",
        "miles miles   79.75",
        "age     age       ?",
    ]
