"""Why a game makes progress, on positions that are set up by hand or drawn at random."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import coins
from tests.solvers.coins.maps import drawn, generated, plain_distances, played
from tests.solvers.coins.shapes import STRUCTURED, structured


def position(rows, goals):
    """Farmers on the cells of `goals`, each bound for its goal. Only couriers have coins."""
    grid = coins.Grid(len(rows))
    world = coins.Traffic(grid, [[min(amount, 0) for amount in row] for row in rows], seed=0)
    for c, goal in goals.items():
        world.at[c] = unit = coins.Unit(is_tank=False)
        world.farmers.append(unit)
        world.vacant ^= 1 << c
        unit.cell = c
        if goal == coins.BASE:
            unit.bag = 1
            world.left += 1
            world.send_home(unit)
        elif goal != coins.NOWHERE:
            world.send(unit, goal, world.clear)
    return world


def play_round(world):
    world.move_all(enlist=lambda: None)
    world.end_rounds(1)


def rounds_to_bank(picture):
    """H is a courier, o an idle farmer, and w one who is bound for the cell marked x.

    None if the bags are not home in 200 rounds.
    """
    meaning = {"H": coins.BASE, "o": coins.NOWHERE, "w": picture.find("x")}
    goals = {c: meaning[mark] for c, mark in enumerate(picture) if mark in meaning}
    world = position(drawn(picture), goals)
    for count in range(1, 200):
        play_round(world)
        if not world.left:
            return count
    return None


def has_room_ahead(world, leader):
    """Whether the pocket beyond a blocker has a vacant cell for each step that is left."""
    errand, room = leader.errand, world.clear & ~(1 << leader.cell)
    pockets = [
        sum(world.grid.spread(1 << errand.goal, room & ~(1 << c)))
        for c in coins.cells_of(world.ways(leader))
    ]
    return all(coins.area(pocket & world.vacant) >= errand.steps for pocket in pockets)


@settings(max_examples=200)
@given(st.sampled_from(STRUCTURED), st.integers(0, 999), st.integers(0, 3), st.floats(0, 1))
def test_a_leader_loses_no_ground_and_is_not_held_up_twice(kind, seed, couriers, share):
    """Among idle, walking and working farmers, and wherever there is room ahead."""
    (rows,), rng = structured(seed, kind, side=8), Random(seed)
    cells = [r * (len(rows) + 1) + c for r, c in plain_distances(rows, (0, 0))][1:]
    taken = rng.sample(cells, round(share * len(cells)))
    goals = {c: rng.choice([coins.NOWHERE, c, rng.choice(cells)]) for c in taken}
    world = position(rows, {**goals, **dict.fromkeys(taken[:couriers], coins.BASE)})
    for _ in range(30):
        walkers = [unit for unit in world.farmers if unit.errand.steps]
        if not walkers:
            break
        leader = min(walkers, key=lambda unit: (unit.errand.goal != coins.BASE, unit.errand.steps))
        errand, steps = leader.errand, leader.errand.steps
        was_held_up, has_room = world.is_held_up, has_room_ahead(world, leader)
        play_round(world)
        if not was_held_up:
            assert errand.steps <= steps
        elif has_room:
            assert errand.steps < steps


@pytest.mark.parametrize(
    ("picture", "most"),
    [
        ("oH.. .H.. .H.. .H..", 7),
        ("o### H### HH.. HH..", 65),
        ("o#### o#### H#### H.... .....", 40),
        ("w#### w#### H#### H.... ....x", 20),
        ("oooH. ####. ..... ##### #####", None),
        ("ooH.. ##.#. ##.#. ##### #####", 20),
    ],
    ids=["open", "one gate", "dead end", "working blockers", "bare corridor", "fork"],
)
def test_bags_get_home_wherever_there_is_room_to_pass(picture, most):
    count = rounds_to_bank(picture)
    assert count is None if most is None else count <= most


def test_a_file_of_couriers_banks_a_bag_every_round():
    assert rounds_to_bank("...... H..... H..... H..... H..... H.....") == 5


@pytest.mark.parametrize("kind", STRUCTURED)
@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(8, 16))
def test_the_first_game_never_jams(kind, seed, side):
    (rows,) = structured(seed, kind, side=side)
    assert not played(rows).left


@pytest.mark.parametrize(
    ("kind", "seed", "side"),
    [("islands", 520442, 11), ("huge-mine", 370948, 12), ("islands", 648451, 8)],
    ids=["farmers fill the gates", "a farmer idles on the base", "a tank idles in the gate"],
)
def test_a_recruit_that_the_game_needs_gets_out(kind, seed, side):
    assert not played(structured(seed, kind, side=side)[0]).left


@pytest.mark.parametrize(("kind", "index"), [("walls", 20), ("comb", 34)])
def test_working_farmers_do_not_block_each_other_for_ever(kind, index):
    assert not played(generated(1, kind, maps=40, side=10)[index], deadline=300).left


def test_only_traffic_moves_a_unit(monkeypatch):
    move_all = coins.Traffic.move_all

    def checked(world, enlist):
        assert world.plan[-1:] in ([], ["="])
        move_all(world, enlist)

    monkeypatch.setattr(coins.Traffic, "move_all", checked)
    assert not played(generated(1, "contest", subtask=8, maps=1)[0]).left
