"""Each game loads, draws and can be steered in a stock Firefox.

Playwright needs a build of its own, so this speaks Marionette, Firefox's own WebDriver protocol.
"""

import json
import socket
import subprocess
import time

import pytest

from checkers import PROBLEMS
from tests.browser.helpers import program, write_page
from tests.checking.helpers import text

PATIENCE = 120  # seconds
HOME_KEY = "\ue011"
WRONG = {"puzznic": "L 2 3/R 3 2", "fifteen": "3/JLJ", "coins": "=/R FARMER/M 0 0 1 0"}


class Marionette:
    """A message is its length, a colon and JSON."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # a greeting
        self.call("NewSession", timeouts={"implicit": PATIENCE * 1000})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **arguments):
        message = json.dumps([0, 0, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error
        return result.get("value", result)

    def on(self, selector, command, **arguments):
        """Wait for an element, and act on it."""
        (element,) = self.call("FindElement", using="css selector", value=selector).values()
        return self.call(command, id=element, **arguments)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')  # any free one
    port = profile / "MarionetteActivePort"
    command = [
        program("FIREFOX", "firefox-esr"),
        "--headless",
        "--marionette",
        "--profile",
        profile,
    ]
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
                yield Marionette(connection.makefile("rwb"))
        finally:
            process.terminate()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_wrong_answer_plays_to_its_fault(firefox, tmp_path, problem):
    firefox.call(
        "Navigate", url=write_page(tmp_path, problem, answer=text(WRONG[problem])).as_uri()
    )
    firefox.on("body[data-ready] #play", "ElementClick")
    assert "of 2, the fault: '" in firefox.on("#caption.wrong", "GetElementText")
    assert firefox.on("#overlay .fault", "GetElementRect")["width"] > 20
    firefox.on("#board", "ElementSendKeys", text=HOME_KEY)
    assert " 0 of 2: start" in firefox.on("#caption", "GetElementText")
    assert firefox.on("#readout", "GetElementText").startswith("Row ")
    drawn = """const canvas = document.getElementById("cells");
        const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter(Boolean).length / data.length;"""
    assert firefox.call("ExecuteScript", script=drawn, args=[]) > 0.4
