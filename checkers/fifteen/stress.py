"""Sliding puzzles for `stress`: drawing one, and making it simpler."""

from __future__ import annotations

from random import Random
from typing import Callable, Iterator

from checkers.fifteen.generators import (
    HAND_MADE,
    flipped,
    last_rows,
    random,
    row_ends,
    shuffled,
    swapped,
)
from checkers.fifteen.inputs import STATEMENT_SIDE
from checkers.fifteen.rules import Board, goal

SIDES = range(1, STATEMENT_SIDE + 1)


def sample(rng: Random, side: int) -> Board:
    other = rng.randint(1, side)
    rows, columns = rng.choice([(other, side), (side, other)])
    generators: list[Callable[..., Board]] = [random, shuffled, shuffled, row_ends, last_rows]
    generators += rng.sample(list(HAND_MADE.values()), 2)
    return rng.choice(generators)(rng, rows, columns)


def _cut(board: Board, rows: int, columns: int) -> Board:
    """The last `rows` x `columns` of the board, renumbered in the same order, with a blank."""
    size = len(board.tiles)
    kept = [
        board.tiles[r * board.columns + c] or size
        for r in range(board.rows - rows, board.rows)
        for c in range(board.columns - columns, board.columns)
    ]
    rank = {tile: number % len(kept) for number, tile in enumerate(sorted(kept), 1)}
    return Board(rows, columns, tuple(rank[tile] for tile in kept))


def _sent_home(board: Board) -> Iterator[Board]:
    """The boards with one more tile in its place."""
    for place, tile in enumerate(goal(board.rows, board.columns).tiles):
        if board.tiles[place] != tile:
            yield swapped(board, place, board.tiles.index(tile))


def shrink(board: Board) -> Iterator[Board]:
    """Smaller boards, then tidier ones, of both parities."""
    shapes = {
        (rows, columns)
        for rows in (2, board.rows // 2, board.rows - 2, board.rows - 1, board.rows)
        for columns in (2, board.columns // 2, board.columns - 2, board.columns - 1, board.columns)
        if 1 <= rows <= board.rows and 1 <= columns <= board.columns
    }
    for rows, columns in sorted(shapes, key=lambda shape: (shape[0] * shape[1], shape))[:-1]:
        smaller = _cut(board, rows, columns)
        yield smaller
        if rows * columns > 2:
            yield flipped(smaller)
    for tidier in _sent_home(board):
        yield tidier
        yield next(_sent_home(tidier), tidier)
