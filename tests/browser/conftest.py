import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import checkers
from tests.browser.helpers import program, write_page


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    return playwright.chromium.launch(executable_path=program("CHROMIUM", "chromium"))


@pytest.fixture(scope="session")
def ten_maps():
    """A coins input of the contest's size, and our answer."""
    data = checkers.generate("coins", 1, subtask=7)
    result = checkers.run("coins", data, time_limit=60)
    assert result.ok
    return data, result.output.decode()


@pytest.fixture
def show(chromium, tmp_path, request):
    """Opens a replay. A script error or a request for anything else fails the test."""
    page, trouble = chromium.new_page(viewport={"width": 900, "height": 900}, offline=True), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
    own = (tmp_path / "page.html").as_uri()
    page.on("request", lambda sent: sent.url.startswith(own) or trouble.append(sent.url))

    def show(*arguments, **options):
        page.goto(write_page(tmp_path, *arguments, **options).as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield show
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{request.node.name}.png"))
    page.close()
    assert not trouble
