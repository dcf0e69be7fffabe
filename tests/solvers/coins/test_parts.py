"""The bitboard machinery, against plain versions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import coins
from checkers.coins.rules import World
from tests.solvers.coins.maps import any_map, generated


def plain_distances(rows, start):
    distance, queue = {start: 0}, [start]
    for r, c in queue:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = min(y, x) >= 0 and max(y, x) < len(rows)
            if inside and rows[y][x] >= 0 and (y, x) not in distance:
                distance[y, x] = distance[r, c] + 1
                queue.append((y, x))
    return distance


@given(any_map(9))
def test_distances_in_lanes_equal_breadth_first_search(rows):
    grid = coins.Grid(len(rows))
    cells = [c for c in grid.cells if not coins.flatten(rows)[1][c]]
    for source, row in grid.distances(cells, grid.mask(cells)).items():
        for (r, c), steps in plain_distances(rows, divmod(source, grid.width)).items():
            assert row[r * grid.width + c] == steps


@given(any_map(), st.integers(0, 99))
def test_each_round_equals_the_checkers(rows, seed):
    grid = coins.Grid(len(rows))
    game, world = coins.Game(grid, rows, coins.Noise(seed)), World(rows)
    while game.left and game.now < 60:
        done = len(game.plan)
        game.play(game.now + 1)
        for command in game.plan[done:]:
            world.step(command)
        if len(game.plan) == done:
            break
        world.catch_up()
        money, stones = coins.flatten(world.grid)
        assert (game.coins, game.dig, game.money) == (money, stones, world.bank)
        assert game.mines == grid.mask(c for c in grid.cells if money[c])
        assert game.open == grid.mask(c for c in grid.cells if not stones[c])
        assert game.vacant == grid.all - grid.mask(game.at)
        units = {divmod(c, grid.width): (u.tank, u.bag) for c, u in game.at.items()}
        assert units == {at: (u.kind == "TANK", u.load) for at, u in world.units.items()}


@given(any_map(), st.integers(1, 5))
def test_polished_tours_hold_each_cell_once_and_know_their_lengths(rows, farmers):
    grid = coins.Grid(len(rows) + 1)
    amounts = {c: abs(a) + 1 for c, a in zip(grid.cells[1:], sum(rows, []))}  # noqa: RUF017
    tours = coins.Tours(grid, grid.all, [(0, delay) for delay in range(farmers)], amounts)
    tours.draw([], 10, coins.Noise(1))
    assert sorted(c for f in range(farmers) for c in tours.stops(f)) == sorted(amounts)
    for f in range(farmers):
        path = [0, *tours.stops(f), tours.home]
        walk = sum(tours.distance[a][b] for a, b in zip(path, path[1:]))
        assert tours.length[f] == f + walk + sum((amounts[c] - 1) // 10 for c in path[1:-1])


@pytest.mark.parametrize("subtask", [1, 8])
def test_a_unit_stands_in_its_layer_through_trades_and_shoves(subtask):
    for rows in generated(1, "contest", subtask=subtask):
        game = coins.Game(coins.Grid(20), rows, coins.Noise(0))
        for now in range(1, 300):
            game.play(now)
            assert all(u.layers[u.steps] >> c & 1 for c, u in game.at.items() if u.role)
