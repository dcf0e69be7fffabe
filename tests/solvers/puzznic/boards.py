"""Boards for the tests and tools: the case tables, and random ones that may be unsolvable."""

from pathlib import Path

from checkers.core.game import WrongAnswer
from checkers.puzznic import rules
from tests.bench.harness import read_table

CASES = Path(__file__).with_name("cases")


def cases(table):
    [path] = [*CASES.glob(f"{table}.tsv"), *Path(rules.__file__).parent.glob(f"boards/{table}.tsv")]
    return read_table(path)


def board(text):
    """A board from its rows, split by slashes or line ends."""
    return tuple(text.replace("/", " ").split())


def random_board(rng, height, width, groups):
    """A walled room with groups of these sizes dropped anywhere, even in mid-air or matched."""
    cells = [str(colour) for colour, size in enumerate(groups, 1) for _ in range(size)]
    wall_share = rng.choice([0.1, 0.25, 0.4])
    cells += ["#" if rng.random() < wall_share else "." for _ in range(height * width - len(cells))]
    rng.shuffle(cells)
    inner = ["#" + "".join(cells[r * width : (r + 1) * width]) + "#" for r in range(height)]
    return ("#" * (width + 2), *inner, "#" * (width + 2))


def clears_late(start, answer):
    """Whether the answer is legal under the late reading, and its last action clears the board."""
    try:
        for action in answer:
            if not rules.pieces(start):
                return False
            start = rules.step(start, action, late=True)
    except WrongAnswer:
        return False
    return not rules.pieces(start)
