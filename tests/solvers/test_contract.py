"""What all three solvers promise, through real processes on a lone copy of the file."""

import ast
import importlib
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

import checkers
from tests.checking.helpers import FORMS, ROOT
from tests.games import facts

ALLOWED_IMPORTS = {
    *("__future__", "argparse", "array", "bisect", "collections", "contextlib", "functools", "gc"),
    *("heapq", "io", "itertools", "json", "math", "operator", "os", "random", "re", "stat"),
    *("struct", "sys", "typing"),
}
SPOILED = {
    "empty": lambda text: b"",
    "footer": lambda text: text.encode() + b"The end\n",
    "ragged": lambda text: text[:-3].encode() + b"\n",
    "extra": lambda text: text.encode() + b"7 7 7 7 7 7 7 7\n",
    "binary": lambda text: bytes(range(256)),
    "cut": lambda text: text.encode("utf-16")[:-1],
    "huge": lambda text: text.encode() + b" " * (16 << 20),
}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes and links")


class Solver:
    """A solver copied under another name into an empty folder, and cut off from this project."""

    def __init__(self, problem, folder):
        self.problem, self.folder, self.good = problem, folder, facts(problem).EXAMPLE[0]
        shutil.copy(ROOT / f"{problem}.py", folder / "upload.py")
        self.command = [sys.executable, "-I", "-S", "upload.py"]

    def __call__(self, *arguments, data=None, **streams):
        if "stdin" not in streams:
            streams["input"] = self.good.encode() if data is None else data
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        return subprocess.run([*self.command, *arguments], cwd=self.folder, timeout=60, **streams)


@pytest.fixture(params=checkers.PROBLEMS)
def solver(request, tmp_path):
    return Solver(request.param, tmp_path)


def refusal(done, status=2):
    assert (done.returncode, done.stdout or b"") == (status, b"")
    assert done.stderr.count(b"\n") == 1 and done.stderr.isascii()
    return done.stderr.decode()


def test_the_file_can_be_uploaded(solver):
    source = (ROOT / f"{solver.problem}.py").read_bytes()
    assert source.isascii()
    size, limit = len(source.replace(b"\n", b"\r\n")), facts(solver.problem).MAX_BYTES
    assert size <= limit, (
        f"with CRLF line ends {solver.problem}.py is {size - limit} bytes over its judge's limit: "
        "delete a mechanism, and never squeeze a line or drop a comment"
    )
    nodes = list(ast.walk(ast.parse(source, feature_version=(3, 8))))
    imported = {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert imported <= ALLOWED_IMPORTS


def test_the_front_end_is_word_for_word_the_same():
    def shared(problem):
        sections = (ROOT / f"{problem}.py").read_text().split("\n# ---- ")
        return [
            x.partition("\n")[2] for x in sections if ": the same in all" in x.partition("\n")[0]
        ]

    first, *others = map(shared, checkers.PROBLEMS)
    assert len(first) == 2 and all(other == first for other in others)


def test_the_stubs_have_the_solvers_public_names_and_parameters(solver):
    def outline(path):
        nodes = ast.parse(path.read_text()).body
        return {
            node.name: [
                x.arg for x in ast.walk(getattr(node, "args", ast.Pass())) if isinstance(x, ast.arg)
            ]
            for node in nodes
            if isinstance(node, (ast.FunctionDef, ast.ClassDef))
        }

    source, public = (
        outline(ROOT / f"{solver.problem}.py"),
        importlib.import_module(solver.problem).__all__,
    )
    stubs = outline(ROOT / ".stubs" / f"{solver.problem}-stubs" / "__init__.pyi")
    assert stubs == {name: source[name] for name in public}


def test_a_bug_is_not_blamed_on_the_input(solver, monkeypatch):
    module = importlib.import_module(solver.problem)
    (solver.folder / "in").write_text(solver.good)
    monkeypatch.setattr(module, "render", lambda _: int("bug"))
    with pytest.raises(ValueError, match="bug"):
        module.main([str(solver.folder / "in")])
    assert issubclass(module.BadInput, ValueError) and issubclass(module.GaveUp, module.NoAnswer)


def test_it_answers_alone_in_silence_and_leaves_nothing(solver):
    for options in [], facts(solver.problem).OPTIONS:
        done = solver(*options)
        assert (done.returncode, done.stderr) == (0, b"")
        assert checkers.check(solver.problem, solver.good, done.stdout).ok
    assert os.listdir(solver.folder) == ["upload.py"]


def test_files_streams_and_python_give_one_answer(solver):
    (solver.folder / "my input").write_text(solver.good)
    module = importlib.import_module(solver.problem)
    answer = module.render(module.solve(module.parse(solver.good)))
    assert solver("my input", data=b"").stdout.decode().splitlines() == answer.splitlines()
    for source in "my input", "-":
        done = solver(source, "my output")
        assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
        assert (solver.folder / "my output").read_text() == answer


def test_the_public_names_are_the_documented_ones(solver):
    table = (ROOT / "docs/solvers.md").read_text(encoding="utf-8").partition("| Public name")[2]
    documented = re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)))
    assert sorted(importlib.import_module(solver.problem).__all__) == sorted(documented)


