"""Puzznic for hypothesis.

Random moves in a random room almost never make a stack fall past its own colour. So most plays
start from a stored scene, which a search has packed with such moments. Its pieces and actions are
drawn one by one, so that it shrinks like any other.
"""

from __future__ import annotations

from itertools import product
from typing import Iterator, List, Sequence, Tuple

from hypothesis import assume
from hypothesis import strategies as st

from checkers.core.basics import neighbours
from checkers.puzznic import rules, stored
from checkers.puzznic.answers import parse_action
from checkers.puzznic.generators import bare, spots
from checkers.puzznic.rules import COLOURS, EMPTY, WALL, Board, changed
from checkers.puzznic.search import can_clear
from checkers.puzznic.state import PuzznicState
from checkers.puzznic.stress import settled

_MOST_GROUPS = 6  # of pieces; the plain search seldom clears more
_GROUP_SIZES = (0, 2, 2, 2, 2, 3)
_SHIFTS = 3  # the tries that a group gets
_GOING_ON = range(16)  # only 0 ends a play, so plays are about this long
_STAGED = (False, True, True, True)  # whether a play starts from a scene
_KEPT = range(120)  # only 0 drops a part of a scene: seldom by chance, and always in shrinking

Group = Tuple[str, List[int]]  # a colour, and where its pieces go
Play = Tuple[Board, List[str]]


def _furnished(rows: int, columns: int, walls: list[int], groups: list[Group], late: bool) -> Board:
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
        board = next((fuller for fuller in tries if fuller and can_clear(fuller, late=late)), board)
    if rules.pieces(board):
        return board
    # An empty room has space for a pair at the ends of its floor.
    groups = groups if walls else [(COLOURS[0], [0, -1])]
    return _furnished(rows, columns, walls[:-1], groups, late)


def _placed(board: Board, colour: str, ranks: list[int]) -> Board | None:
    for rank in ranks:
        free = spots(board, colour)
        if not free:
            return None
        board = changed(board, {free[rank % len(free)]: colour})
    return board


@st.composite
def _rooms(draw: st.DrawFn, max_side: int, late: bool) -> Board:
    rows, columns = draw(st.integers(3, max_side)), draw(st.integers(5, max_side))
    places = st.integers(0, (max_side - 2) ** 2 - 1)
    walls = draw(st.lists(places, max_size=max_side))
    groups = [
        (draw(st.sampled_from(COLOURS)), [draw(places) for _ in range(size)])
        for _ in range(_MOST_GROUPS)
        if (size := draw(st.sampled_from(_GROUP_SIZES)))
    ]
    board = _furnished(rows, columns, walls, groups, late)
    return bare(board) if draw(st.booleans()) else board


@st.composite
def _scenes(draw: st.DrawFn, max_side: int, late: bool) -> Play:
    """A stored board and script, less some parts, recoloured and perhaps mirrored.

    The script's actions may no longer be legal.
    """
    fitting = [x for x in stored.scenes() if max(len(x[0]), len(x[0][0])) <= max_side]
    board, script = draw(st.sampled_from(fitting))
    kept, pieces = st.sampled_from(_KEPT), rules.pieces(board)
    colours = [colour for colour in sorted(set(pieces.values())) if draw(kept)]
    gone = [cell for cell, colour in pieces.items() if not (draw(kept) and colour in colours)]
    script = [action for action in script if draw(kept)]
    shift = draw(st.integers(0, len(COLOURS) - 1))
    recolour = str.maketrans(COLOURS, COLOURS[shift:] + COLOURS[:shift])
    board = tuple(row.translate(recolour) for row in changed(board, dict.fromkeys(gone, EMPTY)))
    if draw(st.booleans()):
        board = tuple(row[::-1] for row in board)
        script = [_mirrored(action, len(board[0])) for action in script]
    start = settled(board, late)
    assume(start)
    return start or board, script


def _mirrored(line: str, width: int) -> str:
    action = parse_action(line)
    if action is None:
        return line
    direction, row, column = action
    return f"{'R' if direction == 'L' else 'L'} {row} {width + 1 - column}"


def puzzles(max_side: int, late: bool = False) -> st.SearchStrategy[Board]:
    return _rooms(max_side, late) | _scenes(max_side, late).map(lambda scene: scene[0])


@st.composite
def plays(draw: st.DrawFn, max_side: int, late: bool = False) -> Play:
    is_staged = draw(st.sampled_from(_STAGED))
    board, script = (
        draw(_scenes(max_side, late)) if is_staged else (draw(_rooms(max_side, late)), [])
    )
    state, actions = PuzznicState(board, late), []
    for action in script:
        actions.append(action if action in state.actions() else "-")
        state = state.after(actions[-1])
    while not state.won and draw(st.sampled_from(_GOING_ON)):
        actions.append(draw(st.sampled_from(state.actions())))
        state = state.after(actions[-1])
    return board, actions


def situations(board: Board, actions: Sequence[str], late: bool = False) -> Iterator[str]:
    for action in map(parse_action, actions):
        moved = rules.act(board, action)
        colours, falling, matched = rules.pieces(moved), rules.falling(moved), rules.matched(moved)
        dropping = rules.dropping(moved, late=late)
        beside = {x for x in falling if colours[x] in map(colours.get, neighbours(x))}
        reached = {
            "a move in mid-fall": action and rules.falling(board),
            "a move while a match is pending": action and rules.matched(board),
            "a stack falls": any((r + 1, c) in dropping for r, c in dropping),
            "a stack of three falls": any(
                {(r + 1, c), (r + 2, c)} <= dropping for r, c in dropping
            ),
            "a falling piece touches its colour": beside,
            "a falling stack's upper piece touches its colour": any(
                (r + 1, c) in falling for r, c in beside
            ),
            "a support vanishes": rules.falling(rules.vanish(moved)) - falling,
            "three or more vanish": len(matched) >= 3,
            "two colours vanish at once": len(set(map(colours.get, matched))) > 1,
            "a win": colours and matched == set(colours),
        }
        yield from (situation for situation, holds in reached.items() if holds)
        board = rules.step(board, action, late=late)
