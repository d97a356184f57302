import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in


@solved("1f02bfa8")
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


@solved("4bac4db9")
def possible_kmeans_objectives(seen):
    (answer,) = (each for each in seen.choices if all(np.diff(numbers_in(each)) <= 0))
    return answer


@solved("45ca525b")
def best_of_several_starts(seen):
    return only_least(table_body(seen).sum(axis=1)) + 1
