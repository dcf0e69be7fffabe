"""Checkers, generators and a local judge for Puzznic, the sliding puzzle and coin transport.

    >>> import checkers
    >>> print(checkers.check("fifteen", "2 2\\n1 2\\n0 3\\n", "1\\nJ\\n"))
    ok 1 move

The names in `__all__`, here and in `checkers.strategies`, are public. The rest may change.
"""

from checkers.api import check, generate, run, start, validate
from checkers.core.basics import BadInput, Report
from checkers.core.state import State
from checkers.judging.running import Run
from checkers.registry import PROBLEMS

__all__ = [
    "PROBLEMS",
    "BadInput",
    "Report",
    "Run",
    "State",
    "check",
    "generate",
    "run",
    "start",
    "validate",
]
