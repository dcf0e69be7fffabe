"""The docs' commands work as they are written, and their links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from checkers import PROBLEMS
from tests.checking.helpers import ENVIRONMENT, ROOT, commit_all

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
@pytest.mark.parametrize(
    "page, heading, printed",
    [
        ("../CONTRIBUTING.md", "Changing a solver", ["the same file", "  comb: 1 case that both"]),
        ("judge.md", "Improving a solver", ["  comb: 3 cases", "    replay: ", "100.00"]),
        ("replay.md", "Play by hand", ["legal: -, L 2 3", "ok 2 actions"]),
    ],
)
def test_a_walk_through(tmp_path, page, heading, printed):
    section = (ROOT / "docs" / page).read_text(encoding="utf-8").partition(f"## {heading}\n")[2]
    script = "".join(re.findall("```sh\n(.*?)```", section.partition("\n## ")[0], re.DOTALL))
    script = re.sub(r"--seeds 0-[0-9]{2,}", "--seeds 0", script)  # which is all that a test needs
    for problem in PROBLEMS:
        shutil.copy(ROOT / f"{problem}.py", tmp_path)
    commit_all(tmp_path)
    shell = "sh", "-ec", script.replace("python3", '"$0"'), sys.executable
    output = subprocess.check_output(shell, cwd=tmp_path, env=ENVIRONMENT, text=True)
    assert not [words for words in printed if words not in output]


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in PAGES:
        links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (
                page,
                path,
                anchor,
            )
