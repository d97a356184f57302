"""The experiments as a learner meets them: a prediction, dials, figures, and what to keep."""

from srmtutor.lab.experiments import bias_variance, bootstrap, criteria, degree, intervals
from srmtutor.lab.experiments.experiment import Experiment

EXPERIMENTS = (
    degree.EXPERIMENT,
    criteria.EXPERIMENT,
    intervals.EXPERIMENT,
    bootstrap.EXPERIMENT,
    bias_variance.EXPERIMENT,
)


def experiment_for(skill: str) -> Experiment | None:
    """Find the experiment that bears on a skill, if one does."""
    return next((each for each in EXPERIMENTS if skill in each.skills), None)
