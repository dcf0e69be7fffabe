from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import checkers
import coins
from tests.reference.coins_bound import lower_bound
from tests.solvers.coins.maps import any_map, drawn, generated, played, rounds, text_of
from tests.solvers.coins.shapes import STRUCTURED, structured

ODD_KINDS = ["tiny", "stony", "buried-coin", "corridors", "checkerboard", "poor"]
LONE = coins.STYLES[-1]


def case(name):
    return coins.parse((Path(__file__).parent / "cases" / f"{name}.in").read_text())[0]


def plan(rows, effort=1, k=10**9):
    return coins.solve(([rows], k), effort=effort)[0]


def lone_plan(rows):
    return [*played(rows, style=LONE).plan, "==="]


def is_won_at_first_try(rows, deadline):
    return not played(rows, deadline).left


@pytest.fixture
def games(monkeypatch):
    """The worlds of all games played."""
    worlds, play = [], coins.play
    monkeypatch.setattr(coins, "play", lambda *given: worlds.append(play(*given)) or worlds[-1])
    return worlds


@given(any_map())
def test_a_plan_is_no_shorter_than_the_bound(rows):
    assert lower_bound(rows) <= rounds(rows, plan(rows))


@settings(max_examples=150)
@given(any_map(), st.sampled_from(coins.STYLES), st.integers(0, 9))
def test_a_won_game_is_accepted_in_every_style(rows, style, seed):
    world = played(rows, style=style, seed=seed)
    assert not world.left or style != LONE
    if not world.left:
        assert rounds(rows, [*world.plan, "==="]) == world.now


@given(st.sampled_from(STRUCTURED), st.integers(0, 99), st.integers(6, 12), st.integers(1, 2000))
@example("snake", 0, 20, 100_000)
def test_a_lone_farmer_never_jams(kind, seed, side, heavy):
    (rows,) = structured(seed, kind, side=side, heavy=heavy)
    assert rounds(rows, lone_plan(rows)) >= lower_bound(rows)


@pytest.mark.parametrize(
    ("name", "most"),
    [("row1-stones512", 290), ("comb20", 290), ("random6-jam", 125), ("gate15", 300)],
)
def test_walls_near_the_base_cost_few_rounds(name, most):
    (rows,) = case(name)
    assert rounds(rows, plan(rows)) <= most


@pytest.mark.parametrize(
    ("name", "most"),
    [("neck", 650), ("diag", 700), ("maze", 520), ("full", 500), ("one-column", 240)],
)
def test_the_first_game_is_good_on_structured_maps(name, most):
    assert is_won_at_first_try(case(name)[0], deadline=most)


def moves(worlds):
    return sum(len(world.plan) - world.now for world in worlds)


@pytest.mark.parametrize("kind", STRUCTURED)
def test_replays_stop_when_the_pool_is_spent(kind, games):
    maps = structured(1, kind, maps=3)
    plans = coins.solve((maps, 10**9))
    assert max(map(rounds, maps, plans)) < 1200
    assert len(games) == len(maps) or moves(games[:-1]) < coins.POOL


def test_maps_that_use_up_the_pool_get_one_game_each_and_effort_multiplies_that(games):
    task = generated(1, "random", maps=60, side=14), 10**9
    coins.solve(task)
    assert len(games) == 60
    default = moves(games)
    games.clear()
    coins.solve(task, effort=3)
    assert 2.5 * default < moves(games) < 3.5 * default


def test_many_small_maps_get_a_few_games_each(games):
    coins.solve((generated(1, "random", maps=200, side=6), 10**9))
    assert 2 * 200 < len(games) < 4 * 200


def test_a_tiny_map_gets_few_games(games):
    plan([[0, 30], [-4, 8]])
    assert 1 < len(games) <= 2 * len(coins.STYLES)


def test_more_effort_plays_the_same_games_first(games):
    task = generated(1, "tiny", maps=4), 10**9
    coins.solve(task)
    first = [world.plan for world in games]
    games.clear()
    coins.solve(task, effort=2)
    assert len(games) > len(first)
    assert [world.plan for world in games[: len(first)]] == first


def test_a_replay_never_takes_the_plans_over_the_command_limit(monkeypatch):
    task = generated(1, "random", maps=6, side=6), 10**9
    limit = sum(len(played(rows).plan) + 1 for rows in task[0])
    monkeypatch.setattr(coins, "MAX_COMMANDS", limit)
    assert sum(map(len, coins.solve(task, effort=5))) <= limit


