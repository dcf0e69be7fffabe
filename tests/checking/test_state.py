"""Stepping a game with `start`, and the strategies."""

import re
import runpy
from contextlib import contextmanager
from functools import reduce

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from checkers import PROBLEMS, State, check, start, validate
from checkers.puzznic.strategies import situations
from checkers.registry import game_named
from checkers.strategies import inputs, plays
from tests.checking.helpers import EXAMPLES, ROOT
from tests.games import facts, text

every_problem = pytest.mark.parametrize("problem", PROBLEMS)


def played(problem, data, actions):
    return reduce(State.after, actions, start(problem, data))


def as_answer(problem, actions):
    play = game_named(problem).play
    return play.answer([*actions, play.closing] if play.closing else actions)


def test_puzznic():
    first = start("puzznic", EXAMPLES["puzznic"][0])
    assert first.actions() == ["-", "L 2 3", "R 2 3", "R 4 2", "L 4 4"]
    second = first.after("L 2 3")
    assert (str(second), second.matched) == ("#####\n#...#\n#1#.#\n#1.1#\n#####", {(2, 1), (3, 1)})
    assert second.actions() == ["-", "L 4 4"]
    assert (first.board[1], first.won, second.after("L 4 4").won) == ("#.1.#", False, True)
    assert start("puzznic", text("###/#1#/#.#/###")).falling == {(1, 1)}


def test_fifteen():
    first = start("fifteen", EXAMPLES["fifteen"][0])
    assert (first.board, first.blank) == (((1, 2, 3), (0, 4, 5)), (1, 0))
    assert (first.actions(), str(first.after("F"))) == (["F", "J"], "0 2 3\n1 4 5")
    assert len({first, first.after("J").after("B")}) == 1
    assert (first.won, first.after("J").after("J").won) == (False, True)


def test_coins():
    data, answer = EXAMPLES["coins"]
    commands = answer.splitlines()
    assert start("coins", data).actions() == ["=", "R FARMER", "R TANK"]
    assert played("coins", data, commands[:1]).actions() == ["=", "M 0 0 0 1"]
    assert played("coins", data, commands[:2]).units[0, 1].moved
    state = played("coins", data, commands[:5])
    assert (state.board, state.bank, state.round) == (((0, 6), (0, -1)), 0, 2)
    assert state.units == {(0, 1): ("FARMER", 10, False), (1, 0): ("TANK", 0, False)}
    assert str(state).split() == ["round", "2", "B0", "F10:$6", "T:.", "#1"]
    assert not played("coins", data, commands[:-2]).won
    assert played("coins", data, commands[:-1]) == played("coins", data, commands)
    assert played("coins", data, commands).won


@pytest.mark.parametrize("action", [None, ("L", 2, 3), b"-"])
def test_an_action_that_is_no_text_is_told_what_to_be(action):
    with pytest.raises(TypeError, match="an action is text, as an answer spells it"):
        start("puzznic", EXAMPLES["puzznic"][0]).after(action)


def test_a_choice_of_map():
    data = text("1/2/1 2 4/9")
    assert start("coins", data).won
    assert start("coins", data, map=2).board == ((0, 1), (2, 4))
    with pytest.raises(ValueError, match="map is 3, but must be from 1 to 2"):
        start("coins", data, map=3)


@pytest.mark.parametrize(
    "problem, action", [(x, action) for x in PROBLEMS for action in facts(x).FOREIGN]
)
def test_an_illegal_action_has_the_checkers_message(problem, action):
    data = EXAMPLES[problem][0]
    with pytest.raises(ValueError) as raised:
        start(problem, data).after(action)
    assert check(problem, data, as_answer(problem, [action])).message.endswith(f": {raised.value}")


@every_problem
@given(st.data())
def test_stepping_agrees_with_checking(problem, data):
    task, actions = data.draw(plays(problem, max_side=facts(problem).SMALL_SIDE))
    state = played(problem, task, actions)
    if problem == "coins":  # the first map alone, with rounds to spare
        _, side, *rows = task.splitlines()
        task = "\n".join(["1 9999", side, *rows[: int(side)]])
    report = check(problem, task, as_answer(problem, actions))
    assert report.ok == state.won
    assert report.ok or re.search("ends with|is empty|not reached|final '='", report.message)


@every_problem
@settings(max_examples=20)
@given(st.data())
def test_inputs_are_valid_up_to_the_statements_size(problem, data):
    validate(problem, data.draw(inputs(problem, game_named(problem).stress.sides[-1])), strict=True)


def pieces(board):
    return re.findall("[1-9]", board)


def smallest(strategy, condition):
    plain = settings(settings.get_profile("seeded"), phases=[Phase.generate, Phase.shrink])
    return find(strategy, condition, settings=plain)


def test_inputs_shrink():
    assert len(pieces(smallest(inputs("puzznic"), lambda board: len(set(pieces(board))) > 1))) == 4
    assert smallest(inputs("fifteen", 20), lambda board: "5" in board.split()).count(" ") <= 6
    assert smallest(inputs("coins", 20), lambda task: "-" in task).splitlines()[1] == "2"


def test_plays_shrink():
    board, letters = smallest(plays("fifteen"), lambda play: {"B", "F"} <= set(play[1]))
    assert (board, sorted(letters)) == (text("2 2/1 2/3 0"), ["B", "F"])


def test_a_stored_scene_shrinks_too():
    def drops_a_stack(play):
        return "a stack falls" in situations(tuple(play[0].split()), play[1])

    board, actions = smallest(plays("puzznic"), drops_a_stack)
    assert len(pieces(board)) <= 5 and len(actions) <= 5


def test_a_coins_play_shrinks():
    task, commands = smallest(plays("coins"), lambda play: played("coins", *play).bank % 100)
    assert task.splitlines()[1] == "2" and len(commands) <= 6


def test_a_play_reports_what_it_reaches(monkeypatch):
    events = set()
    monkeypatch.setattr("checkers.strategies.event", events.add)
    given(plays("coins"))(lambda play: None)()
    assert {"coins: a win", "coins: a recruit from earnings", "coins: digging"} <= events


def test_a_copy_of_our_properties_has_no_deadline():
    with settings_of_a_hasty_user():
        copied = runpy.run_path(str(ROOT / "tests/test_properties.py"))
    tests = [test for name, test in copied.items() if name.startswith("test_")]
    assert {test._hypothesis_internal_use_settings.deadline for test in tests} == {None}


@contextmanager
def settings_of_a_hasty_user():
    settings.register_profile("before", settings())
    settings.register_profile("hasty", deadline=1)
    settings.load_profile("hasty")
    try:
        yield
    finally:
        settings.load_profile("before")
