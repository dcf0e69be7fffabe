"""The problem packages. tests/judges/test_packages.py holds them to real judge software."""

import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import checkers
from checkers.coins.generators import SUBTASKS
from checkers.export import latex
from checkers.export.package import export
from checkers.registry import game_named
from tests.checking.helpers import EXAMPLES, ROOT, text


def abridged(problem, count):
    """The game with only the first cases of its suite."""
    game = game_named(problem)
    return replace(game, suite=lambda: islice(game.suite(), count))


def names(folder, pattern):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob(pattern))


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    export(abridged("fifteen", 2), folder)
    return folder


def validator(package, what, stdin, *arguments):
    """Runs a validator where only its own copy of the checkers can be imported."""
    script = package / f"{what}_validators/fifteen/main.py"
    command = [sys.executable, "-BES", script, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, cwd=package)


def test_the_cases_have_right_answers_beside_our_solver(package):
    inputs = names(package / "data", "*.in")
    assert inputs == ["sample/1.in", "sample/2.in", "secret/solved-1x1.in", "secret/solved-4x4.in"]
    for path in package.rglob("*.in"):
        assert checkers.check("fifteen", path.read_bytes(), path.with_suffix(".ans").read_bytes())
    ours = package / "submissions/accepted/fifteen.py"
    assert ours.read_bytes() == (ROOT / "fifteen.py").read_bytes()


@pytest.mark.parametrize("data, status", [(b"1 2\n1 0\n", 42), (b"1 2\n1  0\n", 43), (b"", 43)])
def test_the_input_validator_is_strict(package, data, status):
    assert validator(package, "input", data).returncode == status


@pytest.mark.parametrize(
    "output, status, message",
    [(b"2\nJJ\n", 42, "ok"), (b"-1\n", 43, "can be solved"), (b"\x80", 43, "output format")],
)
def test_the_output_validator_judges_the_submission(package, tmp_path, output, status, message):
    files = tmp_path / "in", tmp_path / "ans"
    for path, content in zip(files, EXAMPLES["fifteen"]):
        path.write_text(content)
    assert validator(package, "output", output, *files, tmp_path).returncode == status
    assert message in (tmp_path / "judgemessage.txt").read_text()


def test_a_subtask_is_a_group_that_scores_only_whole(tmp_path):
    export(abridged("coins", 1), tmp_path)
    assert names(tmp_path / "data", "*.in") == ["sample/1.in", "secret/subtask-01/subtask-1a.in"]
    assert '"min"' in (tmp_path / "data/secret/subtask-01/testdata.yaml").read_text()
    assert 'type: "scoring"' in (tmp_path / "problem.yaml").read_text()


def test_a_sample_is_not_also_secret(tmp_path):
    assert export(abridged("puzznic", 5), tmp_path) == 5
    assert len(names(tmp_path / "data/secret", "*.in")) == 1


@pytest.mark.parametrize("target", ["full", "full/.mine"])
def test_nothing_is_overwritten(call, target):
    Path("full").mkdir()
    Path("full/.mine").write_text("mine")
    status, _, errors = call("export", "fifteen", target)
    assert (status, errors) == (3, f"FAIL '{target}' is not an empty folder: name a new one\n")
    assert [path.read_text() for path in Path("full").iterdir()] == ["mine"]


def test_a_case_that_our_solver_fails_leaves_nothing(tmp_path):
    game = replace(abridged("puzznic", 0), examples=lambda: [("#####", "#1#1#", "#####")])
    with pytest.raises(ValueError, match="our solver fails on data/sample/1"):
        export(game, tmp_path / "new")
    assert not list(tmp_path.iterdir())


def test_the_statement_gives_the_subtasks_that_are_generated():
    statement = game_named("coins").statement.read_text(encoding="utf-8")
    for name, values in zip("pk", zip(*SUBTASKS.values())):
        assert f"| *{name}* | {' | '.join(f'{value:g}' for value in values)} |" in statement


@pytest.mark.parametrize(
    "markdown, wanted",
    [
        ("# A//## B", r"\problemname{A}//\section*{B}"),
        ('`#` **a/b** *n* "c" 5%', r"\texttt{\#} \textbf{a/b} \emph{n} ``c'' 5\%"),
        ("- a/  b/- c", r"\begin{itemize}/\item a/  b/\item c/\end{itemize}"),
        ("1. a/2. b", r"\begin{enumerate}/\item a/\item b/\end{enumerate}"),
        (
            "| a | b |/|---|---|/| & | d |",
            r"\begin{center}/\begin{tabular}{ll}/ a & b \\/\hline/ \& & d \\/"
            r"\end{tabular}/\end{center}",
        ),
    ],
)
def test_markdown_as_latex(markdown, wanted):
    assert latex.from_markdown(text(markdown)) == text(wanted)