def test_input_as_people_save_it(solver):
    clean = solver().stdout
    for name, form in FORMS.items():
        done = solver(data=form(solver.good))
        assert (done.returncode, done.stdout, done.stderr) == (0, clean, b""), name
        assert checkers.check(solver.problem, form(solver.good), form(clean.decode())).ok, name


def test_input_as_people_type_it(solver):
    clean = solver().stdout
    for separator in ",", "; ":
        typed = "# My test\n" + solver.good.replace(" ", separator)
        assert solver(data=typed.encode()).stdout == clean
        assert checkers.check(solver.problem, typed, clean).ok


def test_options_stand_anywhere_and_two_dashes_end_them(solver):
    (solver.folder / "-in").write_text(solver.good)
    options = facts(solver.problem).OPTIONS
    answer = solver(*options).stdout
    assert solver("-", *options, "-").stdout == answer
    assert solver(*options, "--", "-in", data=b"").stdout == answer


@pytest.mark.parametrize("spoil", SPOILED)
def test_bad_input_gets_one_line_and_loses_nothing(solver, spoil):
    (solver.folder / "out").write_text("kept")
    message = refusal(solver("-", "out", data=SPOILED[spoil](solver.good)))
    assert {"huge": "16 MiB", "cut": "not text", "empty": "empty"}.get(spoil, "line ") in message
    assert (solver.folder / "out").read_text() == "kept"


@pytest.mark.parametrize(
    "arguments",
    [
        ["--fast"],
        ["a", "b", "c"],
        ["absent"],
        ["."],
        ["-", "no/such/folder"],
        ["--effort", "0"],
        ["--effort=--"],
    ],
    ids=" ".join,
)
def test_bad_usage(solver, arguments):
    assert refusal(solver(*arguments)).startswith(solver.problem)


def test_help_has_an_example(solver):
    done = solver("--help")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"usage") and b"example" in done.stdout


@posix
def test_the_input_is_never_overwritten(solver):
    source = solver.folder / "in"
    source.write_text(solver.good)
    (solver.folder / "link").symlink_to("in")
    with source.open() as redirected:
        for done in solver("in", "in"), solver("in", "link"), solver("-", "in", stdin=redirected):
            assert "same file" in refusal(done)
    assert source.read_text() == solver.good


@posix
def test_a_closed_pipe(solver):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        assert "cannot write" in refusal(solver(stdout=closed))


@posix
def test_ctrl_c(solver):
    os.mkfifo(solver.folder / "in")
    process = subprocess.Popen(
        [*solver.command, "in"],
        cwd=solver.folder,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with open(solver.folder / "in", "w"):  # returns once the solver has begun to read
        process.send_signal(signal.SIGINT)
    errors = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, errors) == (130, f"{solver.problem}: interrupted\n")
