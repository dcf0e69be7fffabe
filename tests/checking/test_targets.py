"""No command replaces a file that holds anything but what that command writes there."""

import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers import PROBLEMS, check
from checkers.judging import testlib
from tests.checking.helpers import EXAMPLES, FORMS

COMMANDS = {
    "an answer": "play {} in target",
    "a report": "check {} in out unused target",
    "a page": "replay {} in out --html target",
}
FOREIGN = ["print(-1)\n", "<!DOCTYPE html><p>Mine", "line 1 of my notes\n", "7\n", "\0\1\2"]


@pytest.fixture(params=PROBLEMS)
def problem(request):
    return request.param


@pytest.fixture
def write(call, monkeypatch, problem):
    """Runs the command that writes such a thing over `old`: the status, the output, the file."""

    def write(what, old):
        for name, content in zip(("in", "out"), EXAMPLES[problem]):
            Path(name).write_text(content)
        Path("target").write_bytes(old)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path("out").read_bytes())))
        status, out, _ = call(*COMMANDS[what].format(problem).split())
        return status, out, Path("target").read_bytes()

    return write


@pytest.mark.parametrize("what", COMMANDS)
def test_only_its_own_kind_or_an_empty_file_is_replaced(write, problem, what):
    made = {each: write(each, b"")[2] for each in COMMANDS}
    new = made.pop(what)
    for old in b"\n", new.replace(b"\n", b"\r\n"):
        assert write(what, old)[::2] == (0, new)
    others = [data for data, _ in EXAMPLES.values()] + FOREIGN
    others += [answer for name, (_, answer) in EXAMPLES.items() if name != problem]
    for old in [*made.values(), *map(str.encode, others)]:
        assert write(what, old) == (3, "", old)


def test_an_answer_is_known_as_people_save_it(write, problem):
    for form in FORMS.values():
        assert write("an answer", form(EXAMPLES[problem][1]))[0] == 0


@given(st.sampled_from(PROBLEMS), st.data())
def test_whatever_check_says_is_known_for_a_report(problem, data):
    puzzle, answer = EXAMPLES[problem]
    lines = st.sampled_from([*answer.splitlines(), "-1", "1", "B", "\xe9"])
    for tried in answer, "", b"\xff\xfe1", "\n".join(data.draw(st.lists(lines))):
        for as_xml in False, True:
            text = testlib.report_text(check(problem, puzzle, tried), as_xml=as_xml)
            assert testlib.is_report(text.encode()), text


def test_a_report_of_unreadable_files_is_reused_and_a_dash_is_a_stream(call):
    Path("in").write_text("1 3\n2 1 0\n")
    Path("out").write_text("-1")
    with open("huge", "wb") as file:
        file.truncate(64 * 2**20 + 1)
    for names, status in ("in no", 2), ("in huge", 2), ("no out", 3), ("- -", 3), ("in out", 0):
        result = call("check", "fifteen", *names.split(), "unused", "report")
        assert result[0] == status and result[2].endswith(Path("report").read_text())
    assert call("check", "fifteen", "in", "out", "unused", "-")[1] == Path("report").read_text()
    assert not Path("-").exists()
