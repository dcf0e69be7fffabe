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
        world.send(unit, goal)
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
        for c in coins.cells_of(world.near[leader.cell] & errand.layers[-1])
    ]
    return all(coins.area(pocket & world.vacant) >= len(errand.layers) for pocket in pockets)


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
        walkers = [unit for unit in world.farmers if unit.errand.layers]
        if not walkers or world.delays > coins.PATIENCE * len(rows):
            break
        leader = min(walkers, key=lambda u: (u.errand.goal != coins.BASE, len(u.errand.layers)))
        errand, steps = leader.errand, len(leader.errand.layers)
        was_held_up, has_room = world.delays > 0, has_room_ahead(world, leader)
        play_round(world)
        if not was_held_up:
            assert len(errand.layers) <= steps
        elif has_room:
            assert len(errand.layers) < steps


@settings(max_examples=300)
@given(st.sampled_from(["maze"] * 9 + STRUCTURED), st.integers(0, 10**6), st.integers(0, 5))
def test_every_bag_gets_home_if_there_is_a_spot_for_each_other_farmer(kind, seed, spare):
    """From any position, with no tanks, however the others keep walking back to their goals."""
    (rows,), rng = structured(seed, kind, side=8), Random(seed)
    distances = plain_distances(rows, (0, 0))
    spots = len(distances) - max(distances.values()) - 1
    cells = [r * (len(rows) + 1) + c for r, c in distances][1:]
    taken = rng.sample(cells, min(max(1, spots + 1 - spare), len(cells), 16))
    goals = {c: rng.choice([coins.NOWHERE, coins.BASE, c, rng.choice(cells)]) for c in taken}
    world = position(rows, goals)
    for unit in world.farmers:  # with a bag, a busy farmer can take over a courier's errand
        if unit.errand.goal > coins.BASE:
            unit.bag = rng.randrange(2)
            world.left += unit.bag
    while any(unit.errand.goal == coins.BASE for unit in world.farmers):
        left, deadline = world.left, world.now + 2 * len(world.coins) * len(world.farmers)
        while world.left == left:
            assert world.now < deadline
            play_round(world)


def test_a_courier_passes_a_busy_farmer_with_a_bag_by_trading():
    world = position(drawn("..... ##### ##### ##### #####"), {2: 4, 3: coins.BASE})
    world.at[2].bag = 5
    for _ in range(3):
        play_round(world)
    assert (world.money, world.at[4].bag) == (coins.START_COINS + 5, 1)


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
@given(st.integers(0, 10**6), st.integers(8, 16), st.sampled_from([512, 5000, 100_000]))
def test_the_first_game_never_jams(kind, seed, side, heavy):
    (rows,) = structured(seed, kind, side=side, heavy=heavy)
    assert not played(rows).left


@pytest.mark.parametrize(
    ("kind", "seed", "side", "heavy"),
    [
        ("maze", 429394, 10, 100_000),
        ("maze", 625915, 12, 100_000),
        ("maze", 180046, 9, 100_000),
        ("maze", 837821, 8, 5000),
    ],
)
def test_couriers_in_two_branches_of_a_fork_take_turns(kind, seed, side, heavy):
    assert not played(structured(seed, kind, side=side, heavy=heavy)[0]).left


@pytest.mark.parametrize(("kind", "seed"), [("snake", 121463), ("spiral", 134136)])
def test_a_courier_uses_a_hole_that_was_dug_after_he_set_out(kind, seed):
    assert not played(structured(seed, kind, side=9, heavy=5000)[0]).left


def test_idle_tanks_do_not_take_up_the_spots():
    wall = -100_000
    rows = [
        [0, 4, wall, 64, 2, 16, wall, 1],
        [128, wall, wall, wall, 128, wall, wall, wall],
        *[[wall] * 8] * 3,
        [wall, wall, wall, wall, 1, wall, wall, wall],
        [wall, wall, wall, wall, 256, 256, wall, 128],
        [wall, wall, wall, wall, 4, 32, 512, 8],
    ]
    assert not played(rows).left


def test_two_farmers_do_not_empty_a_closet_before_the_first_tank_is_bought():
    assert not played(drawn(".$## $### ###$ ##$$", wall=-2000, mine=512)).left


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
