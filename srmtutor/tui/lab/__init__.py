"""The lab: a menu of experiments, and for each a prediction, a run and what to remember."""
