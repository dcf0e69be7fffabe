from contextlib import suppress
from random import Random

import pytest

from checkers import check, generate, validate
from checkers.coins.inputs import parse
from checkers.coins.rules import World
from checkers.core.basics import WrongAnswer
from tests.games import text

MAP = "1 9/2/0 16/-8 -1"
FETCH = "R FARMER/M 0 0 0 1/=/=/M 0 1 0 0/=/==="
TWO = "R FARMER/M 0 0 0 1/R TANK"


@pytest.mark.parametrize(
    "task, answer, cost",
    [
        (MAP, FETCH, 4),
        ("1 4/2/0 16/-8 -1", FETCH, 4),
        ("1/200", "===", 1),
        ("1 1/2/0 0/-5 0", "===", 1),
        ("2 3/2/0 16/-8 -1/1/0", FETCH + "/===", 5),  # the limit is on the total
        ("1 9/2/0 -1/-1 -1", "R TANK/M 0 0 0 1/R TANK/=/M 0 1 1 1/M 0 0 0 1/===", 2),
        (
            "1 99/2/0 100/0 0",
            TWO + "/M 0 0 1 0" + "/=" * 10 + "/M 0 1 0 0/=/M 0 0 0 1/R TANK/===",
            12,
        ),
    ],
    ids=range(7),
)
def test_right_answers(task, answer, cost):
    report = check("coins", text(task), text(answer))
    assert (report.verdict, report.cost) == ("AC", cost)


@pytest.mark.parametrize(
    "answer, verdict, message",
    [
        ("R TANK/R FARMER", "WA", "line 2, map 1, round 1: cannot recruit: the base is occupied"),
        (TWO + "/M 0 0 1 0/R TANK", "WA", "the base has 0 of 100 coins"),
        ("=/M 0 0 0 1", "WA", "line 2, map 1, round 2: there is no unit on (0,0)"),
        ("R TANK/M 0 0 -1 0", "WA", "(-1,0) is off the map"),
        ("R TANK/M 0 2 0 1", "WA", "(0,2) is off the map"),
        ("R TANK/M 0 0 1 1", "WA", "not a neighbour"),
        ("R TANK/M 0 0 0 0", "WA", "not a neighbour"),
        ("R TANK/M 0 0 0 1/M 0 1 1 1", "WA", "already moved"),
        (TWO + "/=/M 0 0 0 1/M 0 1 0 0", "WA", "(0,1) is occupied"),
        ("R FARMER/M 0 0 1 0", "WA", "a farmer cannot enter (1,0)"),
        ("R TANK/M 0 0 0 1/=/=/===", "WA", "16 coins left on the map"),
        ("R FARMER/M 0 0 0 1/=/===", "WA", "6 coins left on the map, the first at (0,1)"),
        ("R FARMER/M 0 0 0 1/=/=/===", "WA", "16 coins left in backpacks"),
        ("R FARMER/M 0 0 0 1/=/=/M 0 1 0 0/===", "WA", "only a final '=' is missing"),
        ("=/" * 6 + FETCH, "WA", "line 13, map 1, round 10: the limit T*k = 9 is passed"),
        ("", "PE", "the answer is empty"),
        ("R FARMER/=", "PE", "ends before this map's '==='"),
        (FETCH + "/=", "PE", "line 8, map 1, round 4: unexpected '=' after the last map"),
        ("R farmer", "PE", "'R farmer' is not"),
        ("==", "PE", "'==' is not"),
        ("R TANK/M 0 0 1", "PE", "expected 'M r1 c1 r2 c2'"),
        ("R TANK/M 0 0 1 x", "PE", "'x' is not a whole number"),
    ],
    ids=range(22),
)
def test_each_broken_rule(answer, verdict, message):
    report = check("coins", text(MAP), text(answer))
    assert report.verdict == verdict
    assert message in report.message


def test_a_slow_but_legal_plan_still_has_a_cost():
    report = check("coins", text(MAP), text("=/" * 20 + FETCH))
    assert (report.verdict, report.cost) == ("WA", 24)


def test_each_maps_rounds_are_given_and_the_slowest_are_named():
    answer = text("===/=/=/===/=/===/===")
    assert check("coins", text("1/1/1/1/2"), answer).message == "7 rounds, limit 8; by map: 1 3 2 1"
    slow = check("coins", text("1/1/1/1/1"), answer).message
    assert slow.endswith("the slowest: map 2 takes 3, map 3 takes 2, map 1 takes 1")


