"""The insertions, the sweep and the beam, each with no other to stand in for it."""

from itertools import product
from math import inf
from random import Random

import pytest

import fifteen
from tests.reference.fifteen_baselines import distances, row_by_row
from tests.solvers.fifteen.boards import accepted_route, board, inner, played, swapped


def wander(grid, tiles, moves, rng):
    route = [tiles.index(grid.blank)]
    for _ in range(moves):
        route.append(rng.choice(list(grid.exits[route[-1]])))
    return route


@pytest.mark.parametrize("shape", [(2, 2), (2, 9), (7, 2), (6, 7)])
def test_a_three_cycle_moves_its_three_tiles_and_no_other(shape):
    grid, rng = fifteen.Grid(*shape), Random(1)
    cycles = fifteen.ThreeCycles(grid)
    for _ in range(30):
        a, b, c, blank = rng.sample(range(grid.size), 4)
        expected = list(range(grid.size))
        expected[b], expected[c], expected[a] = a, b, c
        route = cycles.routes[a, b, c, blank]
        assert fifteen.play(range(grid.size), route) == expected
        assert len(grid.spell(route)) == len(route) - 1


@pytest.mark.parametrize("moves", [0, 25])
def test_insertions_make_any_route_an_answer_even_with_no_work(moves):
    for rows, columns in product(range(2, 6), repeat=2):
        for kind in ("random", "half-turn"):
            text = board(rows, columns, rows * columns, kind)
            grid, tiles = inner(text)
            skeleton = wander(grid, tiles, moves, Random(rows))
            accepted_route(text, fifteen.Mender(grid, tiles, work=0).mend(skeleton))


def test_a_three_cycle_is_inserted_where_the_blank_passes_its_tiles():
    """The blank turns a block at the far end of its walk, which costs only the turn to undo."""
    there, turn = "B" * 8 + "F" * 7, "FBLJ"
    text = played(10, 10, there + turn + "J" * 8)
    grid, tiles = inner(text)
    skeleton = [tiles.index(grid.blank)]
    for way in [fifteen.LEFT] * 8 + [fifteen.DOWN] * 7 + [fifteen.RIGHT] * 8:
        skeleton.append(grid.around[skeleton[-1]][way])
    answer = accepted_route(text, fifteen.Mender(grid, tiles, inf).mend(skeleton))
    assert len(answer) == len(skeleton) - 1 + len(turn)


def test_mending_yields_to_a_rival_that_is_shorter_or_when_its_work_is_spent():
    grid, tiles = inner(swapped(6, 6, (0, 1), (8, 9)))
    empty = [grid.blank]
    good = fifteen.Mender(grid, tiles, inf).mend(empty)
    poor = [grid.blank, grid.blank - 1] * 100 + good
    assert fifteen.Mender(grid, tiles, inf).mend(empty, rival=poor) == good
    assert fifteen.Mender(grid, tiles, inf).mend(empty, rival=good) is good
    assert fifteen.Mender(grid, tiles, work=0).mend(empty, rival=poor) is poor


def test_an_insertion_follows_no_more_tiles_when_there_are_more_strays():
    def work_for_each(blocks):
        """Each block is a three-cycle of neighbours."""
        starts = [row * 20 + column for row in range(0, 18, 2) for column in range(0, 18, 3)]
        pairs = [(start, start + step) for start in starts[:blocks] for step in (1, 20)]
        grid, tiles = inner(swapped(20, 20, *pairs))
        mender = fifteen.Mender(grid, tiles, work=0)
        route = mender.mend([grid.blank])
        return mender.spent / len(route) / blocks

    assert work_for_each(48) < 1.5 * work_for_each(12)


