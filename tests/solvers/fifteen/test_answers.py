"""What `solve` promises, held against the checker and against exhaustive search."""

import gc
import sys
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import checkers
import fifteen
from tests.reference.fifteen_baselines import distances, manhattan, neighbours, row_by_row

NO_LIMIT = 10**9


def board(rows, columns, seed=0, kind="random", **sizes):
    return checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)


def cut(numbers, columns):
    return [list(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]


def inner(text):
    rows, columns, *numbers = map(int, text.split())
    return fifteen.Grid(rows, columns), [(number - 1) % len(numbers) for number in numbers]


def played(rows, columns, letters):
    """The input that these moves make of the goal."""
    numbers, blank = [*range(1, rows * columns), 0], rows * columns - 1
    for letter in letters:
        cell = dict(neighbours(rows, columns, blank))[letter]
        numbers[blank], numbers[cell], blank = numbers[cell], 0, cell
    return "".join(
        " ".join(map(str, row)) + "\n" for row in [(rows, columns), *cut(numbers, columns)]
    )


def swapped(rows, columns, *pairs):
    """The goal, with the tiles of each pair of cells exchanged."""
    numbers = [*range(1, rows * columns), 0]
    for one, other in pairs:
        numbers[one], numbers[other] = numbers[other], numbers[one]
    lines = [(rows, columns), *cut(numbers, columns)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def bound(sweep, tiles):
    return sweep.pack(tiles) % (1 << fifteen.BOUND_BITS)


def exact(grid, tiles, limit, by_patterns=False):
    return fifteen.Sweep(grid, by_patterns).run(tiles, limit, NO_LIMIT, cut=False)


def by_beam(text, work, limit=NO_LIMIT):
    grid, tiles = inner(text)
    beam = fifteen.Beam(grid, work)
    return beam.run(tiles, limit), beam


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(fifteen, "WORK", 3000)


def accepted(text, answer):
    report = checkers.check("fifteen", text, fifteen.render(answer))
    assert report, report
    return answer


def solved(text, **options):
    return accepted(text, fifteen.solve(fifteen.parse(text), **options))


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_every_tiny_board_gets_the_verdict_and_length_of_exhaustive_search(shape):
    for numbers in permutations(range(shape[0] * shape[1])):
        answer = fifteen.solve(cut(numbers, shape[1]), shortest=True)
        assert (None if answer is None else len(answer)) == distances(*shape).get(numbers)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
@pytest.mark.parametrize("by_patterns", [False, True])
def test_the_exact_sweep_finds_the_optimum_and_nothing_shorter(shape, by_patterns):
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
    sweep, boards = fifteen.Sweep(grid, by_patterns), list(distances(*shape).items())[::5]
    for numbers, fewest in boards:
        tiles = [(number - 1) % grid.size for number in numbers]
        assert bound(sweep, tiles) <= fewest
        gain += bound(sweep, tiles) - sum(grid.strays(tiles))
    assert gain > len(boards)


def test_the_4x4_patterns_are_admissible_and_strong():
    assert sorted(fifteen.ORDER_4X4) == list(range(15))
    grid = fifteen.Grid(4, 4)
    sweep = fifteen.Sweep(grid, by_patterns=True)
    for seed in range(10):
        _, tiles = inner(board(4, 4, seed, "scrambled", moves=24))
        fewest = len(exact(grid, tiles, 24))
        assert sum(grid.strays(tiles)) <= bound(sweep, tiles) <= fewest
        assert len(exact(grid, tiles, fewest, by_patterns=True)) == fewest
    boards = [inner(board(4, 4, seed))[1] for seed in range(300)]
    assert sum(bound(sweep, tiles) - sum(grid.strays(tiles)) for tiles in boards) > 3.5 * 300


def test_a_proof_mends_a_poor_first_answer(monkeypatch):
    monkeypatch.setattr(fifteen, "EASY", 0)
    monkeypatch.setattr(fifteen, "WORK", 10)
    monkeypatch.setattr(fifteen, "NARROW", 1)
    for numbers, fewest in Random(2).sample(list(distances(2, 4).items()), 20):
        assert len(fifteen.solve(cut(numbers, 4), shortest=True)) == fewest


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_sweep_that_passed_over_boards_proves_nothing(is_cut):
    solver = fifteen.Solver(*inner(board(4, 4)))
    solver.sweep(solver.manhattan + 20, work=100, cut=is_cut)
    assert solver.floor == solver.manhattan


@pytest.mark.parametrize("is_cut", [False, True])
def test_cropping_never_raises_the_floor_above_the_optimum(is_cut, monkeypatch):
    """These boards are solved sooner by way of their solved top row."""
    monkeypatch.setattr(fifteen, "MARGIN", 0)
    gains = 0
    for numbers in list(distances(2, 3))[1::9]:
        tiles = [0, 1, 2, *(3 + (number - 1) % 6 for number in numbers)]
        fewest = len(exact(fifteen.Grid(3, 3), tiles, 31))
        gains += fewest < distances(2, 3)[numbers]
        solver = fifteen.Solver(fifteen.Grid(3, 3), tiles)
        solver.sweep(fewest + 4, NO_LIMIT, is_cut)
        assert solver.floor <= fewest
    assert gains


def test_an_exact_sweep_keeps_every_solved_line_that_its_spare_moves_could_reach(monkeypatch):
    """The blank can go k lines deep for 2k moves over Manhattan."""
    crops, crop = [], fifteen.crop
    monkeypatch.setattr(fifteen, "crop", lambda *args: crops.append(crop(*args)) or crops[-1])
    solver = fifteen.Solver(*inner(played(9, 9, "FBLJ")))
    solver.sweep(solver.manhattan + 6, NO_LIMIT, cut=False)
    assert [(grid.rows, grid.columns) for grid, _ in crops] == [(2 + 3, 2 + 3)]


def test_three_cycles_solve_every_shape():
    for rows, columns in product(range(2, 6), repeat=2):
        for kind in ("random", "half-turn"):
            text = board(rows, columns, rows * columns, kind)
            accepted(text, fifteen.three_cycles(*inner(text)))


def test_three_cycles_stand_in_for_a_lost_beam(monkeypatch):
    text = board(6, 7, kind="half-turn")
    monkeypatch.setattr(fifteen.Beam, "seat", lambda self, *_: setattr(self, "work", 0))
    assert solved(text) == fifteen.three_cycles(*inner(text))


def test_far_strays_cost_a_few_moves_for_each_step_between_them(little_work):
    assert len(solved(swapped(20, 20, (0, 19), (19, 380)))) < 500


@pytest.mark.parametrize("kind", ["random", "two-swaps", "mirrored-row", "transposed"])
@pytest.mark.parametrize("shape", [(2, 20), (9, 9)])
def test_the_beam_keeps_to_its_work_however_wrong_its_estimate(kind, shape, monkeypatch):
    monkeypatch.setattr(fifteen, "PER_STEP", 0)
    monkeypatch.setattr(fifteen, "HANDOVER", 99)
    text = board(*shape, kind=kind)
    answer, beam = by_beam(text, work=10_000)
    narrowest = (fifteen.MIN_WIDTH + fifteen.LAYER_WORK) * len(accepted(text, answer))
    assert beam.work >= -narrowest


def test_the_beam_keeps_to_its_limit():
    assert by_beam(board(6, 6), work=0, limit=100)[0] is None


@pytest.mark.parametrize("shape", [(2, 9), (20, 2), (3, 12), (5, 5), (6, 8)])
def test_the_narrowest_beam_finishes_and_beats_row_by_row(shape):
    ours = theirs = 0
    for seed in range(5):
        text = board(*shape, seed)
        ours += len(accepted(text, by_beam(text, work=0, limit=5000)[0]))
        theirs += len(row_by_row(*shape, [int(word) for word in text.split()[2:]]))
    assert ours < theirs


def test_a_move_changes_the_friction_as_a_recount_does():
    grid, tiles = inner(board(4, 5))
    frame = fifteen.Frame(grid)

    def recount(tiles):
        total = 0
        for number, line in enumerate(grid.lines):
            seen = [frame.seen[frame.home + frame.spot[tiles[c]] - frame.spot[c]] for c in line]
            seen = [offset[::-1] if number < grid.rows else offset for offset in seen]
            for place in range(len(line) - 1):
                if grid.blank not in (tiles[line[place]], tiles[line[place + 1]]):
                    total += round(fifteen.GRAIN * fifteen.friction(*seen[place], *seen[place + 1]))
        return total

    moves, rng = frame.moves(fifteen.SEATING), Random(3)
    for _ in range(200):
        move, held = rng.choice(moves[tiles.index(grid.blank)]), frame.encode(tiles)
        tables = zip(move.frictions[held[move.cell]], move.neighbours(held))
        expected = recount(tiles) + sum(table[offset] for table, offset in tables)
        assert recount(fifteen.play(tiles, [move.blank, move.cell])) == expected


@pytest.mark.parametrize(
    ("rows", "columns", "ratio"), [(10, 10, 1.8), (20, 20, 1.72), (2, 20, 2.3)]
)
def test_large_boards_are_answered_in_few_moves(rows, columns, ratio):
    text = board(rows, columns)
    assert len(solved(text)) <= ratio * manhattan(text)


@pytest.mark.parametrize(
    ("rows", "columns", "letters"),
    [
        (20, 20, ("F" * 19 + "B" * 19 + "L" * 19 + "J" * 19) * 3),
        (20, 20, ("B" * 19 + "F" * 19 + "J" * 19 + "L" * 19) * 15),
        (30, 40, ("B" * 39 + "F" * 29 + "J" * 39 + "L" * 29) * 2),
        (20, 20, ("B" * 19 + "F" + "J" * 19 + "F") * 9),
    ],
    ids=["rim", "rim far round", "rim of a larger board", "snake"],
)
def test_a_long_scramble_with_no_detour_is_retraced(rows, columns, letters):
    assert len(solved(played(rows, columns, letters))) == len(letters)


def test_a_lightly_scrambled_large_board_stays_near_its_scramble():
    assert len(solved(board(20, 20, kind="scrambled", moves=1000))) <= 1600


def test_the_first_two_tiles_and_the_last_two_are_swapped_in_few_moves():
    assert len(solved(swapped(8, 8, (0, 1), (61, 62)))) <= 116


def test_two_shuffled_rows_cost_no_more_below_solved_ones():
    text = board(20, 20, kind="last-rows")
    assert len(solved(text)) <= 2.6 * manhattan(text)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(2, 20), st.integers(2, 20), st.integers(0, 30), st.integers(0, 999))
def test_easy_boards_stay_easy(rows, columns, moves, seed):
    assert len(solved(board(rows, columns, seed, "scrambled", moves=moves))) <= moves


def test_an_easy_board_of_the_largest_size_is_proven():
    assert len(solved(board(64, 64, kind="scrambled", moves=30), shortest=True)) <= 30


def test_more_effort_is_never_longer_and_on_the_whole_shorter(little_work):
    texts = [board(5, 5), board(3, 9), board(7, 7), board(12, 12)]
    savings = [len(solved(text)) - len(solved(text, effort=2)) for text in texts]
    assert min(savings) >= 0
    assert sum(savings) > 0


def test_shortest_gives_up_when_the_memory_is_full_and_names_its_best(monkeypatch, little_work):
    monkeypatch.setattr(fifteen, "LAYER_BYTES", 1 << 18)
    text = board(6, 6)
    with pytest.raises(fifteen.GaveUp, match=f"gave up: .* has {len(solved(text))} moves"):
        fifteen.solve(fifteen.parse(text), shortest=True)


@pytest.mark.parametrize("interpreter", ["cpython", "pypy"])
def test_the_collector_is_paused_on_cpython_only(interpreter, monkeypatch, little_work):
    collections = []

    def note(phase, info):
        collections.append(phase)

    parsed = fifteen.parse(board(12, 12))
    monkeypatch.setattr(sys.implementation, "name", interpreter)
    gc.callbacks.append(note)
    try:
        fifteen.solve(parsed)
    finally:
        gc.callbacks.remove(note)
    assert gc.isenabled()
    assert (collections.count("stop") > 3) == (interpreter == "pypy")