def test_the_command_limit(monkeypatch):
    monkeypatch.setattr("checkers.coins.rules.MAX_COMMANDS", 7)
    assert check("coins", text(MAP), text(FETCH))
    assert "line 8, map 1, round 5: the answer has over 7" in str(
        check("coins", text(MAP), text("=/" + FETCH))
    )


@pytest.mark.parametrize("seed", range(20))
def test_deferred_work_equals_work_at_every_round(seed):
    rng = Random(seed)
    grid = parse(generate("coins", seed, "random", maps=1, side=3, stones=0.4)).maps[0]
    world, amounts, earned = World(grid), [list(row) for row in grid], 0
    world.recruit("TANK" if seed % 2 else "FARMER")
    for _ in range(150):
        with suppress(WrongAnswer):
            world.recruit(rng.choice(["FARMER", "TANK"]))
        for r, c in list(world.units):
            with suppress(WrongAnswer):
                world.move((r, c), (r + rng.randint(-1, 1), c + rng.randint(-1, 1)))
        world.end_round()
        for (r, c), unit in world.units.items():
            if unit.kind == "FARMER":
                assert amounts[r][c] >= 0
                earned += min(10, amounts[r][c])
                amounts[r][c] = max(0, amounts[r][c] - 10)
            elif amounts[r][c] < 0:
                amounts[r][c] = min(0, amounts[r][c] + 10)
    world.catch_up()
    assert world.grid == amounts
    assert world.bank + sum(100 + unit.load for unit in world.units.values()) == 200 + earned


def test_the_short_layout_is_the_same_task():
    assert parse(text("2/16 +8/-1 1 2/1 2 3 9")) == parse(text("3 9/2/0 16/-8 -1/1/0/2/0 1/2 3"))


@pytest.mark.parametrize(
    "task, message",
    [
        ("", "empty"),
        ("1 2 3", "line 1: expected 'T k'"),
        ("1001 9", "T is 1001"),
        ("1 0/1/0", "k is 0"),
        ("1 9/65", "line 2: n is 65"),
        ("1 9/2/1 1/1 1", "line 3: the base must be 0"),
        ("1 9/2/0 1/1 -100001", "line 4: an amount is -100001"),
        ("1 9/2/0 1 1/1", "line 3: expected row 0 of map 1"),
        ("2 9/1/0", "ends before the size n of map 2"),
        ("1 9/1/0/1", "line 4: unexpected"),
        ("2/0 1/1 1/9", "line 2: .* 'T k' line"),
        ("1/2/0 1/1 1", "'T k' line"),
        ("2/1 1 1", "ends early"),
        ("7", "found one number"),
        ("1/+9", "k must be"),
        ("2/1 1 --1/9", "line 2: '--1' is not"),
        ("2/1 1/100001/9", "line 3: an amount"),
        ("1/" * 1001 + "9", "the number of maps is 1001"),
    ],
    ids=range(18),
)
def test_bad_input(task, message):
    with pytest.raises(ValueError, match=message):
        check("coins", text(task), "===")


@pytest.mark.parametrize(
    "task, message",
    [
        (generate("coins", 0, maps=11, side=1), "T is 11"),
        (generate("coins", 0, maps=1, side=21), "n is 21"),
        (text("1 9/2/0 0/1 1"), r"\(0,1\) holds 0"),
        (text("1 9/2/0 1/-1024 1"), "holds -1024"),
        (text("1 9/2/0 1/1 3"), "holds 3"),
    ],
    ids=range(5),
)
def test_only_the_validator_holds_to_the_contests_limits(task, message):
    check("coins", task, "===")
    with pytest.raises(ValueError, match=message):
        validate("coins", task)


@pytest.mark.parametrize(
    "subtask, p, k", [(1, 0, 9000), (5, 0, 370), (6, 0.3, 1000), (10, 0.7, 750)]
)
def test_the_contests_distribution(subtask, p, k):
    task = parse(generate("coins", 1, subtask=subtask))
    cells = [amount for grid in task.maps for row in grid for amount in row if amount]
    assert (task.k, len(cells)) == (k, 10 * 399)
    assert sum(amount < 0 for amount in cells) / len(cells) == pytest.approx(p, abs=0.03)
    for x in range(10):
        assert list(map(abs, cells)).count(2**x) == pytest.approx(399, rel=0.2)