def test_a_fleet_leaves_room_to_move_however_rich_the_map():
    rows = [[100_000 if r + c else 0 for c in range(10)] for r in range(10)]
    assert len(played(rows, deadline=300).farmers) == round(100 / coins.ELBOW)


def test_contest_maps_take_about_one_game_each(games):
    coins.solve(coins.parse(checkers.generate("coins", 1, "contest", subtask=9)))
    assert len(games) <= 12


def test_a_ring_can_take_more_farmers_than_it_has_spots():
    rows = [[0, 512], [512, 512]]
    assert rounds(rows, plan(rows)) < 70


def test_a_poor_map_may_spend_its_money_on_two_farmers_and_no_yard():
    rows = drawn(".#$$$$$$" + " $$$$$$$$" * 7, wall=-200, mine=1)
    assert "R TANK" not in plan(rows)


def test_a_wait_for_room_passes_at_once(monkeypatch):
    lulls, lull = [], coins.lull
    monkeypatch.setattr(coins, "lull", lambda world: lulls.append(lull(world)) or lulls[-1])
    world = played([[0, -100_000, -100_000], [1, -100_000, 1], [512, -100_000, 1]])
    assert not world.left
    assert len(lulls) < 300 < world.now


def test_a_bare_corridor_gets_a_lone_farmer():
    world = played(drawn(".$$$$ ####$ $$$$$ $#### $$$$$"))
    assert (world.left, len(world.farmers)) == (0, 1)


def test_a_jam_ends_a_game_soon_and_one_farmer_is_the_last_resort(games, monkeypatch):
    monkeypatch.setattr(coins, "size_fleet", lambda _, style: (1 if style == LONE else 3, 0))
    rows = drawn(".$$$$ ####$ $$$$$ $#### $$$$$")
    record = coins.Record(rows)
    while not record.plan:
        record.play_next(coins.MAX_COMMANDS)
    assert [len(world.farmers) for world in games] == [3] * (len(coins.STYLES) - 1) + [1]
    assert all(world.now < 700 for world in games)
    assert rounds(rows, record.plan) == record.rounds


@pytest.mark.parametrize("seed", [330, 335])
def test_the_first_game_gets_round_walls_that_it_cannot_dig(seed):
    (rows,) = generated(seed, "walls", maps=1, side=10, heavy=100_000)
    assert is_won_at_first_try(rows, deadline=500)


def test_a_game_that_waits_for_a_wall_to_fall_leaves_budget_for_smaller_fleets():
    rows = [
        [0, -100000, 512, -100000],
        [256, -100000, 2, -100000],
        [-2, 16, 8, -100000],
        [-100000, -100000, -100000, -100000],
    ]
    assert rounds(rows, plan(rows)) < 120


def test_a_large_fleet_gets_a_yard_although_no_mine_needs_a_road():
    def is_wall(r, c):
        return r % 2 and (c + r - 1) % 5

    rows = [[-512 if is_wall(r, c) else 512 for c in range(20)] for r in range(20)]
    rows[0][0] = 0
    assert is_won_at_first_try(rows, deadline=450)


def test_no_gate_is_dug_through_stones_that_outlast_the_game():
    rows = drawn(".#$$ $$$$ $$$$ $$$$")
    assert not played(rows).tanks


@pytest.mark.parametrize(
    ("rows", "most"),
    [
        ([[0, -16], [-4, 512]], 59),
        (
            [
                [0, -2, 2, -1, -16],
                [-256, -128, -1, -2, -512],
                [-512, -1, 4, -512, 32],
                [-128, -32, 32, -16, -8],
                [-16, -1, -2, -128, -8],
            ],
            39,
        ),
    ],
)
def test_cramped_maps_where_one_farmer_is_hard_to_beat(rows, most):
    assert rounds(rows, plan(rows)) <= most


@pytest.mark.parametrize(
    ("rows", "fewest"),
    [
        ([[0]], 1),
        ([[0, -5], [-5, -5]], 1),
        ([[0, 10], [0, 0]], 3),
        ([[0, 30], [0, 0]], 5),
        ([[0, -20], [-20, 1]], 7),
    ],
)
def test_the_bound_and_the_plan_meet_on_simple_maps(rows, fewest):
    assert lower_bound(rows) == rounds(rows, plan(rows)) == fewest


@pytest.mark.parametrize("subtask", range(1, 11))
def test_contest_files_pass_with_a_wide_margin(subtask):
    maps = generated(subtask, "contest", subtask=subtask)
    costs = [rounds(rows, plan(rows)) for rows in maps]
    assert lower_bound(maps[0]) < costs[0]
    assert sum(costs) / len(costs) < (240 if subtask <= 5 else 265)


