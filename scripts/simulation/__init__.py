"""Simulated candidates, and the ways of studying that are compared on them.

docs/simulation.md gives the assumptions. The learners also run beside the released code, so
`candidate`, `outline` and `course` import nothing from srmtutor when they run.
"""
