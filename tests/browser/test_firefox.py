"""Each game loads, draws and can be steered in a stock Firefox, which Playwright cannot drive."""

import subprocess
import time

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from checkers import PROBLEMS
from tests.browser.helpers import program, write_page
from tests.games import facts

PATIENCE = 120  # seconds
SHARE_DRAWN = """const canvas = document.getElementById("cells");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value) => value).length / data.length;"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')  # any free one
    port = profile / "MarionetteActivePort"
    options = "--headless", "--marionette", "--profile", profile
    with subprocess.Popen([program("FIREFOX", "firefox-esr"), *options]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            client = Marionette(port=int(port.read_text()))
            client.start_session()
            client.timeout.implicit = PATIENCE
            yield client
            client.delete_session()
        finally:
            process.terminate()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_wrong_answer_plays_to_its_fault(firefox, tmp_path, problem):
    def find(selector):
        return firefox.find_element("css selector", selector)

    firefox.navigate(write_page(tmp_path, problem, answer=facts(problem).ILLEGAL).as_uri())
    find("body[data-ready] #play").click()
    opening = "L takes the blank" if problem == "fifteen" else "'"  # the others quote their line
    assert f"of 2, the fault: {opening}" in find("#caption.wrong").text
    assert find("#overlay .fault").rect["width"] > 20
    find("#board").send_keys(Keys.HOME)
    assert " 0 of 2: start" in find("#caption").text
    assert find("#readout").text.startswith("Row ")
    assert firefox.execute_script(SHARE_DRAWN, sandbox=None) > 0.4
