"""Traffic's invariant, on positions that are set up by hand or drawn at random."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import coins
from tests.solvers.coins.maps import HAND_MADE, drawn, generated, plain_distances


def position(rows, couriers, idle):
    """A harvest with these cells taken by farmers, in which nothing is left to mine."""
    grid = coins.Grid(len(rows))
    world = coins.Traffic(grid, [[min(amount, 0) for amount in row] for row in rows], seed=0)
    for c in [*couriers, *idle]:
        world.at[c] = unit = coins.Unit(is_tank=False)
        world.farmers.append(unit)
        world.vacant ^= 1 << c
        unit.cell = c
        if c in couriers:
            unit.bag = 1
            world.left += 1
            world.send_home(unit)
    return world


def rounds_to_bank(picture):
    """H is a courier, and o an idle farmer. None if the bags are not home in 200 rounds."""
    couriers, idle = ([c for c, mark in enumerate(picture) if mark == wanted] for wanted in "Ho")
    world = position(drawn(picture), couriers, idle)
    for count in range(1, 200):
        world.move_all(is_stalled=False)
        world.end_rounds(1)
        if not world.left:
            return count
    return None


@given(st.sampled_from(HAND_MADE), st.integers(0, 999), st.integers(3, 12), st.floats(0, 1))
def test_an_idle_farmer_makes_way_for_the_leader_if_there_is_a_cell_off_the_lane(
    kind, seed, side, share
):
    (rows,) = generated(seed, kind, maps=1, side=side)
    cells = [r * (side + 1) + c for r, c in plain_distances(rows, (0, 0))][1:]  # all but the base
    taken = Random(seed).sample(cells, round(share * len(cells)))
    world = position(rows, couriers=taken[:3], idle=taken[3:])
    grid = world.grid
    for _ in range(40):
        couriers = [unit for unit in world.farmers if unit.errand.role == coins.HOME]
        if not couriers:
            break
        leader = min(couriers, key=lambda unit: unit.errand.steps)
        errand, start = leader.errand, leader.cell
        lane = grid.mask(world.lane(start, errand.layers[: errand.steps]))
        spots = grid.mask(cells) & world.vacant & ~lane
        blockers = {c: world.at.get(c) for c in coins.cells_of(world.ways(leader))}
        is_blocked = all(unit and unit.errand.role == coins.IDLE for unit in blockers.values())
        barred = [0, 1 << start, grid.mask(unit.cell for unit in couriers)]
        world.move_all(is_stalled=False)
        if is_blocked and spots:
            nearer = [
                steps_to(grid, spots, unit.cell, room) < steps_to(grid, spots, c, room)
                for c, unit in blockers.items()
                for room in (world.clear & ~mask for mask in barred)
            ]
            assert any(nearer)
        world.end_rounds(1)


def steps_to(grid, spots, c, room):
    layers = enumerate(grid.spread(spots, room | 1 << c))
    return next((steps for steps, layer in layers if layer >> c & 1), len(grid.bit))


@pytest.mark.parametrize(
    ("picture", "most"),
    [
        ("oH.. .H.. .H.. .H..", 7),
        ("o### H### HH.. HH..", 30),
        ("o#### o#### H#### H.... .....", 40),
        ("oooH. ####. ..... ##### #####", None),
        ("ooH.. ##.#. ##.#. ##### #####", 20),
    ],
    ids=["open", "one gate", "dead end", "bare corridor", "fork"],
)
def test_bags_get_home_wherever_there_is_room_to_pass(picture, most):
    count = rounds_to_bank(picture)
    assert count is None if most is None else count <= most


def test_a_file_of_couriers_banks_a_bag_every_round():
    assert rounds_to_bank("...... H..... H..... H..... H..... H.....") == 5


def test_in_a_stall_only_the_first_unit_has_a_turn():
    world = position(drawn(".... .... .... ...."), couriers=[3, 10], idle=[])
    world.move_all(is_stalled=True)
    assert world.plan == ["M 2 0 1 0"]
