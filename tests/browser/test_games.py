"""What the page shows of each game, and of its faults."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from checkers import PROBLEMS
from tests.browser.helpers import marks, pixel, press, read, spot, type_step
from tests.games import facts, text

# Two farmers step forward in file, and then the second takes the lead's cell.
FILE = (
    text("1 9/3/0 1 1/-1 -1 1/-1 -1 -1"),
    text("R FARMER/M 0 0 0 1/R FARMER/=/M 0 1 0 2/M 0 0 0 1/=/M 0 2 1 2/M 0 1 0 2/="),
)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_legend_explains_the_notation(show, problem):
    assert facts(problem).NOTATION in show(problem).inner_text("#help")


def test_puzznic_draws_resting_falling_and_vanishing_pieces_differently(show):
    page = show("puzznic")

    def shape(row, column):
        points = [(0.85, 0.15), (0.1, 0.25), (0.5, 0.75)]
        return [pixel(page, row + y, column + x) == [255, 107, 107] for y, x in points]

    assert shape(1, 2) == [True, True, True]
    press(page, "ArrowRight")
    assert shape(1, 1) == [False, True, True]
    press(page, "ArrowRight", "ArrowRight")
    assert shape(3, 1) == [False, False, True]


def test_puzznic_marks_the_moved_piece_and_keeps_the_action_in_both_captions(show):
    page = show("puzznic")
    floor, ink = pixel(page, 1.5, 1.5), [20, 23, 29]
    assert press(page, ".") == "Step 1 of 2: L 2 3 on line 1"
    assert pixel(page, 1.9, 1.1) == ink
    assert press(page, ".") == "Step 1 of 2: L 2 3 on line 1, then 1 piece drops"
    assert [pixel(page, row + 0.9, 1.1) for row in (1, 2, 3)] == [floor, ink, floor]


def test_puzznic_tells_a_drop_whose_support_vanishes(show):
    page = show("puzznic", text("#####/#2..#/#1.1#/#####"), "L 3 4")
    assert press(page, ".", ".").endswith("1 piece drops as its support vanishes")


def test_a_tile_keeps_the_colour_of_its_home(show):
    page = show("fifteen")
    four, five = pixel(page, 1.15, 1.5), pixel(page, 1.15, 2.5)
    press(page, "End")
    assert pixel(page, 1.15, 0.5) == four != five == pixel(page, 1.15, 1.5)


def test_each_map_has_its_rounds_and_each_round_its_lines(show, ten_maps):
    page, lines = show("coins", *ten_maps), ten_maps[1].splitlines()
    plans = ten_maps[1].split("===\n")[:-1]
    listed = [f"Map {i}: {plan.count('=') + 1} rounds" for i, plan in enumerate(plans, 1)]
    assert page.locator("#map option").all_inner_texts() == listed
    page.select_option("#map", "7")
    assert type_step(page, 100).startswith("Round 100 of ")
    ends = [number for number, line in enumerate(lines, 1) if line[0] == "="]
    before = sum(plan.count("=") + 1 for plan in plans[:6]) + 99  # rounds
    numbers = range(ends[before - 1] + 1, ends[before] + 1)
    shown = page.locator("#commands li").all_inner_texts()
    assert shown == [f"line {number}: {lines[number - 1]}" for number in numbers]
    assert "end of the map" in press(page, "End")
    assert not [label for label in page.evaluate("scene.gridAt(position)") if "$" in label]
    press(page, "[")
    assert page.input_value("#map") == "6"


def test_a_file_of_farmers_is_seen_to_move(show):
    page = show("coins", *FILE)
    type_step(page, 3)
    assert marks(page, "move") == [(0.5, 2), (0, 1.5)]


def test_a_unit_is_followed_both_ways(show):
    page = show("coins", *FILE)
    type_step(page, 2)
    page.click("#board", position=spot(page, 0.5, 1.5))
    press(page, "ArrowRight")
    assert marks(page, "followed") == [(0, 2)]
    assert marks(page, "trail") == [pytest.approx((0.45, 1.45), abs=0.06)]  # clear of the digits
    assert page.inner_text("#readout").startswith("Row 0, column 2: unit 2, a farmer")
    assert page.inner_text("#commands .followed") == "line 9: M 0 1 0 2"
    press(page, "ArrowLeft", "ArrowLeft")
    assert marks(page, "followed") == [(0, 0)]
    press(page, "ArrowLeft")
    assert page.inner_text("#readout") == "Unit 2 is not here yet"
    press(page, "End", "Escape")
    assert marks(page, "followed") == []


def test_a_unit_is_chosen_by_keys_too(show):
    page = show("coins", *FILE)
    page.focus("#board")
    press(page, ".", "ArrowRight", "Enter", ".", ".")
    assert page.inner_text("#readout").startswith("Row 1, column 2: unit 1")
    assert marks(page, "followed") == [(1, 2)]
    assert "unit 1" in read(page, 1, 2)


@pytest.mark.parametrize(
    "problem, answer, cell, caption",
    [
        ("puzznic", "L 2 3/R 3 2", (2, 1), "Step 2 of 2, the fault: 'R 3 2' on line 2: the piece"),
        ("fifteen", "3/JLJ", (1, 1), "Step 2 of 2, the fault: L takes the blank over"),
        ("coins", "=/R FARMER/M 0 0 1 0", (1, 0), "the fault: 'M 0 0 1 0' on line 3: a farmer"),
    ],
    ids=["puzznic", "fifteen", "coins"],
)
def test_a_wrong_answer_stops_at_the_offending_command(show, problem, answer, cell, caption):
    page = show(problem, answer=text(answer))
    assert marks(page, "fault") == []
    page.click("#fault")
    assert caption in press(page, "ArrowRight")
    assert marks(page, "fault") == [cell]
    expect(page.locator("#caption")).to_have_class("wrong")
    assert "fault" not in press(page, "ArrowLeft")
    assert marks(page, "fault") == []
    expect(page.locator("#caption")).not_to_have_class("wrong")


def test_the_fault_of_a_slow_plan_is_where_the_header_says(show, ten_maps):
    data, answer = ten_maps
    page = show("coins", "10 160\n" + data.partition("\n")[2], answer)
    _, index, step = re.findall(r"\d+", page.inner_text("#verdict"))[:3]
    page.select_option("#map", "10")
    page.click("#fault")
    assert page.input_value("#map") == index != "10"
    assert re.match(rf"Round {step} of \d+, the fault: the limit", press(page))


def test_an_illegal_move_is_named_though_the_verdict_blames_the_count(show):
    page = show("fifteen", answer=text("4/JLJ"), options=["--fault"])
    assert "3 given; and move 2: L takes" in page.inner_text("#verdict")
    assert "the fault: L takes" in press(page)  # and --fault opens the page there


def test_space_on_the_board_plays_and_keeps_the_unit(show):
    page = show("coins", *FILE)
    page.focus("#board")
    press(page, ".", "ArrowRight", "Enter", " ")
    expect(page.locator("#caption")).to_contain_text("Round 4 ")
    assert marks(page, "followed") == [(1, 2)]


def test_a_faults_picture_marks_no_piece_as_just_moved(show):
    page = show("puzznic", answer=facts("puzznic").ILLEGAL, options=["--fault"])
    assert read(page, 2, 1).endswith("colour 1, about to vanish")


def test_a_lost_letter_shows_the_missed_goal_and_every_stray(show):
    page = show("fifteen", text("2 3/4 1 2/0 5 3"), text("4/FJ"), options=["--fault"])
    assert re.search("4 moves announced, but 2 given; and .* the goal is not reached", press(page))
    assert "row 1, column 2 holds 0" in press(page)
    assert (marks(page, "fault"), marks(page, "wrong-too")) == ([(0, 1)], [(0, 2), (1, 2)])


def test_the_offending_line_ends_its_rounds_list(show):
    page = show("coins", answer=facts("coins").ILLEGAL, options=["--fault"])
    assert page.locator("#commands li").all_inner_texts() == [
        "line 2: R FARMER",
        "line 3: M 0 0 1 0",
    ]


def test_the_chart_its_key_the_account_and_idle_units(show):
    page = show("coins")
    assert "last coin mined: 2, last delivery: 3" in page.inner_text("#account")
    assert page.locator("#charts .area").count() == 8
    page.click("#figures")  # in its middle
    assert press(page).startswith("Round 2 of 4")
    key = "Units (scale 0 to 2): 1 mining 0 digging 0 walking 0 waiting 1 parked "
    key += "Coins (scale 0 to 16): 0 left 16 carried 0 delivered"
    assert page.inner_text("#figures").split() == key.split()
    assert re.fullmatch(r"Round 0\s+Waiting: .* Parked: .*\s+4", page.inner_text("#axis"))
    assert read(page, 1, 0).endswith(", idle") and not read(page, 0, 1).endswith(", idle")
    assert pixel(page, 1.1, 0.1) == [20, 23, 29]


@pytest.mark.parametrize(
    "problem, first, last", [("puzznic", "3 left", "0 left"), ("fifteen", "2 to go", "0 to go")]
)
def test_the_other_charts_count_down(show, problem, first, last):
    page = show(problem)
    assert page.inner_text("figcaption").endswith(first)
    press(page, "End")
    assert page.inner_text("figcaption").endswith(last)


@pytest.mark.parametrize(
    "problem, answer, label, chart",
    [
        ("puzznic", "L 2 3/L 4 4", "[1-9]", "Pieces"),
        ("coins", "=/R FARMER/M 0 0 1 0", ":", "Units"),
    ],
)
def test_the_key_counts_what_each_picture_shows(show, problem, answer, label, chart):
    page = show(problem, answer=text(answer))
    for _ in range(page.evaluate("scene.last") + 1):
        shown = [x for x in page.evaluate("scene.gridAt(position)") if re.search(label, x)]
        key = page.inner_text(f"figcaption:has-text('{chart}')").partition(":")[2]
        assert sum(map(int, re.findall(r"\d+", key))) == len(shown)
        press(page, ".")


def test_the_offending_line_stands_out_and_stays_in_its_list(show, ten_maps):
    data, answer = ten_maps
    page = show("coins", data, "\n=\n".join(answer.split("\n=\n")[:140]) + "\nM 0 0 5 5")
    page.add_style_tag(content="#commands { flex: none; height: 30px }")
    page.click("#fault")
    page.evaluate("element('commands').scrollTop = 0")
    assert page.evaluate("element('commands').scrollHeight") > 50
    offending = page.locator("#commands .offending")
    expect(offending).to_contain_text("M 0 0 5 5")
    expect(offending).to_be_in_viewport(ratio=0.9)
    expect(offending).to_have_css("background-color", "rgb(197, 34, 31)")


def test_every_puzznic_colour_stands_out_from_the_floor_and_the_walls(show):
    page = show("puzznic", text("############/#123456789.#/############"), "-")
    for column in range(1, 10):
        for ground in pixel(page, 1.5, 10.5), pixel(page, 0.5, 0.5):
            assert dist(pixel(page, 1.2, column + 0.5), ground) > 75
