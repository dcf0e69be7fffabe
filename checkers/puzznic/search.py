"""A plain, bounded search, by which the generators know that a board can be cleared."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from heapq import heappop, heappush
from typing import Iterator

from checkers.puzznic.rules import EMPTY, SHIFT, Action, Board, falling, matched, pieces, step

MAX_BOARDS = 250  # most boards that this search clears at all, it clears much sooner


def actions(board: Board, patient: bool) -> Iterator[Action]:
    """The legal actions. A `patient` player only passes until the board is at rest."""
    busy = falling(board) | matched(board)
    if busy:
        yield None
        if patient:
            return
    for r, c in pieces(board):
        for direction, shift in SHIFT.items():
            if (r, c) not in busy and board[r][c + shift] == EMPTY:
                yield direction, r + 1, c + 1


@lru_cache(maxsize=1 << 12)  # shrinking asks about the same boards again and again
def can_clear(start: Board, *, late: bool = False, patient: bool = False) -> bool | None:
    """Whether the board can be cleared, or None if the search gave up. Fewest pieces first."""
    seen = {start}
    queue = [(0, 0, start)]
    while queue:
        if len(seen) > MAX_BOARDS:
            return None
        board = heappop(queue)[-1]
        for action in actions(board, patient):
            after = step(board, action, late=late)
            if after in seen:
                continue
            seen.add(after)
            counts = Counter(pieces(after).values()).values()
            if not counts:
                return True
            if 1 not in counts:  # the last piece of a colour can never vanish
                heappush(queue, (sum(counts), len(seen), after))
    return not pieces(start)
