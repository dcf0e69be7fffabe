"""Boards for the sliding puzzle."""

from __future__ import annotations

from random import Random
from typing import Callable

from checkers.core.basics import BadInput
from checkers.core.game import Size
from checkers.fifteen.inputs import MAX_SIDE
from checkers.fifteen.rules import BLANK, WAYS, Board, Position, goal, solvable

SIZES = {
    "rows": Size(1, MAX_SIDE, "N"),
    "columns": Size(1, MAX_SIDE, "M"),
    "moves": Size(0, 1_000_000, "the length of the scramble"),
}


def swapped(board: Board, first: int, second: int) -> Board:
    """The board with the contents of two places exchanged."""
    tiles = list(board.tiles)
    tiles[first], tiles[second] = tiles[second], tiles[first]
    return board._replace(tiles=tuple(tiles))


def flipped(board: Board) -> Board:
    """The board with its last two tiles exchanged, which makes a solvable one unsolvable."""
    places = [place for place, tile in enumerate(board.tiles) if tile != BLANK]
    if len(places) < 2:
        raise BadInput("a board of fewer than three cells is always solvable")
    return swapped(board, *places[-2:])


def made_solvable(board: Board) -> Board:
    """The board, or one much like it that can be solved."""
    if solvable(board):
        return board
    if min(board.rows, board.columns) > 1:
        return flipped(board)
    in_order = iter(range(1, len(board.tiles)))
    return board._replace(tiles=tuple(tile and next(in_order) for tile in board.tiles))


def shuffled(rng: Random, rows: int, columns: int) -> Board:
    return Board(rows, columns, tuple(rng.sample(range(rows * columns), rows * columns)))


def random(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """uniform among the solvable boards"""
    if rows == 1 or columns == 1:
        tiles = list(range(1, rows * columns))
        tiles.insert(rng.randint(0, len(tiles)), BLANK)
        return Board(rows, columns, tuple(tiles))
    return made_solvable(shuffled(rng, rows, columns))


def unsolvable(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """a random board whose answer is -1"""
    board = shuffled(rng, rows, columns)
    return flipped(board) if solvable(board) else board


def scrambled(rng: Random, rows: int = 4, columns: int = 4, moves: int = 30) -> Board:
    """the goal after random moves, none undoing the last unless it must"""
    position = Position(goal(rows, columns))
    previous = None
    for _ in range(moves if rows * columns > 1 else 0):
        r, c = position.blank
        targets = {
            letter: (r + down, c + right)
            for letter, (down, right) in WAYS.items()
            if 0 <= r + down < rows and 0 <= c + right < columns
        }
        onward = [letter for letter, cell in targets.items() if cell != previous]
        position.slide(rng.choice(onward or list(targets)))
        previous = r, c
    return position.board()


def line(rng: Random, columns: int = 8) -> Board:
    """1xM: in order, or (half the time, from M = 4) out of order though its parity is even"""
    board = random(rng, 1, columns)
    places = [place for place, tile in enumerate(board.tiles) if tile != BLANK]
    if len(places) < 3 or rng.random() < 0.5:
        return board
    a, b, c = rng.sample(places, 3)
    return swapped(swapped(board, a, b), b, c)


def row_ends(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """solvable, and in order but for the last two columns"""
    return _shuffle_part(rng, rows, columns, lambda place: place % columns >= columns - 2)


def last_rows(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """solvable, and in order but for the last two rows"""
    return _shuffle_part(rng, rows, columns, lambda place: place // columns >= rows - 2)


def _shuffle_part(rng: Random, rows: int, columns: int, chosen: Callable[[int], bool]) -> Board:
    if rows == 1 or columns == 1:
        return scrambled(rng, rows, columns, rng.randint(0, 1))
    board = goal(rows, columns)
    places = [place for place in range(rows * columns) if chosen(place)]
    for index, place in enumerate(places):
        board = swapped(board, place, rng.choice(places[index:]))
    if solvable(board):
        return board
    return swapped(board, *[place for place in places if board.tiles[place] != BLANK][:2])


def half_turn(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """the goal turned upside down, so tiles have far to go; made solvable if parity can"""
    board = Board(rows, columns, goal(rows, columns).tiles[::-1])
    return board if solvable(board) else flipped(board)


def _cycled(board: Board, *cycles: list[int]) -> Board:
    """The board with the tiles of each list of places moved one place along it."""
    for places in cycles:
        for first, second in zip(places, places[1:]):
            board = swapped(board, first, second)
    return board


def _with_even_parity(board: Board) -> Board:
    """On a single line the tiles stay as they are, and the answer is -1."""
    return made_solvable(board) if min(board.rows, board.columns) > 1 else board


def _few_places(rng: Random, rows: int, columns: int, count: int) -> list[int]:
    """Places of the goal's tiles, as a jury picks them: anywhere, in a run, or at the far ends."""
    places = list(range(rows * columns - 1))
    start = rng.choice([0, rng.randrange(rows * columns)])
    run = (places[start:] + places[:start])[:count]
    ends = sorted(places, key=lambda place: min(place, len(places) - 1 - place))[:count]
    return rng.choice([rng.sample(places, len(run)), rng.sample(places, len(run)), run, ends])


def two_swaps(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """hand-made: the goal with two pairs of tiles exchanged"""
    places = _few_places(rng, rows, columns, 4)
    return _with_even_parity(_cycled(goal(rows, columns), places[:2], places[2:]))


def three_cycle(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """hand-made: the goal with three tiles in each other's places"""
    return _cycled(goal(rows, columns), _few_places(rng, rows, columns, 3))


def _some_row(rng: Random, rows: int, columns: int) -> list[int]:
    """The places of one row's tiles, most often the top one's."""
    start = columns * rng.choice([0, rng.randrange(rows)])
    return list(range(start, min(start + columns, rows * columns - 1)))


def mirrored_row(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """hand-made: the goal with one row backwards, and the last two tiles set for parity"""
    row = _some_row(rng, rows, columns)
    pairs = [[row[i], row[-1 - i]] for i in range(len(row) // 2)]
    return _with_even_parity(_cycled(goal(rows, columns), *pairs))


def rotated_row(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """hand-made: the goal with one row shifted round, and the last two tiles set for parity"""
    row = _some_row(rng, rows, columns)[:: rng.choice([1, -1])]
    steps = min(rng.choice([1, 1, 2, 3]), len(row) - 1)  # never a full turn
    return _with_even_parity(_cycled(goal(rows, columns), *[row] * steps))


def transposed(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """hand-made: the tiles count down the columns, with the last two set for parity"""
    tiles = goal(rows, columns).tiles
    by_columns = tuple(tiles[c * rows + r] for r in range(rows) for c in range(columns))
    return _with_even_parity(Board(rows, columns, by_columns))


HAND_MADE: dict[str, Callable[..., Board]] = {
    "two-swaps": two_swaps,
    "three-cycle": three_cycle,
    "mirrored-row": mirrored_row,
    "rotated-row": rotated_row,
    "transposed": transposed,
}
KINDS: dict[str, Callable[..., Board]] = {
    "random": random,
    "unsolvable": unsolvable,
    "scrambled": scrambled,
    "line": line,
    "row-ends": row_ends,
    "last-rows": last_rows,
    "half-turn": half_turn,
    **HAND_MADE,
}
