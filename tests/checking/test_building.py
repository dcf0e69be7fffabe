"""Source files as solvers, and right programs that a careless judge would fail."""

import shutil
import sys
from pathlib import Path

import pytest

from checkers import run
from tests.checking.helpers import text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs every limit enforced")

STUCK = text("1 3/2 1 0")
TOOLS = {".py": sys.executable, ".c": "gcc", ".cpp": "g++", ".java": "javac"}
DEEP_C = """#include <stdio.h>
int depth(int n) { volatile char frame[1000] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
int main(void) { printf("%d", depth(30000) - 30001); }
"""
DEEP_JAVA = """package contest;
class Helper {}
public class Main {
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
    public static void main(String[] args) {
        int[][] kept = new int[25000][];  // 100 MB, and three times that of garbage
        for (int i = 0; i < 100000; i++) kept[i % kept.length] = new int[1000];
        System.out.print(depth(200000) - 200001);
    }
}
"""


@pytest.fixture
def source(tmp_path):
    def source(name, code):
        path = tmp_path / name
        if not shutil.which(TOOLS[path.suffix]):
            pytest.skip(f"needs {TOOLS[path.suffix]}")
        path.write_text(code)
        return path

    return source


@pytest.mark.parametrize(
    "name, code",
    [("my a.py", "print(-1)"), ("a.c", DEEP_C), ("a.cpp", DEEP_C), ("my a.java", DEEP_JAVA)],
    ids=TOOLS,
)
def test_a_source_is_built_elsewhere_and_has_a_deep_stack(source, tmp_path, name, code):
    path = source(name, code)
    result = run("fifteen", STUCK, str(path), streams=True, time_limit=60)
    assert result.ok, result
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("command", ["judge", "stress"])
@pytest.mark.parametrize("name", ["a.py", "a.c"])
def test_a_compilers_errors_are_shown(call, source, command, name):
    source(name, "\n\nint main( {\n")
    status, out, errors = call(command, "coins", "--solver", name)
    assert (status, out) == (3, "")
    assert errors.startswith(f"FAIL '{name}' does not compile:\n")
    assert "int main( {\n" in errors


def test_a_missing_compiler(call, monkeypatch):
    Path("a.cpp").touch()
    monkeypatch.setenv("PATH", "")
    assert (
        "FAIL cannot start g++ to build 'a.cpp'" in call("judge", "coins", "--solver", "a.cpp")[2]
    )


def test_an_executable_script_keeps_its_own_interpreter(source):
    path = source("a.py", "#!/bin/sh\necho -1\n")
    path.chmod(0o755)
    assert run("fifteen", STUCK, path, streams=True)


def test_a_function_is_told_what_to_do_instead():
    with pytest.raises(ValueError, match=r"checkers\.check\("):
        run("fifteen", STUCK, lambda data: "-1")
