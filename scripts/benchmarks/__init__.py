"""The measures that `scripts/benchmark.py` runs. Each takes a Trial and yields figures."""
