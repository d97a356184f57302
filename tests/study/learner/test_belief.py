import numpy as np
import pytest
from scipy import stats

from srmtutor.study.learner.belief import Belief

MEAN = np.array([0.5, -1.0, 2.0])
COVARIANCE = np.array([[2.0, 0.8, 0.3], [0.8, 1.5, -0.2], [0.3, -0.2, 1.0]])


def belief():
    return Belief(MEAN.copy(), COVARIANCE.copy())


def test_a_noisy_reading_gives_the_textbook_posterior():
    believed = belief()
    believed.weigh(0, stats.norm.pdf(1.7, believed.grid(0), 1.2))
    precision = np.linalg.inv(COVARIANCE) + np.diag([1 / 1.2**2, 0, 0])
    mean = np.linalg.solve(
        precision, np.linalg.solve(COVARIANCE, MEAN) + np.array([1.7 / 1.2**2, 0, 0])
    )
    assert believed.mean == pytest.approx(mean, abs=1e-4)
    assert believed.covariance == pytest.approx(np.linalg.inv(precision), abs=1e-4)


def test_each_change_is_its_linear_map():
    moved, lessened = belief(), belief()
    moved.move_toward(0, 2, 0.25, 0.1)
    lessened.subtract(np.array([0.2, 0.5, 0.0]), 2)
    toward = np.array([[0.75, 0, 0.25], [0, 1, 0], [0, 0, 1]])
    less = np.array([[1, 0, -0.2], [0, 1, -0.5], [0, 0, 1]])
    assert moved.mean == pytest.approx(toward @ MEAN)
    assert moved.covariance == pytest.approx(toward @ COVARIANCE @ toward.T + np.diag([0.1, 0, 0]))
    assert lessened.mean == pytest.approx(less @ MEAN)
    assert lessened.covariance == pytest.approx(less @ COVARIANCE @ less.T)
