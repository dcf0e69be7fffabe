"""Plain solvers to hold fifteen.py against. As a program: give METHOD INPUT OUTPUT."""

import sys
from collections import deque
from functools import lru_cache
from pathlib import Path

WAYS = {"F": (-1, 0), "B": (0, -1), "J": (0, 1), "L": (1, 0)}


def neighbours(rows, columns, cell):
    """Yield the letter and the cell of each move of a blank on this cell."""
    row, column = divmod(cell, columns)
    for letter, (down, right) in WAYS.items():
        if 0 <= row + down < rows and 0 <= column + right < columns:
            yield letter, cell + down * columns + right


@lru_cache(maxsize=None)
def distances(rows, columns):
    """The fewest moves for every solvable board, as a tuple of the input's numbers."""
    queue = [(*range(1, rows * columns), 0)]
    found = {queue[0]: 0}
    for board in queue:
        blank = board.index(0)
        for _, cell in neighbours(rows, columns, blank):
            after = list(board)
            after[blank], after[cell] = after[cell], 0
            if tuple(after) not in found:
                found[tuple(after)] = found[board] + 1
                queue.append(tuple(after))
    return found


def manhattan(text):
    _, columns, *numbers = map(int, text.split())
    return sum(
        abs(cell // columns - (tile - 1) // columns) + abs(cell % columns - (tile - 1) % columns)
        for cell, tile in enumerate(numbers)
        if tile
    )


class RowByRow:
    """The textbook method: rows from the top, then the last two rows column by column."""

    def __init__(self, rows, columns, numbers):
        self.rows, self.columns = rows, columns
        self.tiles = [number - 1 for number in numbers]
        self.fixed, self.letters = set(), []

    def distance(self, a, b):
        m = self.columns
        return abs(a // m - b // m) + abs(a % m - b % m)

    def search(self, watched, done, allowed):
        """Play the fewest `allowed` moves until done(blank's cell, watched tiles' cells)."""
        start = tuple(self.tiles.index(tile) for tile in (-1, *watched))
        queue, seen = deque([(start, ())]), {start}
        while not done(*queue[0][0]):
            (blank, *cells), path = queue.popleft()
            for letter, step in neighbours(self.rows, self.columns, blank):
                after = (step, *(blank if cell == step else cell for cell in cells))
                if step not in self.fixed and allowed(step) and after not in seen:
                    seen.add(after)
                    queue.append((after, (*path, (letter, blank, step))))
        for letter, blank, step in queue[0][1]:
            self.tiles[blank], self.tiles[step] = self.tiles[step], -1
            self.letters.append(letter)

    def step(self, tile, target):
        here = self.tiles.index(tile)
        left = self.distance(here, target)

        def ahead(blank):
            return self.distance(blank, here) == 1 and self.distance(blank, target) < left

        self.search((), ahead, lambda cell: cell != here)
        self.search((), lambda blank: blank == here, lambda cell: cell == here)

    def bring(self, tile, target, within=0):
        while self.distance(self.tiles.index(tile), target) > within:
            self.step(tile, target)
        self.fixed.add(self.tiles.index(tile))

    def seat_pair(self, first, last):
        def near(cell):
            return self.distance(cell, last) <= 4

        if (self.tiles[first], self.tiles[last]) != (first, last):
            self.bring(first, last)
            self.bring(last, last, within=2)
            self.search((), near, lambda cell: True)
            self.fixed -= {last, self.tiles.index(last)}
            self.search((first, last), lambda _, *cells: cells == (first, last), near)
        self.fixed |= {first, last}

    def solve(self):
        size, m = len(self.tiles), self.columns
        for left in range(0, size - 2 * m, m):
            for tile in range(left, left + m - 2):
                self.bring(tile, tile)
            self.seat_pair(left + m - 2, left + m - 1)
        for tile in range(size - 2 * m, size - m - 1):
            self.seat_pair(tile, tile + m)
        self.bring(size - m - 1, size - m - 1)
        return "".join(self.letters)


def solvable(rows, columns, numbers):
    tiles = [number for number in numbers if number]
    inversions = sum(tile > later for i, tile in enumerate(tiles) for later in tiles[i:])
    if 1 in (rows, columns):
        return inversions == 0
    rows_to_go = rows - 1 - numbers.index(0) // columns
    return (inversions + rows_to_go * (columns - 1)) % 2 == 0


def row_by_row(rows, columns, numbers):
    if 1 in (rows, columns):
        return ("J" if rows == 1 else "L") * numbers[::-1].index(0)
    return RowByRow(rows, columns, numbers).solve()


def sliding_puzzle(rows, columns, numbers):
    """The PyPI package `slidingpuzzle`, with its default search."""
    import slidingpuzzle

    result = slidingpuzzle.search(slidingpuzzle.from_iter(rows, columns, numbers))
    cells = [divmod(numbers.index(0), columns), *result.solution]
    letters = {way: letter for letter, way in WAYS.items()}
    return "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in zip(cells, cells[1:]))


if __name__ == "__main__":
    method, source, target = sys.argv[1:]
    n, m, *board = map(int, Path(source).read_text().split())
    answer = "-1\n"
    if solvable(n, m, board):
        moves = {"rows": row_by_row, "slidingpuzzle": sliding_puzzle}[method](n, m, board)
        answer = f"{len(moves)}\n{moves}\n"
    Path(target).write_text(answer)
