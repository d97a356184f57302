import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.wording import by_phrase, numbers_in


def kmeans_what_to_do(seen):
    words = {
        "iteration limit": "more passes",
        "only in income": "Standardize",
        "different total variations": "random starts",
        "colleague's": "random starts",
        "nobody knows": "values of K",
        "spirals": "single linkage",
    }
    return seen.choice(by_phrase(seen, words))


def possible_kmeans_objectives(seen):
    (answer,) = (each for each in seen.choices if all(np.diff(numbers_in(each)) <= 0))
    return answer


def best_of_several_starts(seen):
    return only_least(table_body(seen).sum(axis=1)) + 1
