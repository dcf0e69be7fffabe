import pytest
from hypothesis import given, settings

import checkers
import coins
from checkers.strategies import inputs
from tests.reference.coins_bound import lower_bound
from tests.solvers.coins.maps import any_map, generated, rounds, text_of

ODD_KINDS = ["tiny", "stony", "buried-coin", "corridors", "checkerboard", "poor"]


def plan(rows, effort=1, k=10**9):
    return coins.solve(([rows], k), effort=effort)[0]


def safe(rows):
    has_coins = max(map(max, rows)) > 0
    return [*coins.safe_plan(coins.Grid(len(rows)), rows), "==="] if has_coins else ["==="]


def is_won_at_first_try(rows, deadline):
    return coins.play(coins.World(coins.Grid(len(rows)), rows), 0, deadline)


@given(inputs("coins"))
def test_any_generated_input_is_accepted(text):
    report = checkers.check("coins", text, coins.render(coins.solve(coins.parse(text))))
    assert report.ok, report


@settings(max_examples=150)
@given(any_map())
def test_a_plan_lies_between_the_bound_and_the_safe_plan(rows):
    assert lower_bound(rows) <= rounds(rows, plan(rows)) <= rounds(rows, safe(rows))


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
def test_cramped_maps_where_the_safe_plan_is_hard_to_beat(rows, most):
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
def test_odd_maps_are_quicker_than_the_safe_plan(kind):
    maps = [rows for rows in generated(1, kind, maps=4) if max(map(max, rows)) > 0]
    assert sum(map(rounds, maps, map(plan, maps))) < sum(map(rounds, maps, map(safe, maps)))


def test_the_largest_map():
    (rows,) = generated(1, "random", maps=1, side=64, stones=0.4)
    assert rounds(rows, plan(rows)) < 900


def test_the_largest_amounts():
    rows = [[0, -100_000, 100_000], [-100_000, -100_000, 100_000], [100_000, 100_000, 1]]
    assert rounds(rows, plan(rows)) < 60_000


def test_a_map_on_which_every_game_jams_gets_the_safe_plan():
    rows = [[0, -16, -8], [128, 2, 256], [-512, 1, 256]]
    assert not is_won_at_first_try(rows, deadline=10_000)
    assert rounds(rows, plan(rows)) == rounds(rows, safe(rows))


def test_more_effort_is_never_longer_and_sometimes_shorter():
    maps = generated(3, "contest", maps=2)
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


def walled_in(n):
    """A coin on every other cell, and the heaviest stones between them."""
    return [[-100_000 if (r + c) % 2 else min(1, r + c) for c in range(n)] for r in range(n)]


@pytest.mark.parametrize(("n", "count"), [(32, 1), (2, 250)], ids=["one map", "many maps"])
def test_too_many_commands_is_status_1(tmp_path, capsys, n, count):
    (tmp_path / "in").write_text(text_of(*[walled_in(n)] * count))
    assert coins.main([str(tmp_path / "in")]) == 1
    message = "coins: gave up: the plan is over the limit of 2,000,000 commands\n"
    assert capsys.readouterr() == ("", message)


def test_two_farmers_do_not_seal_the_base_before_there_is_a_tank():
    rows = [[0, 512, -4, 1], [512, -2, 1, 1], [-1, 1, 64, 1], [1, 1, 1, 1]]
    assert is_won_at_first_try(rows, deadline=200)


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
