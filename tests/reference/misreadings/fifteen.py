"""The sliding puzzle, misread. A position is the tiles in reading order."""

from tests.reference.misreadings import shortest

MISREADINGS = {
    # The input, and the goal.
    "columns-first": "the size line gives the columns first",
    "blank-first": "the goal has the blank first",
    "blank-anywhere": "the tiles in order are the goal, wherever the blank is",
    "down-the-columns": "the goal counts down the columns",
    # "A move slides a tile that shares a side with the blank into it", and the letters.
    "rows-wrap": "the blank can go round from one end of a row to the other",
    "columns-wrap": "the blank can go round from one end of a column to the other",
    "flat-board": "the end of a row touches the start of the next",
    "letters-for-the-tile": "a letter says where the tile goes",
    "left-for-right": "B and J are exchanged",
    "up-for-down": "F and L are exchanged",
    "l-for-left": "L is left, and B is below",
    # "If the goal cannot be reached, the single line -1."
    "inversions-only": "the blank's row never counts in the parity",
    "blank-row-always": "the blank's row counts in the parity on odd widths too",
    "blank-row-from-above": "the blank's row counts from the top",
    "parity-by-height": "the blank's row counts when the height is even",
    "blank-as-a-tile": "the blank counts among the inversions",
    "lines-by-parity": "parity decides on one row or column too",
    "rows-only-lines": "only a single row is a special case, not a single column",
    "lines-are-stuck": "one row or column cannot be solved unless it is",
    "solved-is-minus-one": "a board that needs no move gets -1",
}
ONLY_IN_ANSWERS = set(list(MISREADINGS)[list(MISREADINGS).index("inversions-only") :])
HARMLESS_IN_ANSWERS = set()
LETTERS = {  # for left, up, right and down
    "letters-for-the-tile": "JLBF",
    "left-for-right": "JFBL",
    "up-for-down": "BLJF",
    "l-for-left": "LFJB",
}


def seen(state):
    return sum(state.board, ())


class Reading:
    def __init__(self, switch):
        self.switch = switch

    def start(self, text):
        self.rows, self.columns, *tiles = map(int, text.split())
        if self.switch == "columns-first":
            self.rows, self.columns = self.columns, self.rows
        return tuple(tiles)

    def view(self, position):
        return position

    def won(self, position):
        order = list(range(1, len(position)))
        if self.switch == "blank-anywhere":
            return list(filter(None, position)) == order
        if self.switch == "down-the-columns":
            position = sum((position[c :: self.columns] for c in range(self.columns)), ())
        return list(position) == ([0, *order] if self.switch == "blank-first" else [*order, 0])

    def moves(self, position):
        blank, found = position.index(0), {}
        r, c = divmod(blank, self.columns)
        targets = (r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)
        for letter, (y, x) in zip(LETTERS.get(self.switch, "BFJL"), targets):
            y, x = {
                "rows-wrap": (y, x % self.columns),
                "columns-wrap": (y % self.rows, x),
                "flat-board": divmod(y * self.columns + x, self.columns),
            }.get(self.switch, (y, x))
            if 0 <= y < self.rows and 0 <= x < self.columns and (y, x) != (r, c):
                tiles, place = list(position), y * self.columns + x
                tiles[blank], tiles[place] = tiles[place], 0
                found[letter] = tuple(tiles)
        return found

    def seems_solvable(self, position):
        if self.won(position):
            return self.switch != "solved-is-minus-one"
        tiles = [tile for tile in position if tile or self.switch == "blank-as-a-tile"]
        inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i:])
        is_line = {"lines-by-parity": False, "rows-only-lines": self.rows == 1}.get(
            self.switch, 1 in (self.rows, self.columns)
        )
        if is_line:
            return not inversions and self.switch != "lines-are-stuck"
        row = position.index(0) // self.columns
        row_counts = {
            "inversions-only": False,
            "blank-row-always": True,
            "parity-by-height": self.rows % 2 == 0,
        }.get(self.switch, self.columns % 2 == 0)
        distance = row if self.switch == "blank-row-from-above" else self.rows - 1 - row
        return (inversions + row_counts * distance) % 2 == 0

    def solve(self, text):
        """Where parity promises an answer that is not there, it gives none of its moves."""
        position = self.start(text)
        if not self.seems_solvable(position):
            return "-1\n"
        letters = shortest(self, position) or []
        return f"{len(letters)}\n{''.join(letters)}\n"
