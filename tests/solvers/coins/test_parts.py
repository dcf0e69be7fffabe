"""The bitboard machinery, against plain versions."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import checkers
import coins
from tests.solvers.coins.maps import any_map, drawn, generated, plain_distances, played, text_of
from tests.solvers.coins.shapes import STRUCTURED, structured


@given(any_map(9))
@example(drawn("...  ##.  ..."))
def test_distances_in_strips_equal_breadth_first_search(rows):
    grid = coins.Grid(len(rows))
    clear = coins.World(grid, rows, seed=0).clear
    for source, row in grid.distances(list(coins.cells_of(clear)), clear).items():
        for (r, c), steps in plain_distances(rows, divmod(source, grid.width)).items():
            assert row[r * grid.width + c] == steps


@given(any_map(), st.integers(1, 60), st.integers(0, 99))
def test_the_masks_and_the_money_follow_the_commands(rows, rounds, seed):
    world = played(rows, rounds, seed=seed)
    grid = world.grid
    report = checkers.check("coins", text_of(rows), coins.render([[*world.plan, "==="]]))
    assert report.ok == (world.left == 0)
    assert world.mines == grid.mask(c for c in grid.moves if world.coins[c])
    assert world.clear == grid.mask(c for c in grid.moves if not world.dig[c])
    assert world.vacant == grid.all - grid.mask(world.at)
    assert world.left == sum(world.coins) + sum(unit.bag for unit in world.farmers)
    banked = sum(amount for row in rows for amount in row if amount > 0) - world.left
    assert world.money == 200 + banked - 100 * len(world.at)


@given(st.integers(0, 99), st.integers(20, 80))
def test_dealing_equals_plain_cheapest_insertion(seed, rounds):
    (rows,) = generated(seed, "random", maps=1, side=8, stones=0)
    world = played(rows, rounds)
    width = world.grid.width
    paths = [[unit.cell, coins.BASE] for unit in world.farmers]

    def distance(a, b):
        return abs(a // width - b // width) + abs(a % width - b % width)

    def stay(c):
        return max(0, coins.work_of(world.coins[c]) - 1)

    def length(path):
        return sum(map(distance, path, path[1:])) + sum(map(stay, path))

    mines = [c for c in coins.cells_of(world.mines) if c not in world.at]
    for c in sorted(mines, key=lambda c: -stay(c) - distance(c, coins.BASE)):
        offers = []
        for end, tour in coins.tour_ends(list(map(length, paths))):
            path = paths[tour]
            for i in range(1, len(path)):
                added = length([*path[:i], c, *path[i:]]) - length(path)
                offers.append((coins.weight(end + added) - coins.weight(end), path, i))
        _, path, i = min(offers, key=lambda offer: offer[0])
        path.insert(i, c)
    assert [[*(c for c, _, _ in legs), coins.BASE] for legs in coins.deal(world)] == paths


def test_a_tour_ends_a_round_later_for_each_longer_one():
    assert coins.tour_ends([7, 9, 2, 9]) == [(5, 2), (9, 0), (9, 1), (10, 3)]


def test_a_distance_too_long_for_a_byte_is_capped():
    n = 25
    rows = [
        [-1 if r % 2 and c != (n - 1, 0)[r // 2 % 2] else 0 for c in range(n)] for r in range(n)
    ]
    grid = coins.Grid(n)
    row = grid.distances([coins.BASE], coins.World(grid, rows, seed=0).clear)[coins.BASE]
    for (r, c), steps in plain_distances(rows, (0, 0)).items():
        assert row[r * grid.width + c] == min(steps, 255)


@settings(max_examples=25)
@given(st.sampled_from([1, 8, 10]), st.integers(0, 99), st.integers(50, 230))
def test_a_unit_stands_beside_its_next_layer_through_trades_and_shoves(subtask, seed, rounds):
    (rows,) = generated(seed, "contest", subtask=subtask, maps=1)
    world = played(rows, rounds)
    for c, unit in world.at.items():
        if unit.errand.layers:
            assert unit.errand.layers[0] == 1 << unit.errand.goal
            assert unit.errand.layers[-1] & world.near[c]
        else:
            assert unit.errand.goal in (c, coins.NOWHERE)


@pytest.mark.parametrize("kind", STRUCTURED)
def test_skipping_a_lull_changes_no_command(kind, monkeypatch):
    (rows,) = structured(1, kind, side=8, heavy=2000)
    plan = played(rows).plan
    monkeypatch.setattr(coins, "lull", lambda world: 1)
    assert played(rows).plan == plan


def roads_of(picture, wall):
    """The picture, with a + on each stone that must go."""
    rows = drawn(picture, wall, mine=512)
    cells = coins.Roads(coins.World(coins.Grid(len(rows)), rows, seed=0), share=0.4).cells
    return "".join("+" if cells >> c & 1 else mark for c, mark in enumerate(picture))


def test_a_neck_gets_a_bypass_unless_its_stones_outlast_the_game():
    neck = ".#### $#### $#### $$$$$ $$$$$"
    assert roads_of(neck, wall=-512) == ".+### $+### $+### $$$$$ $$$$$"
    assert roads_of(neck, wall=-100_000) == neck


def test_the_mines_behind_a_wall_share_one_hole():
    assert roads_of(".$$$$ $$$$$ $$$$$ ##### $$$$$", wall=-512).count("+") == 1
