from sklearn.model_selection import KFold, LeaveOneOut

from tests.oracles.stamp import solved
from tests.oracles.wording import judged

PROPERTIES = {
    "The error on the training data": ("tends to understate",),
    "A half-and-half validation set": ("greatest tendency to overstate", "half of the obs"),
    "5-fold cross-validation": ("uses 160 observations",),
    "10-fold cross-validation": ("exactly nine",),
    "Leave-one-out cross-validation": ("no random choice", "least tendency to overstate"),
}


@solved("6701056e")
def name_the_resampling_method(seen):
    return judged(seen.text, PROPERTIES)


@solved("b1d96d09")
def rank_resampling_methods(seen):
    by_splits = ["Validation set", f"{seen.given.k}-fold", "LOOCV"]
    step = judged(seen.text, {1: ("used in each", "number of times"), -1: ("overstate", "again")})
    return " < ".join(by_splits[::step])


@solved("5d4b2c39")
def count_cross_validation_fits(seen):
    g = seen.given
    return g.m * (LeaveOneOut().get_n_splits(range(g.n)) - KFold(g.k).get_n_splits())
