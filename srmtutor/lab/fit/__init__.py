"""Least squares on a learner's own data: comparing models, and working through one."""

from pathlib import Path

# Forty-eight made-up auto policies, to try it on.
SAMPLE = Path(__file__).with_name("sample.csv")
