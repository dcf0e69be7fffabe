from contextlib import suppress
from itertools import permutations, product

import pytest

from checkers import check, generate, validate
from checkers.core.basics import WrongAnswer
from checkers.fifteen.generators import HAND_MADE
from checkers.fifteen.inputs import parse, render
from checkers.fifteen.rules import Board, goal, solvable, step, strays
from checkers.fifteen.suite import suite
from tests.games import text

NEAR = "2 2/0 1/3 2"
STUCK = "2 2/2 1/3 0"


@pytest.mark.parametrize(
    "board, answer, cost",
    [
        (NEAR, "2/JL", 2),
        (NEAR, "6/LFJBJL", 6),
        (STUCK, "-1", 0),
        ("1 1/0", "0/", 0),
        ("1 1/0", "0", 0),
        ("1 4/2 3 1 0", "-1", 0),
        ("4 1/2/3/1/0", "-1", 0),
    ],
)
def test_right_answers(board, answer, cost):
    report = check("fifteen", text(board), text(answer))
    assert (report.verdict, report.cost) == ("AC", cost)


@pytest.mark.parametrize(
    "board, answer, verdict, message",
    [
        (NEAR, "3/BJL", "WA", "move 1: B takes the blank over the left edge"),
        (NEAR, "3/FJL", "WA", "move 1: F takes the blank over the top edge"),
        (NEAR, "3/JJL", "WA", "move 2: J takes the blank over the right edge from row 1, column 2"),
        (NEAR, "3/JLL", "WA", "move 3: L takes the blank over the bottom edge"),
        (NEAR, "1/J", "WA", "after move 1: the goal is not reached: row 1, column 2 holds 0"),
        (NEAR, "-1", "WA", "the board can be solved"),
        (STUCK, "0", "WA", "unsolvable, so the answer is -1"),
        (NEAR, "", "PE", "the solver printed nothing; the board can be solved"),
        (STUCK, "", "PE", "printed nothing; the board is unsolvable, so the answer is -1"),
        (NEAR, "JL", "PE", "'JL' is not a whole number"),
        (NEAR, "-2", "PE", "the number of moves is -2"),
        (NEAR, "3/JL", "PE", "line 2: 3 moves announced, but 2 given"),
        (NEAR, "1/JL", "PE", "1 move announced, but 2 given"),
        (NEAR, "2", "PE", "but 0 given"),
        (NEAR, "2/JD", "PE", "move 2: 'D' is not B, F, J or L"),
        (NEAR, "2/JL/JL", "PE", "line 3: unexpected 'JL'"),
        (STUCK, "-1/J", "PE", "line 2: unexpected 'J' after -1"),
        ("1 1/0", "0/J", "PE", "after 0 moves"),
    ],
)
def test_each_broken_rule(board, answer, verdict, message):
    report = check("fifteen", text(board), text(answer))
    assert report.verdict == verdict
    assert message in report.message


def reachable(rows, columns, moves):
    found = layer = {goal(rows, columns)}
    for _ in range(moves):
        following = set()
        for board in layer:
            for letter in "BFJL":
                with suppress(WrongAnswer):
                    following.add(step(board, letter))
        layer = following - found
        found = found | layer
    return found


