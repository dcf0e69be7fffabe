"""Puzznic boards: stored ones, and random ones that the plain search clears."""

from __future__ import annotations

from contextlib import suppress
from itertools import product
from random import Random
from typing import Callable, Iterator, List, Tuple

from checkers.core.game import Case, Cell, Size, neighbours
from checkers.puzznic import inputs, rules, stored
from checkers.puzznic.rules import COLOURS, EMPTY, WALL, Board, changed
from checkers.puzznic.search import can_clear

SIZES = {
    "rows": Size(3, inputs.STATEMENT_SIDE, "rows, walls included"),
    "columns": Size(5, inputs.STATEMENT_SIDE, "columns, walls included"),
    "pieces": Size(2, 20, "the most pieces; fewer if no solvable board is found with as many"),
    "colours": Size(1, len(COLOURS), "the most colours"),
}
SIDES = range(5, inputs.STATEMENT_SIDE + 1)

_TRIES = 3000
_TRIES_A_PIECE = 25  # after so many failures, try with one piece fewer
_WALL_SHARE = 0.18
_SHIFTS = 3  # the tries that `furnished` gives a group
_SUITE_BOARDS = 12  # of each group but the bred one, so that a slow solver is soon judged

Group = Tuple[str, List[int]]  # a colour, and where its pieces go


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


def _spots(board: Board, colour: str) -> list[Cell]:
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
        free = _spots(board, colour)
        if not free:
            return None
        board = changed(board, {rng.choice(free): colour})
    return board


def _first_solvable(draw: Callable[[int], Board | None], pieces: int, fewest: int = 2) -> Board:
    """Call `draw` with a slowly falling number of pieces until its board can be cleared."""
    if pieces < fewest:
        raise ValueError(f"this kind needs at least {fewest} pieces")
    for attempt in range(_TRIES):
        board = draw(max(fewest, pieces - attempt // _TRIES_A_PIECE))
        if board and can_clear(board):
            return board
    raise ValueError("found no solvable board of this kind and size: try a larger one")


def random(
    rng: Random, rows: int = 7, columns: int = 7, pieces: int = 9, colours: int = 4
) -> Board:
    """a rectangular room with ledges and several colours"""

    def draw(count: int) -> Board | None:
        return _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 2))

    return _first_solvable(draw, pieces)


def odd_counts(
    rng: Random, rows: int = 7, columns: int = 7, pieces: int = 9, colours: int = 3
) -> Board:
    """every colour has an odd count, so three must meet at once"""

    def draw(count: int) -> Board | None:
        return _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 3))

    return _first_solvable(draw, pieces, fewest=3)


def irregular(
    rng: Random, rows: int = 7, columns: int = 7, pieces: int = 7, colours: int = 3
) -> Board:
    """a room that is no rectangle, with empty cells outside its walls"""

    def draw(count: int) -> Board | None:
        filled = _fill(rng, _cave(rng, rows, columns), _palette(rng, count, colours, 2))
        return filled and bare(filled)

    return _first_solvable(draw, pieces)


def mid_fall(
    rng: Random, rows: int = 7, columns: int = 6, pieces: int = 5, colours: int = 2
) -> Board:
    """cannot be cleared without moving while something falls or a match is pending"""

    def draw(count: int) -> Board | None:
        board = _fill(rng, _box(rng, rows, columns), _palette(rng, count, colours, 2))
        return board if board and can_clear(board, patient=True) is False else None

    return _first_solvable(draw, pieces, fewest=3)


def hard(rng: Random) -> Board:
    """a stored hard or bred board, mirrored and recoloured by the seed"""
    board = rng.choice(stored.boards("hard") + stored.boards("bred")).board
    recolour = str.maketrans(COLOURS, "".join(rng.sample(COLOURS, len(COLOURS))))
    direction = rng.choice([1, -1])
    return tuple(row[::direction].translate(recolour) for row in board)


KINDS: dict[str, Callable[..., Board]] = {
    "random": random,
    "odd-counts": odd_counts,
    "irregular": irregular,
    "mid-fall": mid_fall,
    "hard": hard,
}


def examples() -> list[Board]:
    return [sample.board for sample in stored.boards("samples")]


def suite() -> Iterator[Case]:
    for group in stored.GROUPS:
        for name, board, _ in stored.boards(group)[: None if group == "bred" else _SUITE_BOARDS]:
            yield Case(f"{group}/{name}", inputs.render(board).encode())


def sample(rng: Random, side: int) -> Board:
    rows, pieces, colours = rng.randint(3, side), rng.randint(3, 2 * side - 5), rng.randint(1, 4)
    generator = rng.choice([random, irregular, odd_counts]) if rows > 4 else random
    return generator(rng, rows, side, pieces, colours)


def furnished(rows: int, columns: int, walls: list[int], groups: list[Group]) -> Board:
    """A solvable board that is as near to these wishes as a few tries can get.

    A wall or a piece is given by its rank among the cells that could hold it, so any number will
    do. A group that spoils the board is shifted along, and then left out.
    """
    inner = list(product(range(1, rows - 1), range(1, columns - 1)))
    board = changed((WALL * columns,) * rows, dict.fromkeys(inner, EMPTY))
    board = changed(board, {inner[rank % len(inner)]: WALL for rank in walls})
    for colour, ranks in groups:
        shifted = ([rank + shift for rank in ranks] for shift in range(_SHIFTS))
        tries = (_placed(board, colour, moved) for moved in shifted)
        board = next((fuller for fuller in tries if fuller and can_clear(fuller)), board)
    if rules.pieces(board):
        return board
    # An empty room has space for a pair at the ends of its floor.
    return furnished(rows, columns, walls[:-1], groups if walls else [(COLOURS[0], [0, -1])])


def _placed(board: Board, colour: str, ranks: list[int]) -> Board | None:
    for rank in ranks:
        free = _spots(board, colour)
        if not free:
            return None
        board = changed(board, {free[rank % len(free)]: colour})
    return board


def _simpler(board: Board) -> Iterator[Board]:
    """The board less a colour, a row, a column, or one or two pieces."""
    pieces = rules.pieces(board)
    for colour in sorted(set(pieces.values())):
        yield tuple(row.replace(colour, EMPTY) for row in board)
    for r in range(len(board)):
        yield board[:r] + board[r + 1 :]
    for c in range(len(board[0])):
        yield tuple(row[:c] + row[c + 1 :] for row in board)
    for cell in pieces:
        for other in pieces:
            if other >= cell and pieces[other] == pieces[cell]:
                yield changed(board, {cell: EMPTY, other: EMPTY})
        yield changed(board, {cell: WALL})


def shrink(board: Board) -> Iterator[Board]:
    for candidate in _simpler(board):
        with suppress(ValueError):
            candidate = inputs.parse(inputs.render(candidate))
            while rules.falling(candidate):
                candidate = rules.step(candidate, None)
            inputs.validate(candidate)
            if can_clear(candidate):
                yield candidate
