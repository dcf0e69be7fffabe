"""Puzznic boards: stored ones, and random ones that the plain search clears."""

from __future__ import annotations

from random import Random
from typing import Callable

from checkers.core.basics import BadInput, Cell, neighbours
from checkers.core.game import Size
from checkers.puzznic import inputs, stored
from checkers.puzznic.rules import COLOURS, EMPTY, WALL, Board, changed
from checkers.puzznic.search import can_clear

SIZES = {
    "rows": Size(3, inputs.STATEMENT_SIDE, "rows, walls included"),
    "columns": Size(5, inputs.STATEMENT_SIDE, "columns, walls included"),
    "pieces": Size(2, 20, "the most pieces; fewer if no solvable board is found with as many"),
    "colours": Size(1, len(COLOURS), "the most colours"),
}

_TRIES = 3000
_TRIES_A_PIECE = 25  # after so many failures, try with one piece fewer
_WALL_SHARE = 0.18


def _box(rng: Random, rows: int, columns: int) -> Board:
    """A rectangular room with some walls inside."""
    inner = [
        "".join(WALL if rng.random() < _WALL_SHARE else EMPTY for _ in range(columns - 2))
        for _ in range(rows - 2)
    ]
    return (WALL * columns, *(WALL + row + WALL for row in inner), WALL * columns)


def _cave(rng: Random, rows: int, columns: int) -> Board:
    """A room grown cell by cell in solid rock."""
    room = {(rng.randrange(1, rows - 1), rng.randrange(1, columns - 1))}
    while len(room) < 0.7 * (rows - 2) * (columns - 2):
        r, c = rng.choice(neighbours(rng.choice(sorted(room))))
        if 0 < r < rows - 1 and 0 < c < columns - 1:
            room.add((r, c))
    return changed((WALL * columns,) * rows, dict.fromkeys(room, EMPTY))


def bare(board: Board) -> Board:
    """A room in solid rock, with only the walls that touch it left standing."""
    room = {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row) if x != WALL}
    walls = {cell: WALL for inner in room for cell in neighbours(inner)}
    shell = changed((EMPTY * len(board[0]),) * len(board), {**walls, **room})
    return tuple(row for row in shell if WALL in row)


def _palette(rng: Random, pieces: int, colours: int, group: int) -> list[str]:
    """The colours of `pieces` pieces: `group` or more of each."""
    used = rng.sample(COLOURS, max(1, min(colours, pieces // group)))
    palette = (used * group)[:pieces]
    while len(palette) + 2 <= pieces and group % 2:  # in pairs, to keep the counts odd
        palette += [rng.choice(used)] * 2
    while len(palette) < pieces and not group % 2:
        palette.append(rng.choice(used))
    rng.shuffle(palette)
    return palette


def spots(board: Board, colour: str) -> list[Cell]:
    """Where a piece can start in a room in solid rock: on something, away from its own colour."""
    return [
        (r, c)
        for r, row in enumerate(board)
        for c, char in enumerate(row)
        if char == EMPTY
        and board[r + 1][c] != EMPTY
        and all(board[y][x] != colour for y, x in neighbours((r, c)))
    ]


def _fill(rng: Random, board: Board, palette: list[str]) -> Board | None:
    """The room with these pieces in it, if they fit."""
    for colour in palette:
        free = spots(board, colour)
        if not free:
            return None
        board = changed(board, {rng.choice(free): colour})
    return board


def disguised(rng: Random, board: Board) -> Board:
    """The same puzzle in other colours, and perhaps mirrored."""
    recolour = str.maketrans(COLOURS, "".join(rng.sample(COLOURS, len(COLOURS))))
    direction = rng.choice([1, -1])
    return tuple(row[::direction].translate(recolour) for row in board)


class Kinds:
    """The generators. Their boards can be cleared under the reading that is given."""

    def __init__(self, late: bool) -> None:
        self.late = late

    def by_name(self) -> dict[str, Callable[..., Board]]:
        kinds = self.random, self.odd_counts, self.irregular, self.mid_fall, self.hard
        return {kind.__name__.replace("_", "-"): kind for kind in kinds}

    def _first_solvable(
        self, draw: Callable[[int], Board | None], pieces: int, fewest: int = 2
    ) -> Board:
        """Call `draw` with a slowly falling number of pieces until its board can be cleared."""
        if pieces < fewest:
            raise BadInput(f"this kind needs at least {fewest} pieces")
        for attempt in range(_TRIES):
            board = draw(max(fewest, pieces - attempt // _TRIES_A_PIECE))
            if board and can_clear(board, late=self.late):
                return board
        raise BadInput("found no solvable board of this kind and size: try a larger one")

    def random(
        self, rng: Random, rows: int = 7, columns: int = 7, pieces: int = 9, colours: int = 4
    ) -> Board:
        """a rectangular room with ledges and several colours"""

        def draw(count: int) -> Board | None:
            return _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 2))

        return self._first_solvable(draw, pieces)

    def odd_counts(
        self, rng: Random, rows: int = 7, columns: int = 7, pieces: int = 9, colours: int = 3
    ) -> Board:
        """every colour has an odd count, so three must meet at once"""

        def draw(count: int) -> Board | None:
            return _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 3))

        return self._first_solvable(draw, pieces, fewest=3)

    def irregular(
        self, rng: Random, rows: int = 7, columns: int = 7, pieces: int = 7, colours: int = 3
    ) -> Board:
        """a room that is no rectangle, with empty cells outside its walls"""

        def draw(count: int) -> Board | None:
            filled = _fill(rng, _cave(rng, rows, columns), _palette(rng, count, colours, 2))
            return filled and bare(filled)

        return self._first_solvable(draw, pieces)

    def mid_fall(
        self, rng: Random, rows: int = 7, columns: int = 6, pieces: int = 5, colours: int = 2
    ) -> Board:
        """cannot be cleared without moving while something falls or a match is pending"""

        def draw(count: int) -> Board | None:
            board = _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 2))
            is_hasty = board and can_clear(board, late=self.late, patient=True) is False
            return board if is_hasty else None

        return self._first_solvable(draw, pieces, fewest=3)

    def hard(self, rng: Random) -> Board:
        """a stored hard or bred board, mirrored and recoloured by the seed"""
        return disguised(rng, rng.choice(stored.boards("hard") + stored.boards("bred")).board)
