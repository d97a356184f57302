"""Solving the learner's own numbers: finding a template, filling it in, and the result."""
