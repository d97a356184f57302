import numpy as np

from tests.oracles.searches import root
from tests.oracles.stamp import solved


def completed(known, sign):
    return np.array([*known, root(lambda last: np.linalg.norm([*known, last]) - 1, 0, sign)])


@solved("2403abd8")
def missing_loading(seen):
    return completed(seen.given.known, -1 if "is negative" in seen.text else 1)[-1]


@solved("d7a35c25")
def loading_from_orthogonality(seen):
    first = completed(seen.given.a, -1 if "is negative" in seen.text else 1)
    return root(lambda last: first @ [*seen.given.b, last], -2, 2)


@solved("a36d0c57")
def loadings_from_a_score(seen):
    given = seen.given
    loadings = completed([given.phi1], -1 if "is negative" in seen.text else 1)
    return root(lambda x2: loadings @ [given.x1, x2] - given.z, -1000, 1000)


@solved("91a31132")
def possible_second_loading_vector(seen):
    (number,) = (
        number
        for number, vector in enumerate(seen.given.candidates, 1)
        if abs(vector @ seen.given.one) < 0.03 and abs(vector @ vector - 1) < 0.03
    )
    return number
