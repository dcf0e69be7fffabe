import os
import shutil
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

import checkers
from checkers.core.game import WrongAnswer
from checkers.fifteen.inputs import render
from checkers.fifteen.rules import Position, goal
from tests.checking.helpers import EXAMPLES, cli, text

MARK = [255, 0, 51]


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "put chromium on PATH, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def show(browser, tmp_path, request):
    """Opens a replay. A script error or a request for anything else fails the test."""
    page = browser.new_page(viewport={"width": 900, "height": 900}, offline=True)
    target, trouble = tmp_path / "page.html", []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
    page.on("request", lambda sent: sent.url == target.as_uri() or trouble.append(sent.url))

    def show(problem, data=None, answer=None, name="answer.out"):
        (tmp_path / "in").write_text(data or EXAMPLES[problem][0])
        (tmp_path / name).write_text(answer or EXAMPLES[problem][1])
        assert cli("replay", problem, "in", name, "--html", target, cwd=tmp_path).returncode == 0
        assert target.stat().st_size < 3_000_000
        page.goto(target.as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield show
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{request.node.name}.png"))
    page.close()
    assert not trouble


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.inner_text("#caption")


def pixel(page, row, column):
    """The colour drawn at a point of the board, measured in cells."""
    script = """([row, column]) => [...context.getImageData(
        GUTTER + column * cellSize, GUTTER + row * cellSize, 1, 1).data].slice(0, 3)"""
    return page.evaluate(script, [row, column])


def test_buttons_slider_and_keys(show):
    page = show("fifteen")
    page.click("#forward")
    assert press(page) == "Step 1 of 2: J slides tile 4"
    page.click("#back")
    assert press(page, "ArrowLeft") == "Step 0 of 2: start"
    page.fill("#slider", "2")
    assert press(page).startswith("Step 2")
    assert press(page, "ArrowLeft").startswith("Step 1")  # once, though the slider has the focus
    assert press(page, "End").startswith("Step 2")
    assert press(page, "Home", "PageDown").startswith("Step 1")
    press(page, "+", "+", "-")
    assert page.input_value("#speed") == "30"
    expect(page.locator("#maps")).to_be_hidden()
    expect(page.locator("#fault")).to_be_hidden()


def test_play_and_pause(show):
    page = show("fifteen", answer=text("2002/" + "JB" * 1000 + "JJ"))
    page.click("#play")
    expect(page.locator("#caption")).not_to_contain_text("Step 0 ")
    paused = press(page, " ")
    page.wait_for_timeout(300)
    assert (press(page), page.inner_text("#play")) == (paused, "Play")
    page.select_option("#speed", "3000")
    press(page, " ")
    expect(page.locator("#caption")).to_contain_text("Step 2002 ")
    expect(page.locator("#play")).to_have_text("Play")


def test_puzznic_draws_resting_falling_and_vanishing_pieces_differently(show):
    page = show("puzznic")

    def shape(row, column):
        points = [(0.85, 0.15), (0.1, 0.25), (0.5, 0.25)]
        return [pixel(page, row + y, column + x) == [255, 107, 107] for y, x in points]

    assert shape(1, 2) == [True, True, True]
    press(page, "ArrowRight")
    assert shape(1, 1) == [False, True, True]
    press(page, "ArrowRight", "ArrowRight")
    assert shape(3, 1) == [False, False, True]


def test_a_tile_keeps_the_colour_of_its_home(show):
    page = show("fifteen")
    four, five = pixel(page, 1.15, 1.5), pixel(page, 1.15, 2.5)
    press(page, "End")
    assert pixel(page, 1.15, 0.5) == four != five == pixel(page, 1.15, 1.5)


@pytest.mark.parametrize(
    "problem, answer, cell, message",
    [
        ("puzznic", "L 2 3/R 3 2", (2, 1), "is matched"),
        ("fifteen", "3/JLJ", (1, 1), "over the bottom edge"),
        ("coins", "=/R FARMER/M 0 0 1 0", (1, 0), "has stones"),
    ],
    ids=checkers.PROBLEMS,
)
def test_a_wrong_answer_stops_at_the_marked_cell(show, problem, answer, cell, message):
    page = show(problem, answer=text(answer))
    expect(page.locator("#verdict")).to_contain_text(message)
    assert pixel(page, cell[0], cell[1] + 0.5) != MARK
    page.click("#fault")
    assert pixel(page, cell[0], cell[1] + 0.5) == MARK
    assert press(page, "ArrowRight").endswith("(stopped here)")
    press(page, "ArrowLeft")
    assert pixel(page, cell[0] - 0.02, cell[1] + 0.5) != MARK


def test_text_from_files_stays_text(show):
    page = show("coins", answer="</script><img src=x>", name="<img src=y>&amp;")
    assert page.inner_text("h1") == page.title() == "coins: <img src=y>&amp;"
    assert "'</script><img src=x>'" in page.inner_text("#verdict")
    assert page.locator("img").count() == 0


def test_twenty_thousand_moves_seek_to_what_the_simulator_saw(show):
    rng, position, undo, boards = Random(1), Position(goal(20, 20)), "", []
    while len(undo) < 20_000:
        letter, before = rng.choice("BFJL"), position.board()
        try:
            position.slide(letter)
        except WrongAnswer:
            continue
        boards.append(before)
        undo += "JLBF"["BFJL".index(letter)]
    page = show("fifteen", render(position.board()), text(f"20000/{undo[::-1]}"))
    assert page.input_value("#speed") == "300"  # at 10 a second it would take half an hour
    for step in 20_000, 511, 512, 513, 17_000:
        page.fill("#slider", str(step))
        wanted = [str(tile or ".") for tile in boards[-step].tiles]
        assert page.evaluate("gridAt(position)") == wanted


def test_ten_maps(show):
    data = checkers.generate("coins", 1, subtask=7)
    result = checkers.run("coins", data, time_limit=60)
    assert result.ok
    page = show("coins", data, result.output.decode())
    assert page.locator("#map option").count() == 10
    first = page.evaluate("gridAt(0)")
    page.select_option("#map", "10")
    assert page.evaluate("gridAt(0)") != first
    assert "end of the map" in press(page, "End")
    assert not [label for label in page.evaluate("gridAt(position)") if "$" in label]
    press(page, "[", *["PageDown"] * 7)
    assert page.input_value("#map") == "9"
