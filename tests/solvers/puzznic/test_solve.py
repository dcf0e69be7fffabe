"""Whole answers: accepted, shortest on request, right under the late reading, or refused."""

import gc
import io
from random import Random

import pytest
from hypothesis import given, settings

import checkers
import puzznic
from checkers.puzznic import inputs as board_inputs
from checkers.puzznic import rules
from checkers.strategies import inputs
from tests.bench.harness import shared_cases
from tests.reference import puzznic_plain as plain
from tests.solvers.puzznic import mutate
from tests.solvers.puzznic.boards import board, cases, clears_late, random_board

NEEDS_A_SEARCH = board("#########/#1.....1#/###.#.###/#########")


def accepted(text, **options):
    """Solve, and check that the answer is accepted and ends as the last piece vanishes."""
    answer = puzznic.solve(puzznic.parse(text), **options)
    report = checkers.check("puzznic", text, puzznic.render(answer))
    assert report.ok, (text, report.message)
    if answer:
        assert not checkers.check("puzznic", text, puzznic.render(answer[:-1])).ok
    return answer


@settings(max_examples=20)
@given(inputs("puzznic", max_side=7))
def test_generated_boards_are_cleared(text):
    accepted(text)


def test_small_boards_agree_with_an_unpruned_search():
    rng, solvable = Random(1), 0
    for _ in range(250):
        shape = rng.choice([(2, 4), (3, 3), (3, 4), (4, 3)])
        rows = random_board(rng, *shape, rng.choice([(3,), (2, 2), (3, 2), (3, 3), (2, 2, 2)]))
        expected = plain.breadth_first(rows)
        if expected is None:
            for shortest in (False, True):
                with pytest.raises(puzznic.NoAnswer, match="unsolvable"):
                    puzznic.solve(rows, shortest=shortest)
        else:
            solvable += 1
            accepted(board_inputs.render(rows))
            assert len(accepted(board_inputs.render(rows), shortest=True)) == len(expected)
    assert 50 < solvable < 200


def test_the_samples_need_what_the_plain_search_needs():
    for case in cases("samples"):
        accepted(case.text)
        assert len(accepted(case.text, shortest=True)) == len(plain.breadth_first(board(case.text)))


def test_shortest_answers_have_the_known_lengths():
    for case in cases("easy") + cases("mid-fall") + shared_cases("puzznic-levels-small"):
        assert len(accepted(case.text, shortest=True)) == case.known, case.name


def test_default_answers_are_short_and_mostly_right_under_the_late_reading():
    table = cases("easy") + cases("mid-fall")
    answers = [accepted(case.text) for case in table]
    assert sum(clears_late(board(case.text), a) for case, a in zip(table, answers)) >= 116
    assert sum(map(len, answers)) <= 1.15 * sum(case.known for case in table)


@pytest.mark.parametrize(
    "case",
    cases("hard")[::6] + cases("adversary")[1:2] + cases("mutated")[2:4],
    ids=lambda case: case.name,
)
def test_hard_boards_are_cleared(case):
    accepted(case.text)


def test_a_board_of_the_largest_size_with_every_colour():
    rows = ["#" * 16, *["#" + "." * 14 + "#"] * 11, "#1.2.3.4.5.6.7.#", "#8.9.1.2.3.4.5.#"]
    accepted(board_inputs.render([*rows, "#6.7.8.9.1.2.12#", "#" * 16]))


@pytest.mark.parametrize("seed", range(3))
def test_large_open_rooms_are_cleared(seed):
    pieces = list("123456789" * 2 + "1122")
    Random(seed).shuffle(pieces)
    layers = [".".join(pieces[i : i + 7]) for i in (0, 7, 14)]
    inner = ["." * 14] * 11 + [layers[0] + ".", layers[1] + ".", layers[2] + pieces[21]]
    accepted(board_inputs.render(["#" * 16, *(f"#{row}#" for row in inner), "#" * 16]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#", ""),
        ("../..", ""),
        ("###/#.#/###", ""),
        ("####/#11#/####", "-\n"),
        ("###/#1#/#.#/#.#/#1#/###", "-\n-\n-\n"),
    ],
)
def test_boards_that_need_no_move(text, expected):
    for shortest in (False, True):
        assert puzznic.render(puzznic.solve(board(text), shortest=shortest)) == expected


@pytest.mark.parametrize("shortest", [False, True])
def test_running_out_of_room_is_giving_up_not_a_proof(monkeypatch, shortest):
    with pytest.raises(puzznic.NoAnswer, match=r"^the board is unsolvable$"):
        puzznic.solve(NEEDS_A_SEARCH, shortest=shortest)
    monkeypatch.setattr(puzznic, "MEMORY", 3 * puzznic.STATE_BYTES)
    with pytest.raises(puzznic.NoAnswer, match=r"^gave up"):
        puzznic.solve(NEEDS_A_SEARCH, shortest=shortest)


@pytest.mark.parametrize("shortest", [False, True])
def test_an_answer_over_the_limit_is_never_given(monkeypatch, shortest):
    rows = board("#######/#1...1#/#######")
    monkeypatch.setattr(puzznic, "MAX_ACTIONS", 3)
    assert len(puzznic.solve(rows, shortest=shortest)) == 3
    monkeypatch.setattr(puzznic, "MAX_ACTIONS", 2)
    with pytest.raises(puzznic.NoAnswer, match="at most 2 actions"):
        puzznic.solve(rows, shortest=shortest)


def test_moves_that_are_put_off_still_get_their_turn(monkeypatch):
    """These boards need a move in mid-fall, and here every such move counts as far away."""
    monkeypatch.setattr(puzznic.Game, "find_nearby", lambda *_: (0, 0))
    for case in cases("mid-fall")[1:6]:
        accepted(case.text)


def test_learning_from_wins_and_tries_saves_most_of_the_work(monkeypatch):
    table = [board(case.text) for case in cases("hard")[:4]]
    learning = sum(map(mutate.cost, table))
    monkeypatch.setattr(puzznic, "DOUBT", [0] * len(puzznic.DOUBT))
    monkeypatch.setattr(mutate, "MAX_STATES", 5 * learning)
    fixed = list(map(mutate.cost, table))
    assert None in fixed or sum(fixed) > 2 * learning


def test_full_tables_forget_without_harm(monkeypatch):
    monkeypatch.setattr(puzznic, "MEMO_SIZE", 4)
    for case in cases("mid-fall")[1:6]:
        accepted(case.text)
        assert len(accepted(case.text, shortest=True)) == case.known


@pytest.mark.parametrize("enabled", [False, True])
def test_the_garbage_collector_is_left_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(puzznic.NoAnswer):
            puzznic.solve(NEEDS_A_SEARCH)
        assert gc.isenabled() == enabled
    finally:
        gc.enable()


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_on_a_terminal_only_and_is_wiped(monkeypatch, terminal):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stream)
    accepted(cases("mid-fall")[0].text)
    assert stream.getvalue() == ""
    monkeypatch.setattr(puzznic, "PROGRESS_STEP", 10)
    accepted(cases("mid-fall")[0].text)
    assert ("boards" in stream.getvalue()) == terminal
    assert stream.getvalue().endswith(" " * 60 + "\r") == terminal


def test_the_mutator_finds_a_costlier_valid_board():
    start = board("#######/#.....#/#.....#/#1....#/#2.2.1#/#######")
    (_, first), *_, (rows, last) = mutate.climb(Random(1), start, 60)
    assert last > first
    assert len(rules.pieces(rows)) >= 2
    checkers.validate("puzznic", board_inputs.render(rows))
    accepted(board_inputs.render(rows))
