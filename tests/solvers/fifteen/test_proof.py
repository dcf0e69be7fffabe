"""The bounds and the proof, held against exhaustive search."""

from math import inf
from random import Random

import pytest

import fifteen
from tests.reference.fifteen_baselines import distances
from tests.solvers.fifteen.boards import board, cut, inner


def exact(grid, tiles, limit, by_patterns=False):
    route = fifteen.Proof(grid, by_patterns).run(tiles, limit, inf, cut=False)
    return route and grid.spell(route)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
@pytest.mark.parametrize("by_patterns", [False, True])
def test_the_exact_search_finds_the_optimum_and_nothing_shorter(shape, by_patterns):
    boards, grid = list(distances(*shape).items()), fifteen.Grid(*shape)
    for numbers, fewest in [*Random(1).sample(boards, 10), boards[-1]]:
        tiles = [(number - 1) % len(numbers) for number in numbers]
        assert len(exact(grid, tiles, fewest, by_patterns)) == fewest
        assert len(exact(grid, tiles, fewest + 2, by_patterns)) == fewest
        assert exact(grid, tiles, fewest - 1, by_patterns) is None


@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
@pytest.mark.parametrize("by_patterns", [False, True])
def test_the_bound_is_admissible_and_beats_manhattan(shape, by_patterns):
    grid, gain = fifteen.Grid(*shape), 0
    proof, boards = fifteen.Proof(grid, by_patterns), list(distances(*shape).items())[::5]
    for numbers, fewest in boards:
        tiles = [(number - 1) % grid.size for number in numbers]
        assert proof.bound(tiles) <= fewest
        gain += proof.bound(tiles) - grid.manhattan(tiles)
    assert gain > len(boards)


def test_the_4x4_patterns_are_admissible_and_strong():
    assert sorted(fifteen.ORDER_4X4) == list(range(15))
    grid = fifteen.Grid(4, 4)
    proof = fifteen.Proof(grid, by_patterns=True)
    for seed in range(10):
        _, tiles = inner(board(4, 4, seed, "scrambled", moves=24))
        fewest = len(exact(grid, tiles, 24))
        assert grid.manhattan(tiles) <= proof.bound(tiles) <= fewest
        assert len(exact(grid, tiles, fewest, by_patterns=True)) == fewest
    boards = [inner(board(4, 4, seed))[1] for seed in range(300)]
    assert sum(proof.bound(tiles) - grid.manhattan(tiles) for tiles in boards) > 3.5 * 300


def test_a_proof_mends_a_poor_first_answer(monkeypatch):
    monkeypatch.setattr(fifteen, "WORK", 10)
    poor = 0
    for numbers, fewest in Random(2).sample(list(distances(2, 4).items()), 20):
        poor += len(fifteen.solve(cut(numbers, 4))) > fewest
        assert len(fifteen.solve(cut(numbers, 4), shortest=True)) == fewest
    assert poor


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_search_that_passed_over_boards_proves_nothing(is_cut):
    grid, tiles = inner(board(4, 4))
    proof = fifteen.Proof(grid, by_patterns=False)
    assert proof.run(tiles, grid.manhattan(tiles) + 20, work=100, cut=is_cut) is None
    assert not proof.exhaustive


@pytest.mark.parametrize("work", [0, 30, 300])
def test_the_floor_never_passes_the_optimum(work):
    for numbers, fewest in Random(3).sample(list(distances(2, 4).items()), 20):
        solver = fifteen.Solver(fifteen.Grid(2, 4), [(number - 1) % 8 for number in numbers])
        solver.prove(work, by_patterns=False)
        assert solver.floor <= fewest


def test_a_proof_goes_through_solved_lines_where_that_is_shorter():
    gains = 0
    for numbers in list(distances(2, 3))[1::9]:
        tiles = [0, 1, 2, *(3 + (number - 1) % 6 for number in numbers)]
        fewest = len(exact(fifteen.Grid(3, 3), tiles, 31))
        gains += fewest < distances(2, 3)[numbers]
        solver = fifteen.Solver(fifteen.Grid(3, 3), tiles)
        solver.prove(inf, by_patterns=False)
        assert solver.floor == len(solver.best) == fewest
    assert gains
