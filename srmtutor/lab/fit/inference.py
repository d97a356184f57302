"""What one model says: its coefficients, the test of its top term, and its intervals."""

from dataclasses import dataclass

import numpy as np

from srmtutor import TutorError
from srmtutor.lab.fit.bases import Term
from srmtutor.lab.fit.comparison import Candidate, Comparison, compare, is_polynomial, usual_degree
from srmtutor.lab.fit.point import Point, shown
from srmtutor.lab.fit.reading.columns import Column, Data
from srmtutor.lab.fit.reading.tables import quoted
from srmtutor.lab.fit.solver import columns_of
from srmtutor.stats import Array
from srmtutor.stats.distributions import f_tail, t_critical, t_tail


@dataclass(frozen=True)
class TermTest:
    """The partial F test of one term. `position` is that of its first coefficient."""

    term: Term
    position: int
    reduced_sse: float
    f: float
    p: float


@dataclass(frozen=True)
class Prediction:
    """The fit at a point and its 95% intervals. `warnings` say how it is outside the data."""

    point: Point
    fit: float
    leverage: float
    mean_interval: tuple[float, float]
    prediction_interval: tuple[float, float]
    warnings: tuple[str, ...]


class Model:
    """One candidate in full, with the usual coefficients: of raw powers, and intercept first."""

    def __init__(self, comparison: Comparison, candidate: Candidate) -> None:
        self.comparison = comparison
        self.candidate = candidate
        self.data = comparison.data
        self._solver = comparison.solver
        basis = self._solver.basis
        columns = columns_of(candidate.terms)
        self.df = self.data.n - len(columns)
        self.s = float(np.sqrt(candidate.sse / self.df))
        self.names = [basis.names[column] for column in columns]
        self.coefficients: Array = basis.to_raw[columns] @ candidate.solution.coefficients
        self.coefficients[0] += self._solver.mean
        root = basis.to_raw[columns] @ candidate.solution.root
        self.standard_errors: Array = self.s * np.linalg.norm(root, axis=1)
        self.t = self.coefficients / self.standard_errors
        self.p = 2 * t_tail(abs(self.t), np.asarray(self.df))
        self.critical = float(t_critical(np.asarray(self.df), np.asarray(0.025)))
        self.residuals = self._solver.residuals(candidate.solution)

    @property
    def predictors(self) -> list[Column]:
        """The columns of the data that the model uses."""
        used = {term.name for term in self.candidate.terms}
        return [each for each in self.data.predictors if each.name in used]

    def top_test(self) -> TermTest:
        """Test the highest power. Among predictors, test the one with the largest p-value."""
        if self.comparison.is_polynomial:
            return self._test(self.candidate.terms[-1])
        return max(map(self._test, self.candidate.terms), key=lambda test: (test.p, -test.f))

    def fit_at(self, values: list[float]) -> float:
        """Give the fitted value for one value of each of the data's predictors."""
        row = self._solver.basis.row_at(values)
        return float(self._solver.mean + row @ self.candidate.solution.coefficients)

    def predict(self, point: Point) -> Prediction:
        """Work out both intervals at a point, which needs only the predictors that are used."""
        for each in self.predictors:
            if each.name not in point:
                raise TutorError(
                    f"This model uses {quoted(each.name)}, so the point needs its value, as in "
                    f"{each.name}={shown(each, each.values[0])}."
                )
        values = [point.get(each.name, 0.0) for each in self.data.predictors]
        with np.errstate(all="ignore"):
            row = self._solver.basis.row_at(values)
            leverage = float(((row @ self.candidate.solution.root) ** 2).sum())
        if not leverage < 1e200:
            raise TutorError("That point is too far outside the data to compute a prediction.")
        fit = self.fit_at(values)
        of_mean = self.critical * self.s * leverage**0.5
        of_new = self.critical * self.s * (1 + leverage) ** 0.5
        return Prediction(
            {each.name: point[each.name] for each in self.predictors},
            fit,
            leverage,
            (fit - of_mean, fit + of_mean),
            (fit - of_new, fit + of_new),
            self._warnings(point, leverage),
        )

    def _test(self, term: Term) -> TermTest:
        terms = self.candidate.terms
        reduced = max(
            self._solver.solve([each for each in terms if each != term]).sse, self.candidate.sse
        )
        position = columns_of(terms).index(term.columns[0])
        count = len(term.columns)
        if count == 1:
            f = float(self.t[position] ** 2)
        else:
            f = (reduced - self.candidate.sse) / count / self.s**2
        p = f_tail(np.asarray(f), np.asarray(count), np.asarray(self.df))
        return TermTest(term, position, reduced, f, float(p))

    def _warnings(self, point: Point, leverage: float) -> tuple[str, ...]:
        outside = tuple(
            f"{each.name} = {shown(each, point[each.name])} is outside the data, which run from "
            f"{shown(each, each.values.min())} to {shown(each, each.values.max())}."
            for each in self.predictors
            if not each.values.min() <= point[each.name] <= each.values.max()
        )
        if outside or leverage <= self._solver.leverages(self.candidate.solution).max() + 1e-9:
            return outside
        if self.comparison.is_polynomial:
            return ("This point is in a gap in the data: its leverage is above that of every row.",)
        return ("This combination is outside the data: its leverage is above that of every row.",)


def fit_model(data: Data, max_degree: int | None = None, size: int | None = None) -> Model:
    """Compare the candidates, and give the one of that degree or size, or else BIC's pick."""
    if size is not None and max_degree is None and is_polynomial(data):
        max_degree = max(size, usual_degree(data))
    comparison = compare(data, max_degree)
    return Model(comparison, comparison.of_size(size))
