"""The lab, as plain functions: its experiments, and fits to a learner's own data."""
