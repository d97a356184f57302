import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in


@solved("4bac4db9")
def possible_kmeans_objectives(seen):
    (answer,) = (each for each in seen.choices if all(np.diff(numbers_in(each)) <= 0))
    return answer


@solved("45ca525b")
def best_of_several_starts(seen):
    return only_least(table_body(seen).sum(axis=1)) + 1
