"""Every way around a fault of Textual's, and all steering of the garbage collector.

Each has its reason, so that it can be tried without when pyproject.toml allows a newer Textual.
"""
