import re

import numpy as np
from scipy.stats import entropy
from sklearn.metrics import log_loss

from tests.oracles.drawn_trees import (
    holds,
)
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def printed_leaves(seen):
    """Each leaf's n, deviance and class shares."""
    lines = re.findall(r"\d+\) \w+ [<>] \S+ (.*) \*", seen.shown("listing")[0].text)
    return [[float(each) for each in re.findall(r"[\d.]+", line)] for line in lines]


@solved("621789f2")
def tree_summary_mean_deviance(seen):
    g = seen.given
    return g.deviance / (g.n - g.leaves)


@solved("807bdcf4")
def regression_printout_mean_deviance(seen):
    sizes, deviances, _ = np.transpose(printed_leaves(seen))
    return deviances.sum() / (sizes - 1).sum()


@solved("ccbbc81f")
def classification_printout_error_rate(seen):
    sizes, _, no, yes = np.transpose(printed_leaves(seen))
    return np.round(sizes * np.minimum(no, yes)).sum() / sizes.sum()


@solved("5f0f2730")
def printout_missing_deviance(seen):
    size, _, yes = min(printed_leaves(seen), key=len)
    outcomes = np.arange(size) < round(size * yes)
    return 2 * log_loss(outcomes, np.full(len(outcomes), outcomes.mean()), normalize=False)


@solved("8378c9a8")
def tree_confusion_table(seen):
    g = seen.given
    return 1 - (g.tn + g.tp) / (g.tn + g.tp + g.fn + g.fp)


def printed_nodes(seen):
    """Each node but the root, by its number: its condition, n, deviance and the rest."""
    lines = re.findall(r"(\d+)\) (\w+ [<>] \S+) (\d+) (\S+) (.*)", seen.shown("listing")[0].text)
    return {int(number): (split, int(n), float(d), rest) for number, split, n, d, rest in lines}


def printed_prediction(printed, point):
    number = 1
    while 2 * number in printed:
        number = 2 * number if holds(printed[2 * number][0], point) else 2 * number + 1
    return printed[number][3].split()[0]


@solved("d2fcbb9c")
@within_tolerance
def printout_prune_then_predict(seen):
    g, printed = seen.given, printed_nodes(seen)
    for number in (2, 3):
        left, right = 2 * number, 2 * number + 1
        if printed[number][2] < printed[left][2] + printed[right][2] + g.alpha:
            del printed[left], printed[right]
    root = re.search(r"root \d+ (\S+) (\S+)", seen.shown("listing")[0].text)
    leaves = [node for number, node in printed.items() if 2 * number not in printed]
    if float(root[1]) + g.alpha < sum(leaf[2] + g.alpha for leaf in leaves):
        return 2 * float(root[2])
    policies = [{"Age": age, "Term": term} for age, term in zip(g.age, g.term, strict=True)]
    return sum(float(printed_prediction(printed, policy)) for policy in policies)


@solved("f00ca50b")
def printout_with_a_hidden_leaf(seen):
    g = seen.given
    (n, left), (mean, left_mean) = g.sizes, g.means
    right_mean = (n * mean - left * left_mean) / (n - left)
    return (g.devs[0] - n * np.repeat([left_mean, right_mean], [left, n - left]).var()) / (n - 2)


@solved("4a75e696")
def printout_test_less_training_rate(seen):
    g = seen.given
    missed = np.where(g.shares > 0.5, g.test_no, g.test_yes).sum()
    return missed / (g.test_no + g.test_yes).sum() - classification_printout_error_rate(seen)


@solved("18b052b7")
def statements_on_a_printed_tree(seen):
    g = seen.given
    sizes, deviances, no, yes = np.transpose(printed_leaves(seen))
    predicted = printed_prediction(printed_nodes(seen), {"Age": g.age, "Term": g.term})
    same = deviances.argmax() == entropy([no, yes]).argmax()
    mean_deviance, rate = (
        deviances.sum() / (sizes - 1).sum(),
        classification_printout_error_rate(seen),
    )
    truths = {
        "predicts No": predicted == "No",
        "predicts Yes": predicted == "Yes",
        "also has": same,
        "does not have": not same,
        "deviance is at most": mean_deviance <= g.claimed_deviance,
        "deviance is greater": mean_deviance > g.claimed_deviance,
        "rate is at most": rate <= g.claimed_rate,
        "rate is greater": rate > g.claimed_rate,
    }
    return truths_of(seen, truths)


@solved("48089069")
def regression_tree_mean_deviance(seen):
    g = seen.given
    return g.deviance / (g.n - g.leaves)


@solved("2a0fa27e")
def node_deviance_from_shares(seen):
    return 2 * seen.given.n * entropy(seen.given.shares)
