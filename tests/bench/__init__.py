"""The benchmark: `python -m tests.bench [PROBLEM...] [--quick] [--boards DIR]`."""
