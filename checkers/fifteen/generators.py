"""Boards for the sliding puzzle."""

from __future__ import annotations

from random import Random
from typing import Callable, Iterator

from checkers.core.game import Case, Size
from checkers.fifteen.inputs import MAX_SIDE, STATEMENT_SIDE, render
from checkers.fifteen.rules import BLANK, WAYS, Board, Position, goal, solvable

SIZES = {
    "rows": Size(1, MAX_SIDE, "N"),
    "columns": Size(1, MAX_SIDE, "M"),
    "moves": Size(0, 1_000_000, "the length of the scramble"),
}
SIDES = range(1, STATEMENT_SIDE + 1)


def _swapped(board: Board, first: int, second: int) -> Board:
    """The board with the contents of two places exchanged."""
    tiles = list(board.tiles)
    tiles[first], tiles[second] = tiles[second], tiles[first]
    return board._replace(tiles=tuple(tiles))


def _flipped(board: Board) -> Board:
    """The board with its last two tiles exchanged, which makes a solvable one unsolvable."""
    places = [place for place, tile in enumerate(board.tiles) if tile != BLANK]
    if len(places) < 2:
        raise ValueError("a board of fewer than three cells is always solvable")
    return _swapped(board, *places[-2:])


def made_solvable(board: Board) -> Board:
    """The board, or one much like it that can be solved."""
    if solvable(board):
        return board
    if min(board.rows, board.columns) > 1:
        return _flipped(board)
    in_order = iter(range(1, len(board.tiles)))
    return board._replace(tiles=tuple(tile and next(in_order) for tile in board.tiles))


def _shuffled(rng: Random, rows: int, columns: int) -> Board:
    return Board(rows, columns, tuple(rng.sample(range(rows * columns), rows * columns)))


def random(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """uniform among the solvable boards"""
    if rows == 1 or columns == 1:
        tiles = list(range(1, rows * columns))
        tiles.insert(rng.randint(0, len(tiles)), BLANK)
        return Board(rows, columns, tuple(tiles))
    return made_solvable(_shuffled(rng, rows, columns))


def unsolvable(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """a random board whose answer is -1"""
    board = _shuffled(rng, rows, columns)
    return _flipped(board) if solvable(board) else board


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
    return _swapped(_swapped(board, a, b), b, c)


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
        board = _swapped(board, place, rng.choice(places[index:]))
    if solvable(board):
        return board
    return _swapped(board, *[place for place in places if board.tiles[place] != BLANK][:2])


def half_turn(rng: Random, rows: int = 4, columns: int = 4) -> Board:
    """the goal turned upside down, so tiles have far to go; made solvable if parity can"""
    board = Board(rows, columns, goal(rows, columns).tiles[::-1])
    return board if solvable(board) else _flipped(board)


def _cycled(board: Board, *cycles: list[int]) -> Board:
    """The board with the tiles of each list of places moved one place along it."""
    for places in cycles:
        for first, second in zip(places, places[1:]):
            board = _swapped(board, first, second)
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
    return _with_even_parity(_cycled(goal(rows, columns), *[row] * rng.choice([1, 1, 2, 3])))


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


def examples() -> list[Board]:
    return [Board(2, 3, (4, 1, 2, 0, 5, 3)), Board(2, 2, (2, 1, 3, 0))]


def suite() -> Iterator[Case]:
    boards = {
        "solved-1x1": goal(1, 1),
        "solved-4x4": goal(4, 4),
        "even-but-stuck-1x5": Board(1, 5, (2, 3, 1, 4, 0)),
        "even-but-stuck-5x1": Board(5, 1, (2, 3, 1, 4, 0)),
    }
    shapes = {
        "unsolvable": [(2, 2), (3, 3), (3, 4), (4, 3), (20, 20)],
        "scrambled": [(1, 20), (20, 1), (4, 4), (20, 20)],
        "row-ends": [(6, 5)],
        "last-rows": [(5, 6)],
        "random": [(2, 2), (2, 3), (3, 3), (4, 4), (5, 4), (2, 20), (20, 2), (10, 10), (20, 20)],
        "half-turn": [(19, 20)],
    }
    for kind in shapes:
        for rows, columns in shapes[kind]:
            name = f"{kind}-{rows}x{columns}"
            boards[name] = KINDS[kind](Random(name), rows, columns)
    return (Case(name, render(board).encode()) for name, board in boards.items())


def sample(rng: Random, side: int) -> Board:
    other = rng.randint(1, side)
    rows, columns = rng.choice([(other, side), (side, other)])
    generators: list[Callable[..., Board]] = [random, _shuffled, _shuffled, row_ends, last_rows]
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
            yield _swapped(board, place, board.tiles.index(tile))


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
            yield _flipped(smaller)
    for tidier in _sent_home(board):
        yield tidier
        yield next(_sent_home(tidier), tidier)
