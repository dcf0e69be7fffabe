"""The problem packages. tests/judges/test_packages.py holds them to real judge software."""

import subprocess
import sys
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import pytest

import checkers
from checkers.cli import main
from checkers.coins.generators import SUBTASKS
from checkers.export import package, statement
from checkers.export.markup import HTML, LATEX
from checkers.registry import game_named
from tests.checking.helpers import EXAMPLES, ROOT
from tests.games import text


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """The files of a package with a setter's own cases, typed as people do."""
    folder = tmp_path_factory.mktemp("export")
    (folder / "cases/hard ones").mkdir(parents=True)
    (folder / "cases/first.in").write_bytes(b"My board\r\n1, 2\r\n0, 3")
    (folder / "cases/hard ones/2.in").write_text(EXAMPLES["fifteen"][0])
    options = "--cases", str(folder / "cases"), "--time-limit", "2.5"
    assert main(["export", "fifteen", str(folder / "slide.zip"), *options]) == 0
    with ZipFile(folder / "slide.zip") as opened:
        return {name: opened.read(name) for name in opened.namelist()}


@pytest.fixture
def validator(archive, tmp_path):
    """Runs one as DOMjudge does: flattened, by whichever script comes first, from elsewhere."""

    def validator(what, stdin, *arguments):
        paths = [PurePosixPath(name) for name in archive if name.startswith(f"{what}_validators/")]
        assert len({path.parent for path in paths}) == 1
        for folder in "flat", "elsewhere":
            (tmp_path / folder).mkdir()
        for path in paths:
            (tmp_path / "flat" / path.name).write_bytes(archive[str(path)])
        [script] = tmp_path.glob("flat/*.py")
        command = [sys.executable, "-BES", script, *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path / "elsewhere")

    return validator


def test_the_cases_are_strict_and_have_right_answers_beside_our_solver(archive):
    inputs = [name[: -len(".in")] for name in archive if name.endswith(".in")]
    secret = ["data/secret/ungrouped/first", "data/secret/hard-ones/2"]
    assert inputs == ["data/sample/1", "data/sample/2", *secret]
    for name in inputs:
        checkers.validate("fifteen", archive[f"{name}.in"], strict=True)
        assert checkers.check("fifteen", archive[f"{name}.in"], archive[f"{name}.ans"])
    assert archive["submissions/accepted/fifteen.py"] == (ROOT / "fifteen.py").read_bytes()


def test_domjudge_gets_a_time_limit_and_a_statement_with_the_samples(archive):
    assert archive["domjudge-problem.ini"] == b"timelimit = 2.5\n"
    page = archive["problem.html"].decode("ascii")
    assert (
        f"<pre>{archive['data/sample/1.in'].decode()}</pre>" in page and "<pre>-1\n</pre>" in page
    )
    assert not [word for word in ("src=", "href=", "**", "`", "argument") if word in page]


def test_only_the_exported_statement_asks_for_standard_streams(archive):
    assert b"Use standard input" in archive["problem_statement/problem.en.tex"]
    assert "standard input" not in game_named("fifteen").export.statement.read_text("utf-8")


@pytest.mark.parametrize("data, status", [(b"1 2\n1 0\n", 42), (b"1 2\n1  0\n", 43), (b"", 43)])
def test_the_input_validator_is_strict(validator, data, status):
    assert validator("input", data).returncode == status


@pytest.mark.parametrize(
    "output, status, message",
    [(b"2\nJJ\n", 42, "ok"), (b"-1\n", 43, "can be solved"), (b"\x80", 43, "output format")],
)
def test_the_output_validator_judges_the_submission(validator, tmp_path, output, status, message):
    files = tmp_path / "in", tmp_path / "ans"
    for path, content in zip(files, EXAMPLES["fifteen"]):
        path.write_text(content)
    assert validator("output", output, *files, tmp_path).returncode == status
    assert message in (tmp_path / "judgemessage.txt").read_text()


