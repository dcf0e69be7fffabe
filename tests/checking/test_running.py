"""Each verdict, from a solver that earns it."""

import os
import shlex
import signal
import subprocess
import sys
import time

import pytest

from checkers import PROBLEMS, run
from checkers.judging.limits import Limits, caveat
from tests.checking.helpers import CHECKERS, ENVIRONMENT, EXAMPLES, ROOT, wrong_solver
from tests.games import text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs every limit enforced")

SOLVABLE, UNSOLVABLE = EXAMPLES["fifteen"][0], text("1 3/2 1 0")


def attempt(*solver, data=SOLVABLE, **limits):
    return run("fifteen", data, wrong_solver(*solver), streams=True, **limits)


@pytest.mark.parametrize(
    "solver, limits, verdict, message",
    [
        ("always_minus_one", {}, "WA", "can be solved"),
        ("chatty", {}, "PE", "not a whole number"),
        ("flood 1", {}, "PE", "wrote over 64 MiB"),
        ("flood 2", {}, "PE", "wrote over 64 MiB"),
        ("spin", {"time_limit": 0.2}, "TLE", "over 0.2 s of CPU"),
        ("in_child spin", {"time_limit": 0.2}, "TLE", "over 0.2 s of CPU"),
        ("sleep", {"time_limit": 0.2}, "TLE", "still running"),
        ("hog", {"memory_limit": 50}, "MLE", "over 50 MB"),
        ("in_child hog", {"memory_limit": 50}, "MLE", "over 50 MB"),
        ("crash", {}, "RE", "status 1: 'IndexError: off the board' in wrong_solvers.py, line "),
        ("crash_in_a_library", {}, "RE", "' in wrong_solvers.py, line "),
        ("crash_in_a_thread", {}, "PE", "; standard error has 'IndexError: off the board' in "),
        ("ignore_children", {"time_limit": 0.5}, "TLE", "s of CPU time"),
        ("abort", {}, "RE", "killed by SIGSEGV"),
    ],
)
def test_verdicts(solver, limits, verdict, message):
    result = attempt(*solver.split(), **limits)
    assert (result.verdict, result.ok) == (verdict, False)
    assert message in result.message


@pytest.mark.parametrize("problem", PROBLEMS)
def test_ours_is_the_default(problem):
    result = run(problem, EXAMPLES[problem][0], time_limit=60)
    assert result.ok
    assert result.cost > 0 and result.cpu > 0


@pytest.mark.parametrize("memory_limit", [256, 100_000, 1e15])
def test_a_thread_starts_under_any_memory_limit(memory_limit):
    assert attempt("in_a_thread", "always_minus_one", data=UNSOLVABLE, memory_limit=memory_limit)


def test_the_callers_memory_is_not_charged_to_the_solver():
    ballast = b"x" * 100 * 2**20
    assert attempt("always_minus_one", data=UNSOLVABLE, memory_limit=len(ballast) / 2**20).ok


@pytest.mark.parametrize("copies, verdict", [("shared", "AC"), ("own", "MLE")])
def test_shared_pages_count_once(copies, verdict):
    assert attempt("share_memory", copies, data=UNSOLVABLE, memory_limit=150).verdict == verdict


@pytest.mark.parametrize("solver", ["spin", "in_a_thread spin", "in_child spin"])
def test_waiting_for_a_processor_is_not_idling(monkeypatch, solver):
    monkeypatch.setattr(Limits, "idle", 0.5)  # so that the CPU limit is the later one by the clock
    assert attempt(*solver.split(), time_limit=1).message == "over 1 s of CPU time"


@pytest.mark.parametrize(
    "report, verdict",
    [
        ("Traceback (most recent call last):\n  File x\nMemoryError", "MLE"),
        ("Traceback (most recent call last):\n  File x\nKeyError: 'MemoryError'", "RE"),
        ("terminate called after throwing an instance of 'std::bad_alloc'\n  what(): x", "MLE"),
        ("libc++abi: terminating due to uncaught exception of type std::bad_alloc", "MLE"),
        ("memory allocation of 800 bytes failed\nnote: run with RUST_BACKTRACE=1", "MLE"),
        ("fatal error: runtime: out of memory\n\nruntime stack:", "MLE"),
        ("fatal error: all goroutines are asleep - deadlock!\n\ngoroutine 1", "RE"),
    ],
)
def test_a_refused_allocation_is_mle_and_is_quoted(report, verdict):
    result = run("coins", "1\n9", [sys.executable, "-S", "-c", f"raise SystemExit({report!r})"])
    fault = report.splitlines()[-1 if report.startswith("Traceback") else 0]
    assert result.verdict == verdict and fault in result.message


def test_a_file_left_in_place_of_an_answer_is_named(tmp_path, monkeypatch):
    def message(command):
        return run("fifteen", UNSOLVABLE, ["sh", "-c", command], streams=True).message

    monkeypatch.chdir(tmp_path)
    (tmp_path / "judge.log").touch()
    for _ in "new", "written again":
        assert "wrote the file 'slide.out'" in message("echo -1 > slide.out; echo row >> judge.log")
    assert "wrote the file 'slide.out'" in message(": > slide.out")
    os.utime("slide.out", (0, 0))
    assert "wrote" not in message("echo row >> judge.log") + message("echo 0; echo > notes")


def test_a_solver_is_told_that_it_is_on_a_judge():
    assert run("coins", "1\n9", "printenv ONLINE_JUDGE").output == b"1\n"


