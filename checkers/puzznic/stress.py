"""Puzznic boards for `stress`: drawing one, and making it simpler."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import Iterator

from checkers.core.basics import BadInput
from checkers.puzznic import inputs, rules, stored
from checkers.puzznic.generators import Kinds, disguised
from checkers.puzznic.rules import EMPTY, WALL, Board, changed
from checkers.puzznic.search import can_clear
from checkers.puzznic.suite import probes

SIDES = range(5, inputs.STATEMENT_SIDE + 1)

_LIVELY_SHARE = (
    0.6  # of the samples are stored boards, as a random one seldom turns on a fine point
)


def sample(rng: Random, side: int, *, late: bool) -> Board:
    if rng.random() < _LIVELY_SHARE:
        lively = [board for board, _ in stored.scenes()] + list(probes(late=late).values())
        return disguised(rng, rng.choice([x for x in lively if max(len(x), len(x[0])) == side]))
    rows, pieces, colours = rng.randint(3, side), rng.randint(3, 2 * side - 5), rng.randint(1, 4)
    kinds = Kinds(late)
    generators = [kinds.random, kinds.irregular, kinds.odd_counts]
    generator = rng.choice(generators) if rows > 4 else kinds.random
    return generator(rng, rows, side, pieces, colours)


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


def settled(board: Board, late: bool) -> Board | None:
    """The board once nothing falls, if that keeps to the statement and is known to be solvable."""
    with suppress(BadInput):
        board = inputs.parse(inputs.render(board))
        while rules.falling(board):
            board = rules.step(board, None)
        inputs.validate(board)
        return board if can_clear(board, late=late) else None
    return None


def shrink(board: Board, *, late: bool) -> Iterator[Board]:
    return filter(None, (settled(simpler, late) for simpler in _simpler(board)))
