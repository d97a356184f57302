"""Comparing the candidate models for a data set: polynomial degrees, or best subsets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from srmtutor import TutorError
from srmtutor.lab import criteria
from srmtutor.lab.fit.bases import Basis, Term, linear_basis, polynomial_basis
from srmtutor.lab.fit.reading.columns import Data
from srmtutor.lab.fit.reading.tables import quoted
from srmtutor.lab.fit.solver import Solution, Solver, columns_of
from srmtutor.lab.polynomials import HIGHEST_DEGREE

USUAL_DEGREE = 6
MOST_COEFFICIENTS = 64
NAMES = {
    "r2": "R²",
    "adjusted_r2": "Adjusted R²",
    "cp": "Cp",
    "aic": "AIC",
    "aicc": "AICc",
    "bic": "BIC",
    "loocv": "LOOCV",
}
# Residuals this small beside the response, and a leverage this near 1, are only rounding.
_NO_ERROR = 1e-13
_FULL_LEVERAGE = 1e-9
# A higher power of x must stay within the range of a float, with room for its square.
_WIDEST_EXPONENT = 120


@dataclass(frozen=True)
class Candidate:
    """One model, with each criterion's score. A score is None where it is not defined."""

    terms: tuple[Term, ...]
    label: str
    solution: Solution
    scores: dict[str, float | None]

    @property
    def size(self) -> int:
        """The degree, or the number of predictors."""
        return len(self.terms)

    @property
    def slopes(self) -> int:
        """The number of coefficients other than the intercept."""
        return len(columns_of(self.terms)) - 1

    @property
    def sse(self) -> float:
        return self.solution.sse


@dataclass(frozen=True)
class Comparison:
    """The candidates from size 1 up, and each criterion's pick, if it can score any.

    `variance` is the largest model's estimate of the error variance, which Cp uses.
    """

    data: Data
    solver: Solver
    candidates: tuple[Candidate, ...]
    picks: dict[str, Candidate]
    sst: float
    variance: float

    @property
    def is_polynomial(self) -> bool:
        return is_polynomial(self.data)

    def of_size(self, size: int | None) -> Candidate:
        """Give the candidate of that degree or number of predictors, or else BIC's pick."""
        if size is None:
            return self.picks["bic"]
        if not 1 <= size <= len(self.candidates):
            what = "degree" if self.is_polynomial else "number of predictors"
            raise TutorError(f"The {what} must be from 1 to {len(self.candidates)}.")
        return self.candidates[size - 1]


def is_polynomial(data: Data) -> bool:
    """Say whether degrees are to be compared, as they are for one numeric predictor."""
    return len(data.predictors) == 1 and not data.predictors[0].levels


def highest_degree(data: Data) -> int:
    """Give the highest degree that the data allow."""
    distinct = len(np.unique(data.predictors[0].values))
    return min(HIGHEST_DEGREE, distinct - 1, data.n - 2)


def usual_degree(data: Data) -> int:
    """Give the highest degree to try if none is asked for, low enough for AICc to score it."""
    return max(min(USUAL_DEGREE, highest_degree(data), data.n - 4), 1)


def compare(data: Data, max_degree: int | None = None) -> Comparison:
    """Fit and score every candidate, or raise a TutorError that says why that cannot be done."""
    if is_polynomial(data):
        basis = _polynomials(data, usual_degree(data) if max_degree is None else max_degree)
        solver = Solver(basis, data.response.values)
        models = [basis.terms[:size] for size in range(1, len(basis.terms) + 1)]
        labels = [f"degree {len(terms)}" for terms in models]
    elif max_degree is not None:
        raise TutorError("A highest degree is only for one numeric predictor.")
    else:
        solver = Solver(_predictors(data), data.response.values)
        _check_not_collinear(solver)
        models = solver.best_subsets()
        labels = [f"size {len(terms)}" for terms in models]
    return _scored(data, solver, models, labels)


