"""What the tests need to know of each game, in a module of its name.

EXAMPLE        a small input, and a right answer to it
ILLEGAL        an answer to that input whose second step breaks a rule
FOREIGN        an illegal first action there, and one that is no action
NOTATION       words that the replay's legend must have
SMALL_SIDE     a `max_side` at which plays are quick
DIGESTS        for some kinds of `gen`, a digest of their text for seed 1
GROUPS         of the judge's suite, and its SUBTASKS
OPTIONS        of its solver, whose file may have MAX_BYTES with CRLF line ends
TYPED          inputs in each layout that people type, whose lines get remarks
PORTABLE       kinds, sizes and solver's options that every interpreter must answer alike
SANDBOXED      kinds and sizes for DMOJ; a LAZY_ANSWER, and the verdicts that it gets there
"""

from importlib import import_module


def facts(problem):
    return import_module(f"{__name__}.{problem}")


def text(slashed):
    """A file whose lines are written here between slashes."""
    return slashed.replace("/", "\n") + "\n"