@pytest.mark.parametrize("shape", [(1, 1), (1, 2), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_solvability_agrees_with_exhaustive_search(shape):
    boards = [Board(*shape, tiles) for tiles in permutations(goal(*shape).tiles)]
    assert set(filter(solvable, boards)) == reachable(*shape, moves=100)


@pytest.mark.parametrize(
    "board, message",
    [
        ("", "empty"),
        ("2 2/1 2/_ 3", "line 3: '_' is not a number; the blank is written 0"),
        ("1 2 3/4 x 5", "line 2: 'x' is not a number; the blank is written 0"),
        ("2 2/1 2/4 3", "line 3: a tile is 4, .* the blank is written 0"),
        ("1 2/4 3", "line 2: a tile is 4, .* the blank is written 0"),
        ("x 1 2/3 4 5/6 7 8", "line 1: .* the blank as 0"),
        ("1 2 3 0", "line 1: the tiles are on one line with no size"),
        ("1 0", "on one line with no size"),
        ("1 2 3/4 0", "line 2: expected row 2 of 2"),
        pytest.param("1 2 3/" * 65, "larger than 64x64", id="tall"),
        ("0 2", "N is 0"),
        ("1 65", "M is 65, but must be from 1 to 64"),
        ("2 2/1 2 3/0", "line 2: expected row 1 of 2"),
        ("2 2/1 2", "ends before row 2"),
        ("2 2/1 2/2 0", "line 3: tile 2 is already on line 2"),
        ("2 2/1 2/4 0", "line 3: a tile is 4"),
        (NEAR + "/5", "line 4: unexpected"),
    ],
)
def test_bad_input(board, message):
    with pytest.raises(ValueError, match=message):
        check("fifteen", text(board), "-1")


@pytest.mark.parametrize(
    "typed, clean",
    [
        ("2/1 2/3 0", "2 2/1 2/3 0"),
        ("1/0", "1 1/0"),
        ("1 2/0 3", "2 2/1 2/0 3"),
        ("3 2/1 0/4 5", "3 2/3 2/1 0/4 5"),
        ("My board/1,2,3/4,0,5", "2 3/1 2 3/4 0 5"),
    ],
)
def test_one_side_or_no_size(typed, clean):
    assert render(parse(text(typed))) == text(clean)


def test_a_size_is_not_taken_for_a_row():
    assert parse(text("1 2/0 1")) == (1, 2, (0, 1))


def test_only_the_validator_stops_at_20():
    board = generate("fifteen", 0, "unsolvable", rows=2, columns=21)
    assert check("fifteen", board, "-1")
    with pytest.raises(ValueError, match="M is 21"):
        validate("fifteen", board)


@pytest.mark.parametrize("rows, columns", [(1, 3), (4, 1), (2, 2), (3, 4), (4, 3)])
def test_kinds_probe_what_they_say(rows, columns):
    near = reachable(rows, columns, 5)
    for seed in range(10):

        def board(kind, seed=seed, **sizes):
            return parse(generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes))

        assert all(solvable(board(kind)) for kind in ["random", "row-ends", "last-rows"])
        assert not solvable(board("unsolvable"))
        assert board("scrambled", moves=5) in near - {goal(rows, columns)}


def test_lines_come_in_both_sorts():
    assert {solvable(parse(generate("fifteen", seed, "line"))) for seed in range(9)} == {
        True,
        False,
    }


@pytest.mark.parametrize("rows, columns", [(2, 2), (2, 5), (5, 2), (4, 4), (7, 6)])
def test_hand_made_boards_are_solvable_and_disturb_few_tiles(rows, columns):
    most = {
        "two-swaps": 4,
        "three-cycle": 3,
        "mirrored-row": columns + 2,
        "rotated-row": columns + 2,
    }
    for seed, kind in product(range(8), HAND_MADE):
        board = parse(generate("fifteen", seed, kind, rows=rows, columns=columns))
        assert solvable(board) and len(strays(board)) <= most.get(kind, rows * columns)
        assert strays(board) or kind != "three-cycle"


def test_a_rotated_row_never_comes_full_circle():
    assert all(strays(parse(generate("fifteen", seed, "rotated-row"))) for seed in range(250))


def can_seat(board, locked, tile, cell):
    """Whether a tile can reach a cell while those on the locked cells stay where they are."""
    queue, seen = [board], set()
    for board in queue:
        places = board.tiles.index(tile), board.tiles.index(0)
        if places[0] == cell:
            return True
        if places not in seen and places[1] not in locked:
            seen.add(places)
            for letter in "BFJL":
                with suppress(WrongAnswer):
                    queue.append(step(board, letter))
    return False


@pytest.mark.parametrize(
    "name, locked, tile, cell",
    [  # With a line's last tile but one at its end, the last must come beside it, and cannot.
        ("row-ends-6x5", {0, 1, 2, 4}, 5, 9),
        ("row-end-blank-behind-the-pair", {0, 2}, 3, 5),
        ("row-end-pair-swapped", {0, 2}, 3, 5),
        ("last-rows-5x6", {*range(18), 24}, 25, 25),
        ("last-rows-blank-behind-the-pair", {4}, 5, 5),
        # Or the other way round.
        ("row-end-blank-in-the-corner", {0, 1}, 2, 4),
        ("last-rows-blank-in-the-corner", {0}, 1, 1),
    ],
)
def test_the_suite_traps_a_solver_that_goes_line_by_line(name, locked, tile, cell):
    [board] = [parse(x.data.decode()) for x in suite(None) if x.name.endswith(f"/{name}")]
    assert solvable(board) and can_seat(board, set(), tile, cell)
    assert not can_seat(board, locked, tile, cell)


def test_always_minus_one_passes_no_group_of_the_suite():
    rejected = {case.group for case in suite(None) if not check("fifteen", case.data, "-1")}
    accepted = {case.group for case in suite(None) if check("fifteen", case.data, "-1")}
    assert rejected == accepted and len(rejected) == 5
