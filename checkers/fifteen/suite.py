"""The sliding puzzle's fixed inputs: its examples, the probes of its rules, and the suite."""

from __future__ import annotations

from typing import Iterator, Mapping

from checkers.core.basics import Cell
from checkers.core.game import Case, case_random
from checkers.fifteen.generators import HAND_MADE, KINDS, swapped
from checkers.fifteen.inputs import render
from checkers.fifteen.rules import BLANK, Board, goal, solvable

# By the most cells of a board. Each has solvable and unsolvable ones, so -1 alone passes none.
_GROUPS = {6: "1-tiny", 9: "2-small", 16: "3-medium", 100: "4-large", 400: "5-huge"}
_SHAPES = {
    "unsolvable": [(2, 2), (3, 3), (3, 4), (4, 3), (7, 8), (20, 20)],
    "scrambled": [(1, 20), (20, 1), (4, 4), (20, 20)],
    "random": [(2, 2), (2, 3), (3, 3), (4, 4), (5, 4), (2, 20), (20, 2), (10, 10), (20, 20)],
    "half-turn": [(19, 20)],
    **{kind: [(8, 8), (20, 20)] for kind in HAND_MADE},
}
# A solver that seats a line's last two tiles, a and b, together can trap the blank or a tile at
# the line's end. These are the ways, as the four cells there: the pair's homes, and those inside.
_TRAPS = {
    "pair-swapped": ("ba", "_."),
    "blank-behind-the-pair": ("_a", "b."),
    "blank-in-the-corner": ("b_", ".a"),
    "last-tile-shut-out": ("a_", "b."),
}


def examples() -> list[Board]:
    return [Board(2, 3, (4, 1, 2, 0, 5, 3)), Board(2, 2, (2, 1, 3, 0))]


def _placed(board: Board, wanted: Mapping[Cell, int]) -> Board:
    """The board with these tiles on these cells, and two late ones swapped if parity needs it."""
    for (r, c), tile in wanted.items():
        board = swapped(board, r * board.columns + c, board.tiles.index(tile))
    free = [place for place, tile in enumerate(board.tiles) if tile not in wanted.values()]
    return board if solvable(board) else swapped(board, *free[-2:])


def _trapped(rows: int, columns: int, trap: str, *, in_last_rows: bool) -> Board:
    """A trap at the end of the top row, or in the first column of the last two rows."""
    if in_last_rows:
        window = [[(rows - 2, c), (rows - 1, c)] for c in (0, 1)]
    else:
        window = [[(r, columns - 2), (r, columns - 1)] for r in (0, 1)]
    a, b = (r * columns + c + 1 for r, c in window[0])
    tiles = {"a": a, "b": b, "_": BLANK}
    marks = zip(window[0] + window[1], "".join(_TRAPS[trap]))
    return _placed(goal(rows, columns), {cell: tiles[x] for cell, x in marks if x in tiles})


def probes() -> dict[str, Board]:
    boards = {
        "solved-1x1": goal(1, 1),
        "solved-needs-no-move": goal(2, 2),
        "j-takes-the-blank-right": Board(2, 2, (1, 2, 0, 3)),
        "l-takes-the-blank-down": Board(2, 2, (1, 0, 3, 2)),
        "all-four-letters": Board(2, 3, (4, 1, 3, 5, 2, 0)),
        "rows-come-before-columns": Board(2, 3, (0, 2, 3, 1, 4, 5)),
        "the-blank-ends-last": Board(2, 2, (0, 1, 3, 2)),
        "rows-do-not-wrap": Board(2, 3, (1, 2, 3, 0, 4, 5)),
        "columns-do-not-wrap": Board(3, 2, (1, 0, 3, 2, 5, 4)),
        "even-width-counts-the-blanks-row": Board(2, 2, (1, 0, 2, 3)),
        "odd-width-ignores-the-blanks-row": Board(2, 3, (1, 2, 0, 4, 5, 3)),
        "the-blanks-row-counts-from-below": Board(3, 2, (1, 2, 3, 0, 5, 4)),
        "a-row-in-order-is-solvable": Board(1, 4, (1, 0, 2, 3)),
        "a-column-in-order-is-solvable": Board(4, 1, (1, 0, 2, 3)),
        "even-but-stuck-1x5": Board(1, 5, (2, 3, 1, 4, 0)),
        "even-but-stuck-5x1": Board(5, 1, (2, 3, 1, 4, 0)),
    }
    for trap in _TRAPS:
        boards[f"row-end-{trap}"] = _trapped(3, 3, trap, in_last_rows=False)
        boards[f"last-rows-{trap}"] = _trapped(2, 4, trap, in_last_rows=True)
    return boards


def suite(seed: int | None) -> Iterator[Case]:
    """The smallest groups first, so that the first failure shows how far a solver gets."""
    boards = {
        **probes(),
        "solved-4x4": goal(4, 4),
        "row-ends-6x5": _trapped(6, 5, "blank-behind-the-pair", in_last_rows=False),
        "last-rows-5x6": _trapped(5, 6, "blank-behind-the-pair", in_last_rows=True),
    }
    for kind, shapes in _SHAPES.items():
        for rows, columns in shapes:
            name = f"{kind}-{rows}x{columns}"
            boards[name] = KINDS[kind](case_random(name, seed), rows, columns)
    groups = {
        name: next(group for most, group in _GROUPS.items() if len(board.tiles) <= most)
        for name, board in boards.items()
    }
    for name in sorted(boards, key=groups.__getitem__):
        yield Case(f"{groups[name]}/{name}", render(boards[name]).encode())
