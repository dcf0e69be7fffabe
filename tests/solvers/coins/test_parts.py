"""The bitboard machinery, against plain versions."""

from hypothesis import given
from hypothesis import strategies as st

import checkers
import coins
from tests.solvers.coins.maps import any_map, generated, text_of


def plain_distances(rows, start):
    distance, queue = {start: 0}, [start]
    for r, c in queue:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = min(y, x) >= 0 and max(y, x) < len(rows)
            if inside and rows[y][x] >= 0 and (y, x) not in distance:
                distance[y, x] = distance[r, c] + 1
                queue.append((y, x))
    return distance


def played(rows, rounds, seed=0):
    world = coins.World(coins.Grid(len(rows)), rows)
    coins.play(world, seed, deadline=rounds)
    return world


@given(any_map(9))
def test_distances_in_lanes_equal_breadth_first_search(rows):
    grid = coins.Grid(len(rows))
    clear = coins.World(grid, rows).clear
    for source, row in grid.distances(list(coins.cells_of(clear)), clear).items():
        for (r, c), steps in plain_distances(rows, divmod(source, grid.width)).items():
            assert row[r * grid.width + c] == steps


@given(any_map(), st.integers(1, 60), st.integers(0, 99))
def test_the_masks_and_the_money_follow_the_commands(rows, rounds, seed):
    world = played(rows, rounds, seed)
    grid = world.grid
    report = checkers.check("coins", text_of(rows), coins.render([[*world.plan, "==="]]))
    assert report.ok == (world.left == 0)
    assert world.mines == grid.mask(c for c in grid.cells if world.coins[c])
    assert world.clear == grid.mask(c for c in grid.cells if not world.dig[c])
    assert world.reach == sum(grid.spread(coins.BASE_BIT, world.clear))
    assert world.vacant == grid.all - grid.mask(world.at)
    assert world.left == sum(world.coins) + sum(unit.bag for unit in world.farmers)
    banked = sum(amount for row in rows for amount in row if amount > 0) - world.left
    assert world.money == 200 + banked - 100 * len(world.at)


@given(st.integers(0, 99), st.integers(20, 80))
def test_tours_hold_each_mine_once_and_know_their_lengths(seed, rounds):
    (rows,) = generated(seed, "random", maps=1, side=8, stones=0)
    world = played(rows, rounds)
    tours = coins.Tours(world, world.clear, lambda: 1)
    paths = [[*(c for c, _, _ in legs), coins.BASE] for legs in tours.legs]
    stops = [c for path in paths for c in path[1:-1]]
    assert sorted(stops) == sorted(coins.cells_of(world.mines))
    for path, length in zip(paths, tours.lengths):
        if path[0] != coins.BASE:  # whose distance from a mine includes the way round the lot
            walk = sum(tours.distance[a][b] for a, b in zip(path, path[1:]))
            assert length == walk + sum((world.coins[c] - 1) // 10 for c in path[1:-1])


@given(st.sampled_from([1, 8, 10]), st.integers(0, 99), st.integers(50, 230))
def test_a_unit_stands_in_its_layer_through_trades_and_shoves(subtask, seed, rounds):
    (rows,) = generated(seed, "contest", subtask=subtask, maps=1)
    for c, unit in played(rows, rounds).at.items():
        if unit.errand.role != coins.IDLE:
            assert unit.errand.ahead(0) >> c & 1
