"""Making and scoring a tree's splits, by way of scikit-learn."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def stump(x, y):
    return DecisionTreeRegressor(max_depth=1).fit(np.reshape(x, (len(y), -1)), y)


def fitted_by_cut(x, y, cut):
    side = (x < cut)[:, None]
    return stump(side, y).predict(side)


def rss(y, fitted):
    return np.sum((y - fitted) ** 2)


def gini(counts):
    classes = np.arange(len(counts))
    root = DecisionTreeClassifier().fit(np.zeros((len(counts), 1)), classes, sample_weight=counts)
    return root.tree_.impurity[0]


def error_rate(counts):
    return sum(sorted(counts)[:-1]) / sum(counts)


def weighted(measure, *children):
    return np.average([measure(child) for child in children], weights=np.sum(children, axis=1))


def means_by_leaf(leaves, y, asked):
    """The mean training response in each of the leaves asked for."""
    return np.array([y[leaves == leaf].mean() for leaf in asked])


def rss_by_leaf(leaves, y):
    return rss(y, means_by_leaf(leaves, y, leaves))


def sample_with(size, mean, deviation):
    """Responses that have this mean and this sample standard deviation."""
    spread = np.arange(size) - (size - 1) / 2
    return mean + deviation * spread / spread.std(ddof=1)


def alphas_selecting(size, rss_by_size):
    """The ends of the range of penalties at which no other size scores better."""
    ties = {
        other: (rss_by_size[size] - error) / (other - size)
        for other, error in rss_by_size.items()
        if other != size
    }
    low = max((tie for other, tie in ties.items() if other > size), default=0)
    return low, min((tie for other, tie in ties.items() if other < size), default=np.inf)