@pytest.mark.parametrize("friction", [fifteen.SWEEP_FRICTION, fifteen.SEATING_FRICTION])
def test_a_move_changes_the_friction_as_a_recount_does(friction):
    grid, tiles = inner(board(4, 5, kind="scrambled"))
    frame, grain = fifteen.Frame(grid), 1000

    def seen(tiles, cell):
        gaps = grid.row[tiles[cell]] - grid.row[cell], grid.column[tiles[cell]] - grid.column[cell]
        return tuple(max(-2, min(gap, 2)) for gap in gaps)

    def recount(tiles):
        total = 0
        for number, line in enumerate(grid.lines):
            order = -1 if number < grid.rows else 1
            for pair in zip(line, line[1:]):
                offsets = [seen(tiles, cell)[::order] for cell in pair if tiles[cell] != grid.blank]
                if len(offsets) == 2:
                    total += friction.between(*offsets)
                elif offsets == [(0, 0)]:
                    total += friction.dead_end
        at_home = sum(tiles[tile] == tile for tile in range(grid.blank))
        return round(grain * (total - friction.dead_end * at_home))

    tables, rng = fifteen.FrictionTables(frame, friction, grain), Random(3)
    moves = fifteen.link_moves(frame, tables, slopes=lambda move: [])
    for _ in range(200):
        move, held = rng.choice(moves[tiles.index(grid.blank)]), frame.encode(tiles)
        lookups = zip(move.frictions[held[move.cell]], move.neighbours)
        expected = recount(tiles) + sum(table[held[cell]] for table, cell in lookups)
        tiles = fifteen.play(tiles, [move.blank, move.cell])
        assert recount(tiles) == expected


def test_the_sweeps_mess_identifies_a_board():
    """With room for all, it meets each 2x3 board once, by whatever routes it gets there."""
    grid, tiles = inner(board(2, 3))
    sweep, blank = fifteen.Sweep(grid, inf), tiles.index(grid.blank)
    layer, boards = [(0, 0, sweep.frame.encode(tiles), sweep.moves[blank], (blank, None))], []
    while layer:
        boards += [tuple(held) for _, _, held, _, _ in layer]
        layer = sweep.select(sweep.expand(layer), width=1000)
    assert len(boards) == len(set(boards)) == len(distances(2, 3))


def test_the_sweep_keeps_its_answer_when_skeletons_only_look_cheaper():
    """On two rows, a small tangle costs far more to mend than its Manhattan suggests."""
    text = board(2, 6, seed=101)
    grid, tiles = inner(text)
    first, *_ = fifteen.Sweep(grid, 60_000).run(tiles)
    accepted_route(text, first)


@pytest.mark.parametrize("kind", ["random", "two-swaps", "mirrored-row", "scrambled"])
@pytest.mark.parametrize("shape", [(2, 2), (2, 20), (9, 9)])
def test_the_sweep_ends_near_its_work_with_a_skeleton(kind, shape):
    grid, tiles = inner(board(*shape, kind=kind))
    sweep = fifteen.Sweep(grid, work=3000)
    best, *_ = sweep.run(tiles)
    assert best[0] == tiles.index(grid.blank)
    assert best[-1] == grid.blank
    assert sweep.work / fifteen.SWEPT_WORK >= -fifteen.MIN_WIDTH * (len(best) + fifteen.PATIENCE)


@pytest.mark.parametrize("shape", [(2, 3), (3, 3), (4, 2)])
def test_a_backward_sweep_with_room_for_all_finds_a_shortest_answer(shape):
    for seed in range(6):
        text = board(*shape, seed, "scrambled", moves=9 + seed)
        grid, tiles = inner(text)
        first, *others = fifteen.sweep_backwards(grid, tiles, work=100_000)
        numbers = tuple(map(int, text.split()[2:]))
        assert len(accepted_route(text, first)) == distances(*shape)[numbers]
        assert {(route[0], route[-1]) for route in others} == {(numbers.index(0), grid.blank)}


@pytest.mark.parametrize("kind", ["random", "two-swaps", "mirrored-row", "transposed"])
@pytest.mark.parametrize("shape", [(2, 20), (9, 9)])
def test_the_beam_keeps_to_its_work_however_wrong_its_estimate(kind, shape, monkeypatch):
    monkeypatch.setattr(fifteen, "PER_STEP", 0)
    monkeypatch.setattr(fifteen, "HANDOVER", 99)
    text = board(*shape, kind=kind)
    grid, tiles = inner(text)
    beam = fifteen.Beam(grid, work=10_000)
    answer = accepted_route(text, beam.run(tiles))
    assert beam.work >= -(fifteen.MIN_WIDTH + fifteen.LAYER_WORK) * len(answer)


@pytest.mark.parametrize("shape", [(2, 9), (20, 2), (3, 12), (5, 5), (6, 8)])
def test_the_narrowest_beam_finishes_and_beats_row_by_row(shape):
    ours = theirs = 0
    for seed in range(5):
        text = board(*shape, seed)
        grid, tiles = inner(text)
        ours += len(accepted_route(text, fifteen.Beam(grid, work=0).run(tiles)))
        theirs += len(row_by_row(*shape, [int(word) for word in text.split()[2:]]))
    assert ours < theirs
