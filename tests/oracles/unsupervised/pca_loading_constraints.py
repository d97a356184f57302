import numpy as np
from sklearn.decomposition import PCA

from tests.oracles.displays import plotted
from tests.oracles.searches import only, root
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in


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


@solved("be54984a")
def possible_second_loading_vector(seen):
    (number,) = (
        number
        for number, vector in enumerate(seen.given.candidates, 1)
        if abs(vector @ seen.given.one) < 0.03 and abs(vector @ vector - 1) < 0.03
    )
    return number


@solved("b99a3f59")
def loadings_from_a_scatter_plot(seen):
    first, second = PCA().fit(np.column_stack(plotted(seen))).components_
    direction = second if "of the second" in seen.text else first
    return only(seen.choices, lambda choice: abs(direction @ numbers_in(choice)) > 0.98)


@solved("f3e7acd8")
def two_missing_loadings(seen):
    assert "on X2 is positive" in seen.text
    a, b1 = seen.given.a, seen.given.b1
    # Orthogonality makes the loading on X2 a line in the loading on X3.
    b3 = np.polynomial.Polynomial([0, 1])
    b2 = -(a[0] * b1 + a[2] * b3) / a[1]
    return only((b1**2 + b2**2 + b3**2 - 1).roots(), lambda value: b2(value) > 0)


@solved("32fdc7f8")
@within_tolerance
def second_component_of_two_variables(seen):
    second = np.linalg.svd([[seen.given.a, seen.given.b]]).Vh[1]
    return tuple(second * np.sign(second[0]))
