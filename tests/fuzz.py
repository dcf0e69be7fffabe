"""Runs every hypothesis property on fresh seeds, in rounds. Other arguments go to pytest."""

import argparse
import functools
import math
import random
import re
import shlex
import subprocess
import sys
import time

import pytest

DEFAULT_MINUTES = 10
PYTEST = [sys.executable, "-m", "pytest", "-q", "-x", "-m", "hypothesis"]
FUZZING = ["--hypothesis-profile=fuzz", "-p", "tests.fuzz"]  # so the two hooks below are pytest's
HELD = "cases that held"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Count a property's cases, through the hook that hypothesis offers for wrapping a test."""
    handle = item.obj.hypothesis
    test = handle.inner_test

    @functools.wraps(test)
    def counted(*arguments, **named):
        test(*arguments, **named)
        item.user_properties.append((HELD, 1))

    handle.inner_test = counted
    try:
        return (yield)
    finally:
        handle.inner_test = test


def pytest_terminal_summary(terminalreporter):
    reports = terminalreporter.getreports("passed")
    cases = sum(report.user_properties.count((HELD, 1)) for report in reports)
    terminalreporter.write_line(f"{HELD}: {cases}")


def one_round(seed, selection):
    """Whether all the properties held, on how many cases, and what pytest said."""
    command = [*PYTEST, *FUZZING, f"--hypothesis-seed={seed}", *selection]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    cases = sum(map(int, re.findall(rf"^{HELD}: (\d+)", done.stdout, re.MULTILINE)))
    return done.returncode == 0 and cases > 0, cases, done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--cases", type=int, help="start no round after so many cases")
    parser.add_argument("--minutes", type=float, help="start no round after so many minutes")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="of round 1")
    args, selection = parser.parse_known_args()
    minutes = args.minutes or (math.inf if args.cases else DEFAULT_MINUTES)
    began, seed, total = time.monotonic(), args.seed, 0
    while True:
        held, cases, said = one_round(seed, selection)
        if not held:
            chosen = [f"ARGS={shlex.join(selection)}"] if selection else []
            again = shlex.join(["make", "fuzz", f"SEED={seed}", "CASES=1", *chosen])
            sys.exit(f"{said}\nfailed after {total + cases} cases; to repeat it: {again}")
        total += cases
        spent = (time.monotonic() - began) / 60
        print(f"seed {seed}: {total} cases so far, in {spent:.1f} minutes", flush=True)
        if total >= (args.cases or math.inf) or spent >= minutes:
            return print(f"every property held on {total} cases")
        seed += 1


if __name__ == "__main__":
    main()