@pytest.mark.parametrize("kind", ODD_KINDS)
def test_odd_maps_are_as_quick_as_with_a_lone_farmer(kind):
    maps = [rows for rows in generated(1, kind, maps=2) if max(map(max, rows)) > 0]
    assert sum(map(rounds, maps, map(plan, maps))) <= sum(map(rounds, maps, map(lone_plan, maps)))


def test_the_largest_map():
    (rows,) = case("random64")
    assert rounds(rows, plan(rows)) < 704


def test_the_largest_amounts():
    rows = [[0, -100_000, 100_000], [-100_000, -100_000, 100_000], [100_000, 100_000, 1]]
    assert rounds(rows, plan(rows)) < 60_000


def test_more_effort_is_never_longer_and_sometimes_shorter():
    maps = generated(3, "contest", maps=3, side=10)
    costs = [[rounds(rows, plan(rows, effort)) for effort in (1, 3, 8)] for rows in maps]
    assert all(cost == sorted(cost, reverse=True) for cost in costs)
    assert any(cost[-1] < cost[0] for cost in costs)


def test_a_tight_limit_makes_it_try_harder():
    (rows,) = generated(3, "contest", maps=1)
    k = rounds(rows, plan(rows)) - 1
    assert rounds(rows, plan(rows, k=k)) <= k


def test_a_missed_limit_is_no_answer_and_names_the_least_k(tmp_path, capsys):
    rows = [[0, 30], [0, 0]]
    with pytest.raises(coins.GaveUp, match="k = 5$"):
        plan(rows, k=4)
    assert rounds(rows, plan(rows, k=5)) == 5
    (tmp_path / "in").write_text(text_of(rows, k=3))
    assert coins.main([str(tmp_path / "in")]) == 1
    message = "coins: gave up: the plan is over T * k rounds; it needs k = 5\n"
    assert capsys.readouterr() == ("", message)


def walled_in(n, gap):
    """Single coins `gap` cells apart, and the heaviest stones between them."""
    return [[-100_000 if r % gap or c % gap else min(1, r + c) for c in range(n)] for r in range(n)]


@pytest.mark.parametrize(("n", "gap", "count"), [(57, 8, 1), (3, 2, 250)], ids=["one map", "many"])
def test_too_many_commands_is_status_1(tmp_path, capsys, n, gap, count):
    (tmp_path / "in").write_text(text_of(*[walled_in(n, gap)] * count))
    assert coins.main([str(tmp_path / "in")]) == 1
    message = "coins: gave up: the plan is over the limit of 2,000,000 commands\n"
    assert capsys.readouterr() == ("", message)


def test_two_farmers_who_seal_the_base_are_not_the_last_word():
    rows = [[0, 512, -4, 1], [512, -2, 1, 1], [-1, 1, 64, 1], [1, 1, 1, 1]]
    assert rounds(rows, plan(rows)) < 80


@pytest.mark.parametrize(
    ("subtask", "seed", "index"), [(6, 50622, 4), (7, 50712, 4), (7, 50731, 8), (8, 208036, 9)]
)
def test_rings_and_crowds_round_the_base_dissolve(subtask, seed, index):
    rows = generated(seed, "contest", subtask=subtask)[index]
    assert is_won_at_first_try(rows, deadline=330)


@pytest.mark.parametrize(("seed", "index"), [(1004, 4), (1012, 9)])
def test_a_tank_goes_round_a_farmer_who_waits_in_a_dead_end(seed, index):
    assert is_won_at_first_try(generated(seed, "contest", subtask=10)[index], deadline=330)


def test_idle_farmers_let_a_courier_in_and_the_first_tank_out():
    assert is_won_at_first_try(generated(919, "contest", subtask=9)[6], deadline=400)


def test_a_leftover_coin_goes_to_the_farmer_beside_it():
    rows = [[0, 64, -1], [64, -1, -1], [1, -1, -1]]
    assert rounds(rows, plan(rows)) <= 11


def test_idle_farmers_leave_the_gates_free():
    rows = [[0, 2, 2], [128, -64, 16], [8, 512, 64]]
    assert is_won_at_first_try(rows, deadline=200)


def test_help_explains_the_notation(capsys):
    assert coins.main(["--help"]) == 0
    text = capsys.readouterr().out
    assert all(command in text for command in ["R FARMER", "R TANK", "M r1 c1 r2 c2", "==="])
