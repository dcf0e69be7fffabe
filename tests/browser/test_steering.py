"""The controls, and how the page meets its window."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from checkers import generate
from checkers.core.basics import WrongAnswer
from checkers.fifteen.inputs import render
from checkers.fifteen.rules import Position, goal
from tests.browser.helpers import marks, pixel, press, read, spot, type_step, write_page
from tests.games import text

SMALL = {"width": 683, "height": 650}
NOTE_FONTS = """() => {
    window.fonts = [];
    const fillText = context.fillText.bind(context);
    context.fillText = (...rest) => (fonts.push(context.font), fillText(...rest));
}"""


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
    expect(page.locator("#map")).to_be_hidden()
    expect(page.locator("#fault")).to_be_hidden()


def test_play_and_pause(show):
    page = show("fifteen", answer=text("2002/" + "JB" * 1000 + "JJ"))
    page.click("#play")
    expect(page.locator("#caption")).not_to_contain_text("Step 0 ")
    paused = press(page, " ")
    page.wait_for_timeout(300)
    assert (press(page), page.inner_text("#play")) == (paused, "Play")
    page.select_option("#speed", "3000")
    page.focus("#slider")
    press(page, " ")
    expect(page.locator("#caption")).to_contain_text("Step 2002 ")
    expect(page.locator("#play")).to_have_text("Play")


def test_space_presses_the_control_in_focus(show):
    page = show("fifteen", answer=text("3/JBB"))
    page.focus("#forward")
    assert press(page, " ").startswith("Step 1 ")
    page.focus("#fault")
    assert "the fault" in press(page, " ")
    assert page.inner_text("#play") == "Play"


def test_a_step_can_be_typed(show):
    page = show("puzznic")
    assert type_step(page, 2) == "Step 2 of 2: L 4 4 on line 2"
    assert type_step(page, -5).startswith("Step 0 ")
    assert type_step(page, 99).startswith("Step 2 ")
    assert type_step(page, "").startswith("Step 2 ")
    assert page.input_value("#step") == "2"
    page.focus("#step")
    assert press(page, "Home").startswith("Step 2 ")  # the key is the field's own


def test_the_map_and_round_survive_a_reload(show, ten_maps):
    page = show("coins", *ten_maps)
    page.select_option("#map", "7")
    caption = type_step(page, 100)
    page.wait_for_url("**#map=7&step=100")
    page.reload()
    expect(page.locator("#caption")).to_have_text(caption)
    assert page.input_value("#map") == "7"


def test_so_do_the_followed_unit_and_the_speed(show):
    page = show("coins")
    press(page, ".", "+")
    page.click("#board", position=spot(page, 0.5, 1.5))
    page.wait_for_url("**#map=1&step=1&unit=1&speed=30")
    page.reload()
    expect(page.locator("#speed")).to_have_value("30")
    assert marks(page, "followed") == [(0, 1)]


def test_the_page_writes_no_address_by_itself(show):
    for options in [], ["--fault"]:
        page = show("fifteen", answer=text("3/JLJ"), options=options)
        page.wait_for_timeout(300)
        assert "#" not in page.url


def test_a_click_gives_the_board_the_keys(show):
    page = show("fifteen")
    page.focus("#step")
    page.click("#board")
    expect(page.locator("#board")).to_be_focused()
    assert press(page, ".", "ArrowRight").startswith("Step 2 ")


def test_the_fault_stays_in_sight_after_a_zoom_and_a_reload(show):
    page = show("fifteen", render(goal(20, 20)), text("1/J"), options=["--fault"])
    page.uncheck("#hero")
    page.select_option("#zoom", "300")
    expect(page.locator("#overlay .fault")).to_be_in_viewport(ratio=0.8)
    page.wait_for_url("**zoom=300")
    page.reload()
    expect(page.locator("#overlay .fault")).to_be_in_viewport(ratio=0.8)


def test_a_phone_fits_the_largest_board_or_follows_its_blank(show):
    page = show(
        "fifteen", generate("fifteen", 1, "two-swaps", rows=20, columns=20), "19\n" + "B" * 19
    )
    page.set_viewport_size({"width": 390, "height": 844})
    page.reload()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    for control in page.locator("nav :is(button, select, #step, #slider):visible").all():
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44
    page.select_option("#zoom", "200")
    scrolled = "document.getElementById('stage').scrollLeft"
    assert page.evaluate(scrolled) > 400
    type_step(page, 19)
    assert page.evaluate(scrolled) == 0


def test_so_does_a_steps_second_picture_and_an_address_can_be_edited(show):
    page = show("puzznic")
    caption = press(page, "End")
    page.wait_for_url("**picture=2")
    page.reload()
    expect(page.locator("#caption")).to_have_text(caption)
    page.evaluate("location.hash = 'map=9&step=x'")
    expect(page.locator("#caption")).to_have_text("Step 0 of 2: start")


@pytest.mark.parametrize(
    "problem, steps, cell, words",
    [
        ("puzznic", 1, (1, 1), "Row 2, column 2: a piece of colour 1, falling, just moved left"),
        ("fifteen", 0, (1, 1), "Row 2, column 2: tile 4, whose home is row 2, column 1"),
        ("coins", 1, (0, 1), "Row 0, column 1: unit 1, a farmer carrying 10, on 6 coins"),
        ("coins", 3, (0, 0), "unit 1, a farmer carrying 0, on the base with 16 coins"),
    ],
)
def test_pointing_at_a_cell_or_focusing_it_reads_it_out(show, problem, steps, cell, words):
    page = show(problem)
    caption = press(page, *"." * steps)
    assert words in read(page, *cell)
    page.mouse.move(0, 0)
    assert words not in page.inner_text("#readout")
    page.focus("#slider")
    assert press(page, "Tab", *["ArrowDown"] * cell[0], *["ArrowRight"] * cell[1]) == caption
    assert words in page.inner_text("#readout")
    assert marks(page, "pointed") == [cell]


def test_a_small_window_shows_a_whole_map_with_digits_to_read(show, ten_maps):
    page = show("coins", *ten_maps)
    page.evaluate(NOTE_FONTS)
    page.set_viewport_size(SMALL)
    page.wait_for_function("() => fonts.length")
    sizes = [re.search(r"(\d+)px", font)[1] for font in page.evaluate("fonts")]
    assert len(sizes) >= 20 * 20
    assert min(map(int, sizes)) >= 10
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_our_zoom_and_the_browsers_enlarge_the_board(show, ten_maps):
    page = show("coins", *ten_maps)
    width = page.evaluate("context.canvas.width")  # in device pixels
    page.select_option("#zoom", "200")
    assert page.evaluate("context.canvas.width") > 1.9 * width
    assert read(page, 19, 19).startswith("Row 19, column 19: ")  # so it can be scrolled to
    page.select_option("#zoom", "100")
    zoomed = {"width": 600, "height": 600, "deviceScaleFactor": 1.5, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    page.wait_for_function("(width) => context.canvas.width > 1.49 * width", arg=width)


@pytest.mark.parametrize("width", [360, SMALL["width"]])
def test_the_board_stays_put_as_captions_wrap(show, width):
    page = show("coins", answer=text("R FARMER/M 0 0 0 1/=/=/M 0 1 0 0/==="))
    page.set_viewport_size({**SMALL, "width": width})
    page.reload()
    before = page.locator("#board").bounding_box()
    assert len(press(page, "End")) > 100
    assert page.locator("#board").bounding_box() == before
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_colours_follow_the_scheme(show):
    page = show("puzznic")
    assert min(pixel(page, 1.5, 1.5)) > 200
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 29)")
    page.wait_for_function("() => pen.floor === '#232833'")
    assert max(pixel(page, 1.5, 1.5)) < 60


@pytest.mark.parametrize(
    "spoil, scripts, words",
    [
        (lambda page: page.replace('plain">', 'plain">AAAA'), True, "the file is damaged"),
        (lambda page: page.replace("new DecompressionStream", "new Missing"), True, "too old"),
        (lambda page: page[:-5000], True, "cut short"),
        (lambda page: page, False, "JavaScript is off"),
    ],
)
def test_a_page_that_cannot_load_says_so(chromium, tmp_path, spoil, scripts, words):
    target = write_page(tmp_path, "coins")
    target.write_text(spoil(target.read_text()))
    with chromium.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        page.goto(target.as_uri())
        expect(page.locator("#trouble")).to_contain_text(words)
        expect(page.locator("#trouble")).to_be_visible()
        expect(page.locator("#play")).to_be_hidden()


def test_text_from_files_stays_text(show):
    page = show("coins", answer="</script><img src=x>", name="<img src=y>&amp;")
    assert page.inner_text("h1") == page.title() == "coins: <img src=y>&amp;"
    assert "'</script><img src=x>'" in page.inner_text("#verdict")
    assert "'</script><img src=x>'" in press(page, "End")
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
        assert page.evaluate("scene.gridAt(position)") == wanted


def test_space_plays_from_a_typed_step(show):
    page = show("fifteen", answer=text("42/" + "JB" * 20 + "JJ"))
    assert type_step(page, 38).startswith("Step 38 ")
    press(page, " ")
    expect(page.locator("#caption")).to_contain_text("Step 42 ")


def test_a_drag_on_the_chart_scrubs(show):
    page = show("fifteen", answer=text("10/" + "JB" * 4 + "JJ"))
    box = page.locator("#figures").bounding_box()

    def caption_at(share):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        return press(page)[:7]

    assert caption_at(0.2) == "Step 0 "
    page.mouse.down()
    assert [caption_at(0.3), caption_at(0.7)] == ["Step 3 ", "Step 7 "]
    page.mouse.up()
    assert caption_at(0.1) == "Step 7 "


def test_each_map_opens_at_its_own_speed_until_one_is_chosen(show):
    page = show("coins", text("2 9000/1/0/1/0"), text("===/" + "=/" * 5000 + "==="))
    speeds = [(press(page, key), page.input_value("#speed"))[1] for key in ".][-]"]
    assert speeds == ["10", "100", "10", "3", "3"]


@pytest.mark.parametrize("width, height", [(390, 664), (844, 390), (320, 568), (568, 320)])
@pytest.mark.parametrize("zoom", ["0", "200"])
def test_a_phone_shows_the_faults_cell_without_scrolling(show, width, height, zoom):
    page = show("fifteen", render(goal(20, 20)), text("3/BJL"), options=["--fault"])
    page.set_viewport_size({"width": width, "height": height})
    page.reload()
    page.select_option("#zoom", zoom)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#stage")).to_be_in_viewport(ratio=1)
    expect(page.locator("#overlay .fault")).to_be_in_viewport(ratio=0.7)
    assert page.evaluate("document.documentElement.scrollWidth") == width