def test_the_output_validator_has_an_executable_run(call, tmp_path):
    Path("a.in").write_text(EXAMPLES["fifteen"][0])
    for target in "a folder", "slide.zip":
        assert call("export", "fifteen", target, "--cases", "a.in")[0] == 0
    run = "output_validators/fifteen/run"
    with ZipFile("slide.zip") as opened:
        assert opened.getinfo(run).external_attr >> 16 == 0o100755
    for answer, status in (b"2\nJJ", 42), (b"-1", 43):
        command = [f"a folder/{run}", "a.in", "a.in", tmp_path, "case_sensitive"]
        assert subprocess.run(command, input=answer).returncode == status


def test_a_subtask_is_a_group_that_scores_only_whole():
    game = game_named("coins")
    cases = package.arranged(game, game.judging.suite(None))
    assert [case.name for case in cases[:2]] == [
        "data/sample/1",
        "data/secret/subtask-01/subtask-1a",
    ]
    assert len(cases) == 21
    files = dict(package.files(game, cases[:2], 10, pass_fail=False))
    assert b'"min"' in files["data/secret/subtask-01/testdata.yaml"]
    assert b'type: "scoring"' in files["problem.yaml"] and b"Subtasks" in files["problem.html"]
    assert "ubtask" not in statement.markdown(game, with_subtasks=False)
    plain = dict(package.files(game, cases[:2], 10, pass_fail=True))
    assert b"scoring" not in plain["problem.yaml"] and not [x for x in plain if "testdata" in x]


def test_a_sample_is_not_also_secret():
    game = game_named("puzznic")
    cases = package.arranged(game, islice(game.judging.suite(None), 5))
    assert [case.name.split("/")[1] for case in cases] == ["sample"] * 4 + ["secret"]


@pytest.mark.parametrize(
    "problem, name",
    [("coins", "subtask-1a"), ("fifteen", "5-huge/random-20x20"), ("puzznic", "easy/r000")],
)
def test_a_seed_draws_fresh_cases(problem, name):
    def drawn(seed):
        return next(x.data for x in game_named(problem).judging.suite(seed) if x.name == name)

    assert len({drawn(None), drawn(1), drawn(2), drawn(2)}) == 3
    checkers.validate(problem, drawn(1), strict=True)


@pytest.mark.parametrize("target", ["full", "full/.mine"])
def test_nothing_is_overwritten(call, target):
    Path("full").mkdir()
    Path("full/.mine").write_text("mine")
    status, _, errors = call("export", "fifteen", target)
    assert (status, errors) == (3, f"FAIL '{target}' is not an empty folder: name a new one\n")
    assert [path.read_text() for path in Path("full").iterdir()] == ["mine"]


def test_a_zip_is_not_overwritten(call):
    Path("mine.zip").write_text("mine")
    assert "'mine.zip' exists" in call("export", "fifteen", "mine.zip")[2]
    assert Path("mine.zip").read_text() == "mine"


@pytest.mark.parametrize(
    "board, options, message",
    [
        ("#####/#1#1#/#####", "", "our solver fails on a b.in"),
        ("####/#11#/####", "", "'a b.in' breaks the statement: the piece at"),
        ("#####/#1.1#/#####", "--time-limit inf", "above 0"),
        ("#####/#1.1#/#####", "--seed 1", "not allowed with"),
    ],
)
def test_a_refusal_leaves_nothing(call, board, options, message):
    Path("a b.in").write_text(text(board))
    status, _, errors = call("export", "puzznic", "new", "--cases", ".", *options.split())
    assert status == 3 and message in errors and not Path("new").exists()


def test_the_statement_gives_the_subtasks_that_are_generated():
    statement = game_named("coins").export.statement.read_text(encoding="utf-8")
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
    assert LATEX.from_markdown(text(markdown)) == text(wanted)


def test_markdown_as_html():
    wanted = "<h1>A</h1>//<ul>/<li><code>&lt;b&gt;</code></li>/</ul>"
    assert HTML.from_markdown(text("# A//- `<b>`")).replace("\n", "/") == wanted + "/"
