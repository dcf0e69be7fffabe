"""The shrinker, on classic mistakes."""

import shlex
import sys
from pathlib import Path

from checkers import check, generate, validate
from checkers.judging.building import Program
from checkers.judging.limits import Limits
from checkers.judging.stress import inputs, shrink
from checkers.judging.trial import Trial
from checkers.registry import game_named
from tests.checking.helpers import wrong_solver
from tests.games import text


def shrunk(problem, solver, data):
    """The parsed input that a large failing one shrinks to, and the last message."""
    game = game_named(problem)
    trial = Trial(
        game, "wrong", Program(solver, ()), Limits(60, 1024), streams=True, keep_under="unused"
    )
    first = trial.run(data.encode())
    assert first.verdict == "WA"
    *_, (smallest, result) = shrink(trial, game.read(data), first.verdict)
    validate(problem, smallest)
    return game.read(smallest.decode()), result.message


def test_a_parity_rule_that_is_wrong_on_even_widths():
    data = generate("fifteen", 0, rows=7, columns=8)
    board, _ = shrunk("fifteen", wrong_solver("odd_width_parity"), data)
    assert board == (2, 2, (1, 0, 3, 2))


def test_two_units_swapping_places():
    data = generate("coins", 1, "random", maps=3, side=8, stones=0.3)
    task, message = shrunk("coins", wrong_solver("swapping_units"), data)
    ((base, *cells),) = [sum(grid, ()) for grid in task.maps]
    assert (base, sorted(cells)) == (0, [-1, -1, 1])
    assert "occupied by another unit" in message


def test_a_puzznic_solver_that_only_passes():
    board, _ = shrunk("puzznic", [sys.executable, "-c", "print('-')"], generate("puzznic", 1))
    assert sum(map(str.isdigit, "".join(board))) <= 4
    assert len(board) * len(board[0]) <= 20


def test_stress_finds_and_saves_a_failure(call):
    solver = shlex.join(wrong_solver("swapping_units"))
    status, out, _ = call("stress", "coins", "--solver", solver, "--runs", 20)
    data, answer = (Path(f"failures/coins-1/stress.{end}").read_text() for end in ("in", "out"))
    assert status == 1
    assert data in out and "-m checkers replay coins" in out
    assert data.splitlines()[1:2] == ["2"]
    assert "occupied" in check("coins", data, answer).message


def test_stress_passes_a_right_solver(call):
    status, out, _ = call("stress", "puzznic", "--runs", 3, "--time-limit", 60)
    assert (status, out) == (0, text("no failure on 3 different inputs (seed 0)"))


def test_a_terminal_shows_progress_and_wipes_it(call, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = call("stress", "fifteen", "--runs", 1, "--solver", "true")[1]
    shown, wiped, result, *_ = filter(None, out.split("\r"))
    assert (shown.strip(), wiped.strip(), result[:13]) == ("input 1 of 1", "", "PE on input 1")


def test_no_standard_error_is_left_from_a_larger_input(call):
    solver = "sh -c 'read n m; [ $n$m = 11 ] || echo large >&2; exit 1'"
    out = call("stress", "fifteen", "--runs", 1, "--streams", "--solver", solver)[1]
    assert "\n1 1\n0\n" in out and "stderr" not in out
    assert not Path("failures/fifteen-1/stress.err").exists()


def test_inputs_grow_from_the_smallest_to_the_largest():
    game = game_named("fifteen")
    sides = [max(board[:2]) for board in inputs(game, 0, 200)][len(game.stress.probes()) :]
    assert sides == sorted(sides)
    assert set(sides) == set(range(1, 21))
