import re

import numpy as np
from sklearn.metrics import log_loss

from tests.oracles.stamp import solved


def printed_leaves(seen):
    """Each leaf's n, deviance and class shares."""
    lines = re.findall(r"\d+\) \w+ [<>] \S+ (.*) \*", seen.shown("listing")[0].text)
    return [[float(each) for each in re.findall(r"[\d.]+", line)] for line in lines]


@solved("1bdaf7ee")
def tree_summary_mean_deviance(seen):
    g = seen.given
    return g.deviance / (g.n - g.leaves)


@solved("06f668ca")
def regression_printout_mean_deviance(seen):
    sizes, deviances, _ = np.transpose(printed_leaves(seen))
    return deviances.sum() / (sizes - 1).sum()


@solved("95100ee6")
def classification_printout_error_rate(seen):
    sizes, _, no, yes = np.transpose(printed_leaves(seen))
    return np.round(sizes * np.minimum(no, yes)).sum() / sizes.sum()


@solved("c4ce588e")
def printout_missing_deviance(seen):
    size, _, yes = min(printed_leaves(seen), key=len)
    outcomes = np.arange(size) < round(size * yes)
    return 2 * log_loss(outcomes, np.full(len(outcomes), outcomes.mean()), normalize=False)


@solved("a26e7a5f")
def tree_confusion_table(seen):
    g = seen.given
    return 1 - (g.tn + g.tp) / (g.tn + g.tp + g.fn + g.fp)
