"""The sliding puzzle's replay: a frame for each move."""

from __future__ import annotations

from itertools import islice

from checkers.core.basics import Rejected, WrongFormat
from checkers.core.film import Film, Scene
from checkers.core.text import cite, lines
from checkers.fifteen.rules import Board, Position, check, distance_home, parse_answer, play, strays
from checkers.fifteen.state import FifteenState

NOTATION = (
    "A letter says where the blank goes: B left, F up, J right, L down.\n"
    "Rows and columns count from 1."
)
LEGEND = "a number is a tile, . is the blank"


def labels(state: FifteenState) -> list[list[str]]:
    return [[str(tile or ".") for tile in row] for row in state.board]


def record(board: Board, answer: str, film: Film) -> None:
    film.start("start", labels(FifteenState(board.grid())))
    try:
        letters = parse_answer(board, answer)
    except WrongFormat as fault:  # still show any moves, and then the fault if none is illegal
        if letters := "".join(line for _, line in islice(lines(answer), 1, 2)):
            _show_moves(board, letters, film, misformed=fault)
        else:
            film.blame(fault)
        return
    if letters is not None:
        _show_moves(board, letters, film)
        return
    try:
        check(board, answer)
    except Rejected as fault:
        film.blame(fault, cite(next(lines(answer)), fault.reason))
    else:
        film.show(0, "the board is unsolvable, so the answer -1 has no moves", {})


def _show_moves(board: Board, letters: str, film: Film, misformed: Rejected | None = None) -> None:
    position, step = Position(board), 0
    manhattan = [sum(strays(board).values())]  # after each move
    try:
        for step, (letter, tile, blank) in enumerate(play(board, letters), 1):
            hole = position.blank
            film.show(step, f"{letter} slides tile {tile}", {hole: str(tile), blank: "."})
            position.slide(letter)
            before, after = (distance_home(tile, cell, board.columns) for cell in (blank, hole))
            manhattan.append(manhattan[-1] + after - before)
    except Rejected as fault:
        if step < len(letters):
            film.show_fault(step + 1)
            film.blame(fault, fault.reason)
        else:
            film.show_fault(step)
            caption = f"{misformed.message}; and {fault.message}" if misformed else None
            film.blame(fault, caption, others=strays(position.board()))
    else:
        if misformed:
            film.show_fault(step)
            film.blame(misformed)
    finally:
        _account(film.scenes[-1], letters[: len(manhattan) - 1], manhattan)


def _account(scene: Scene, letters: str, manhattan: list[int]) -> None:
    scene.charts["Manhattan sum"] = {"to go": manhattan}
    if not letters:
        return
    away = sum(after > before for before, after in zip(manhattan, manhattan[1:]))
    undone = sum(a + b in ("BJ", "JB", "FL", "LF") for a, b in zip(letters, letters[1:]))
    ratio = f", {len(letters) / manhattan[0]:.2f} times as many" if manhattan[0] else ""
    scene.account.append(
        f"Manhattan sum at the start: {manhattan[0]}. Moves: {len(letters)}{ratio}."
    )
    scene.account.append(
        f"Moves that took a tile away from home: {away}. Undone at once: {undone}."
    )