@pytest.mark.parametrize(
    "headline",
    [
        "SUMMARY: AddressSanitizer: heap-use-after-free a.cpp:8 in main",
        "a.c:3:5: runtime error: signed integer overflow",
        'Exception in thread "main" java.lang.StackOverflowError',
        "thread 'main' panicked at a.rs:2:5:\nindex out of bounds",
    ],
)
def test_a_long_crash_report_is_named_by_its_fault_and_keeps_both_ends(headline):
    filler = "  at frame\n" * 1000
    report = f"head\n{filler}{headline}\n{filler}tail"
    result = run("coins", "1\n9", [sys.executable, "-S", "-c", f"raise SystemExit({report!r})"])
    assert result.message == f"exit status 1: '{' '.join(headline.split())}'"
    assert result.stderr.startswith("head\n") and result.stderr.endswith("tail\n")
    assert "bytes left out" in result.stderr and len(result.stderr) < 9000


def assert_all_gone(pid_file):
    pids = pid_file.read_text().split()
    assert len(pids) == 3
    assert not [pid for pid in pids if os.path.exists(f"/proc/{pid}")]


def test_children_are_stopped_and_not_waited_for(tmp_path):
    assert attempt("leave_children", tmp_path / "pids", data=UNSOLVABLE).ok
    assert_all_gone(tmp_path / "pids")


@pytest.mark.parametrize("command", ["judge", "stress"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_burst_of_signals_stops_the_solver_and_leaves_nothing(tmp_path, command, number):
    pids, temporary = tmp_path / "pids", tmp_path / "temporary"
    temporary.mkdir()
    solver = shlex.join(wrong_solver("leave_children", pids, "sleep")[2:])  # a source, so built
    with subprocess.Popen(
        [*CHECKERS, command, "fifteen", "--streams", "--solver", solver],
        env={**ENVIRONMENT, "TMPDIR": str(temporary)},
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as judge:
        while judge.poll() is None and not (pids.exists() and pids.read_text()):
            time.sleep(0.01)
        while judge.poll() is None:
            judge.send_signal(number)
            time.sleep(0.001)
        assert (judge.stderr.read(), judge.wait()) == (b"FAIL interrupted\n", 128 + number)
    assert_all_gone(pids)
    assert not list(temporary.iterdir())


def test_fifteen_gets_file_names_and_paths_may_hold_spaces(tmp_path):
    script = tmp_path / "my solver.sh"
    script.write_text('#!/bin/sh\ngrep -q "2 1 0" "$1" && echo -1 > "$2"\n')
    script.chmod(0o755)
    for solver in str(script), f"sh '{script}'", ["sh", script], script:
        assert run("fifteen", UNSOLVABLE, solver).ok


@pytest.mark.parametrize("command", ["true", 'mkfifo "$2"', 'mkdir "$2"', 'ln -s /dev/zero "$2"'])
def test_an_output_that_is_no_file(command):
    result = run("fifteen", UNSOLVABLE, ["sh", "-c", command, "sh"])
    assert (result.verdict, result.message[:14]) == ("PE", "no output file")


@pytest.mark.parametrize(
    "code, advised",
    [
        ("int(input())", True),
        ("print(-1)", True),
        ("pass", False),
        ("print('thinking')", False),
        ("print(1); 1 / 0", False),
    ],
)
def test_streams_are_advised_only_to_a_solver_that_uses_them(code, advised):
    result = run("fifteen", UNSOLVABLE, [sys.executable, "-S", "-c", code])
    assert (result.ok, "use --streams" in result.message) == (False, advised)


def test_no_shell_reads_the_command():
    result = run("fifteen", UNSOLVABLE, "echo $HOME; * > x", streams=True)
    assert result.output == b"$HOME; * > x\n"


@pytest.mark.parametrize(
    "solver, message",
    [
        ("./missing", "cannot start"),
        ("missing.cpp 40", "there is no such file"),
        ("/", "it is a folder"),
        (str(ROOT / "README.md"), "nor in a language that is built here"),
        ([sys.executable, "x" * 10**7], "Argument list too long"),
        (" ", "empty"),
        ("'a", "quotation"),
    ],
)
def test_a_solver_that_cannot_start(solver, message):
    with pytest.raises(ValueError, match=message):
        run("fifteen", SOLVABLE, solver)


@pytest.mark.parametrize("solver, hint", [("mine.sh", "put ./"), ("./mine.sh", "#! line")])
def test_a_solver_that_exists_is_not_called_missing(tmp_path, monkeypatch, solver, hint):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.defpath)
    script = tmp_path / "mine.sh"
    script.write_bytes(b"#!/bin/sh\r\n")
    script.chmod(0o755)
    with pytest.raises(ValueError, match=hint):
        run("fifteen", SOLVABLE, solver)


def test_a_platform_without_fork_says_so_and_still_runs(monkeypatch):
    assert caveat() is None
    monkeypatch.setattr("checkers.judging.limits.CAN_SUPERVISE", False)
    assert "cannot enforce the memory limit" in caveat()
    result = attempt("always_minus_one", data=UNSOLVABLE)
    assert (result.verdict, result.memory) == ("AC", None)
    assert attempt("sleep", time_limit=0.1).verdict == "TLE"
    assert attempt("flood", 1).verdict == "PE"
    assert attempt("crash").verdict == "RE"