def _scored(
    data: Data, solver: Solver, models: Sequence[tuple[Term, ...]], labels: Sequence[str]
) -> Comparison:
    solutions = [solver.solve(terms) for terms in models]
    for terms, solution in zip(models, solutions, strict=True):
        _check_has_error(data, terms, solution)
    sse = np.array([solution.sse for solution in solutions])
    slopes = np.array([len(columns_of(terms)) - 1 for terms in models])
    sst = solver.solve(()).sse
    variance = float(sse[-1] / (data.n - slopes[-1] - 1))
    scores = criteria.scores_from_sums(data.n, sse, np.asarray(sst), slopes)
    scores["cp"] = (sse + 2 * slopes * variance) / data.n
    scores["loocv"] = np.array([_loocv(solver, solution) for solution in solutions])
    candidates = tuple(
        Candidate(
            models[at], labels[at], solution, {name: _finite(scores[name][at]) for name in NAMES}
        )
        for at, solution in enumerate(solutions)
    )
    sizes = criteria.picks(scores)
    picks = {name: candidates[sizes[name] - 1] for name in NAMES if np.isfinite(scores[name]).any()}
    # Rounding can put R² a hair lower for a last term that adds nothing.
    picks["r2"] = candidates[-1]
    return Comparison(data, solver, candidates, picks, sst, variance)


def _finite(score: float) -> float | None:
    return float(score) if np.isfinite(score) else None


def _loocv(solver: Solver, solution: Solution) -> float:
    """Give the leave-one-out mean squared error, which is infinite if a row has leverage 1."""
    room = 1 - solver.leverages(solution)
    if room.min() < _FULL_LEVERAGE:
        return np.inf
    return float(np.mean((solver.residuals(solution) / room) ** 2))


def _polynomials(data: Data, degree: int) -> Basis:
    [x] = data.predictors
    if not 1 <= degree <= HIGHEST_DEGREE:
        raise TutorError(f"The degree must be from 1 to {HIGHEST_DEGREE}.")
    _check_rows(data, degree + 1, f"Degree {degree} in {quoted(x.name)}")
    if (distinct := len(np.unique(x.values))) <= degree:
        raise TutorError(
            f"Column {quoted(x.name)} has only {distinct} different values, so its powers are "
            f"collinear beyond degree {distinct - 1}."
        )
    if degree * abs(np.log10([np.ptp(x.values), abs(x.values).max()])).max() > _WIDEST_EXPONENT:
        raise TutorError(
            f"The powers of {quoted(x.name)} up to degree {degree} are too extreme to compute. "
            "Change its units, or lower the highest degree."
        )
    return polynomial_basis(x, degree)


def _predictors(data: Data) -> Basis:
    count = 1 + sum(max(len(each.levels) - 1, 1) for each in data.predictors)
    widest = max(data.predictors, key=lambda each: len(each.levels))
    model = "The model with every predictor"
    if widest.levels:
        model += f", among them {quoted(widest.name)} with {len(widest.levels)} levels,"
    if count > MOST_COEFFICIENTS:
        raise TutorError(f"{model} has {count} coefficients. The limit is {MOST_COEFFICIENTS}.")
    _check_rows(data, count, model)
    return linear_basis(data.predictors)


def _check_rows(data: Data, coefficients: int, model: str) -> None:
    if data.n <= coefficients:
        raise TutorError(
            f"There are too few rows. {model} has {coefficients} coefficients and so needs "
            f"{coefficients + 1} complete rows, but there are {data.n}."
        )


def _check_not_collinear(solver: Solver) -> None:
    if terms := solver.collinear_terms():
        *others, last = (quoted(term.name) for term in terms)
        raise TutorError(
            f"Column {last} is collinear with {' and '.join(others)}, so their effects cannot be "
            "told apart. Leave one of them out."
        )


def _check_has_error(data: Data, terms: Sequence[Term], solution: Solution) -> None:
    if np.sqrt(solution.sse) <= _NO_ERROR * np.linalg.norm(data.response.values):
        raise TutorError(
            f"Column {quoted(data.response.name)} is fitted exactly by an intercept and "
            f"{', '.join(quoted(term.name) for term in terms)}. With no error left there is no "
            "AIC, BIC or test, so compare only smaller models."
        )
