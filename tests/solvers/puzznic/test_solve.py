"""Whole answers: accepted, shortest on request, right under the late reading, or refused."""

import io
from pathlib import Path
from random import Random

import pytest

import checkers
import puzznic
from checkers.puzznic import inputs
from checkers.puzznic.answers import clears
from checkers.puzznic.stored import boards, scenes
from tests.reference import puzznic_plain as plain
from tests.solvers.puzznic.boards import board, random_board

NEEDS_A_SEARCH = board("#########/#1.....1#/###.#.###/#########")


def accepted(rows, **options):
    """Solve, and check that the answer is accepted and ends as the last piece vanishes."""
    text = inputs.render(rows)
    answer = puzznic.solve(puzznic.parse(text), **options)
    game = "puzznic-late" if options.get("late") else "puzznic"
    report = checkers.check(game, text, puzznic.render(answer))
    assert report.ok, (text, report.message)
    if answer:
        assert not checkers.check(game, text, puzznic.render(answer[:-1])).ok
    return answer


@pytest.mark.parametrize("late", [False, True])
def test_small_boards_agree_with_an_unpruned_search(late):
    rng, solvable = Random(1), 0
    for _ in range(250):
        shape = rng.choice([(2, 4), (3, 3), (3, 4), (4, 3)])
        rows = random_board(rng, *shape, rng.choice([(3,), (2, 2), (3, 2), (3, 3), (2, 2, 2)]))
        expected = plain.breadth_first(rows, late=late)
        if expected is None:
            for shortest in (False, True):
                with pytest.raises(puzznic.NoAnswer, match="unsolvable"):
                    puzznic.solve(rows, shortest=shortest, late=late)
        else:
            solvable += 1
            accepted(rows, late=late)
            assert len(accepted(rows, shortest=True, late=late)) == len(expected)
    assert 50 < solvable < 200


def test_the_samples_need_what_the_plain_search_needs():
    for case in boards("samples"):
        accepted(case.board)
        assert len(accepted(case.board, shortest=True)) == len(plain.breadth_first(case.board))


def test_shortest_answers_have_the_known_lengths():
    for case in boards("easy") + boards("mid-fall") + boards("hard")[:1]:
        assert len(accepted(case.board, shortest=True)) == case.shortest, case.name


def in_a_wide_frame(rows):
    """The same puzzle, in solid rock that makes the solver treat it as a large room."""
    return tuple(row.ljust(12, "#") for row in rows)


def test_a_large_room_gets_the_lengths_of_a_breadth_first_search():
    for case in boards("rules") + boards("mid-fall") + boards("easy")[:40]:
        rows = in_a_wide_frame(case.board + ("#" * 12,) * 2)
        assert puzznic.tactics(puzznic.Layout(rows)).shortest is puzznic.a_star
        assert len(accepted(rows, shortest=True)) == case.shortest, case.name
        accepted(rows)


def test_far_pairs_on_many_floors_get_a_shortest_answer():
    """Without its bound, a breadth-first search would meet billions of boards."""
    floors = [row for colour in "1234567" for row in (f"#{colour}{'.' * 12}{colour}#", "#" * 16)]
    assert len(accepted(["#" * 16, *floors], shortest=True)) == 7 * 12


def test_default_answers_are_short_and_mostly_right_under_the_late_reading():
    table = boards("easy") + boards("mid-fall")
    answers = [(case.board, accepted(case.board)) for case in table]
    assert sum(clears(rows, puzznic.render(a), late=True) for rows, a in answers) >= 116
    assert sum(len(a) for _, a in answers) <= 1.15 * sum(case.shortest for case in table)


def test_late_answers_are_mostly_right_under_the_literal_reading():
    table = [case.board for case in boards("easy") + boards("mid-fall")]
    assert sum(clears(x, puzznic.render(accepted(x, late=True)), late=False) for x in table) >= 116


@pytest.mark.parametrize("name", ["h002", "h018", "h034", "h092"])
def test_a_hard_board_whose_first_answer_fails_late_gets_one_for_both(name):
    [rows] = [case.board for case in boards("hard") if case.name == name]
    assert clears(rows, puzznic.render(accepted(rows)), late=True)


