"""The suites tell weak solutions from good ones: each of these gets the verdicts written here."""

import json

import pytest

from tests.checking.helpers import cli, reference

AMPLE = 100  # seconds: many times what any run needs that must not time out
BRIEF = 1  # and a small part of what one needs that must


@pytest.fixture
def judge(tmp_path):
    def judge(problem, solver, *options, seconds=AMPLE):
        limits = "--time-limit", seconds, "--memory-limit", 2048
        arguments = "judge", problem, "--solver", solver, "--json", *limits, *options
        done = cli(*arguments, cwd=tmp_path, timeout=None)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)["problems"][0]

    return judge


@pytest.mark.parametrize(
    "fault, group, verdict, reason",
    [
        ("", "samples", "AC", ""),
        ("", "easy", "AC", ""),
        ("", "hard", "TLE", ""),
        ("", "bred", "TLE", ""),
        ("--patient", "samples", "RE", "unsolvable"),
        ("--patient", "mid-fall", "RE", "unsolvable"),
        ("--late", "samples", "AC", ""),
        ("--late", "easy", "WA", "late reading"),
        ("--late", "mid-fall", "WA", "late reading"),
    ],
)
def test_a_plain_puzznic_search(judge, fault, group, verdict, reason):
    """A group's verdict is that of its first failure."""
    solver = reference("puzznic_plain", *fault.split())
    seconds = BRIEF if verdict == "TLE" else AMPLE
    last = judge("puzznic", solver, "--only", group, "--fail-fast", seconds=seconds)["cases"][-1]
    assert last["verdict"] == verdict
    assert reason in last["message"]


def test_row_by_row_is_accepted_but_its_cost_shows(judge):
    summary = judge("fifteen", reference("fifteen_baselines", "rows"), "--against", "ours")
    assert summary["accepted"] == summary["against"]["accepted"] == summary["total"]
    assert summary["cost"] > 1.5 * summary["against"]["cost"]


def test_one_farmer_passes_only_the_first_subtask(judge):
    summary = judge("coins", reference("coins_one_farmer"))
    assert summary["subtasks"] == {"passed": [1], "total": 10}
    for case in [case for case in summary["cases"] if case["subtask"]]:
        assert case["verdict"] == ("AC" if case["subtask"] == 1 else "WA")
        assert case["cost"], "the plan is legal, and only slow"
