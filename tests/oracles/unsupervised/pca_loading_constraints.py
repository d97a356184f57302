import numpy as np

from tests.oracles.searches import root


def completed(known, sign):
    return np.array([*known, root(lambda last: np.linalg.norm([*known, last]) - 1, 0, sign)])


def missing_loading(seen):
    return completed(seen.given.known, -1 if "is negative" in seen.text else 1)[-1]


def loading_from_orthogonality(seen):
    first = completed(seen.given.a, -1 if "is negative" in seen.text else 1)
    return root(lambda last: first @ [*seen.given.b, last], -2, 2)


def loadings_from_a_score(seen):
    given = seen.given
    loadings = completed([given.phi1], -1 if "is negative" in seen.text else 1)
    return root(lambda x2: loadings @ [given.x1, x2] - given.z, -1000, 1000)


def possible_second_loading_vector(seen):
    (number,) = (
        number
        for number, vector in enumerate(seen.given.candidates, 1)
        if abs(vector @ seen.given.one) < 0.03 and abs(vector @ vector - 1) < 0.03
    )
    return number