def test_where_the_readings_part_each_gets_its_own_answer():
    [case] = boards("late")
    for late in False, True:
        assert not clears(
            case.board, puzznic.render(accepted(case.board, late=late)), late=not late
        )


def test_changing_one_word_makes_the_late_upload(tmp_path):
    source, data = Path(puzznic.__file__).read_text(), inputs.render(boards("late")[0].board)
    assert source.count("LATE = False") == 1
    (tmp_path / "upload.py").write_text(source.replace("LATE = False", "LATE = True"))
    assert checkers.run("puzznic-late", data, tmp_path / "upload.py", time_limit=60)


def test_every_stored_board_can_be_cleared_late():
    """The bred ones take too long for this, and `judge puzznic-late` has them all."""
    stored = boards("samples") + boards("rules") + boards("hard")[::6]
    for rows in [case.board for case in stored] + [rows for rows, _ in scenes()]:
        accepted(rows, late=True)


@pytest.mark.parametrize("case", boards("hard")[::6], ids=lambda case: case.name)
def test_hard_boards_are_cleared(case):
    accepted(case.board)


def test_a_board_whose_answer_no_ranking_sees_coming():
    accepted(board("#######/#1.932#/#517#3#/#384.7#/#257.2#/#48#97#/#######"))


def test_a_board_of_the_largest_size_with_every_colour():
    rows = ["#" * 16, *["#" + "." * 14 + "#"] * 11, "#1.2.3.4.5.6.7.#", "#8.9.1.2.3.4.5.#"]
    accepted([*rows, "#6.7.8.9.1.2.12#", "#" * 16])


@pytest.mark.parametrize("seed", range(3))
def test_large_open_rooms_are_cleared(seed):
    pieces = list("123456789" * 2 + "1122")
    Random(seed).shuffle(pieces)
    layers = [".".join(pieces[i : i + 7]) for i in (0, 7, 14)]
    inner = ["." * 14] * 11 + [layers[0] + ".", layers[1] + ".", layers[2] + pieces[21]]
    accepted(["#" * 16, *(f"#{row}#" for row in inner), "#" * 16])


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
    with pytest.raises(puzznic.NoAnswer, match=r"^the board is unsolvable$") as proof:
        puzznic.solve(NEEDS_A_SEARCH, shortest=shortest)
    assert proof.type is not puzznic.GaveUp
    monkeypatch.setattr(puzznic, "MEMORY", 3 * puzznic.BOARD_OVERHEAD)
    with pytest.raises(puzznic.GaveUp, match=r"^gave up"):
        puzznic.solve(NEEDS_A_SEARCH, shortest=shortest)


@pytest.mark.parametrize("shortest", [False, True])
def test_an_answer_over_the_limit_is_never_given(monkeypatch, shortest):
    rows = board("#######/#1...1#/#######")
    monkeypatch.setattr(puzznic, "MAX_ACTIONS", 3)
    assert len(puzznic.solve(rows, shortest=shortest)) == 3
    monkeypatch.setattr(puzznic, "MAX_ACTIONS", 2)
    with pytest.raises(puzznic.NoAnswer, match="at most 2 actions"):
        puzznic.solve(rows, shortest=shortest)


def test_full_tables_forget_without_harm(monkeypatch):
    monkeypatch.setattr(puzznic, "MEMO_SIZE", 4)
    for case in boards("mid-fall")[1:6]:
        accepted(case.board)
        assert len(accepted(case.board, shortest=True)) == case.shortest


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_on_a_terminal_only_and_is_wiped(monkeypatch, terminal):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stream)
    accepted(boards("mid-fall")[0].board)
    assert stream.getvalue() == ""
    monkeypatch.setattr(puzznic, "PROGRESS_STEP", 10)
    accepted(boards("mid-fall")[0].board)
    assert ("boards" in stream.getvalue()) == terminal
    assert stream.getvalue().endswith(" " * puzznic.SCREEN + "\r") == terminal
