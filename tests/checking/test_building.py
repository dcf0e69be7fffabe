"""Source files as solvers, and right programs that a careless judge would fail."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from checkers import run
from checkers.judging.languages import language_of
from tests.games import text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs every limit enforced")

STUCK = text("1 3/2 1 0")
DEEP_C = """#include <stdio.h>
int depth(int n) { volatile char frame[1000] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
int main(void) { printf("%d", depth(30000) - 30001); }
"""
CPP = '#include <cstdio>\nint main() { std::puts("-1"); }'
RIGHT_MAIN = "public static void main(String[] a) { System.out.print(-1); }"
WRONG_MAIN = "public static void main(String... a) {}"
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
        for tool in language_of(name).tools:
            if not shutil.which(tool):
                pytest.skip(f"needs {tool}")
        path.write_text(code, encoding="utf-8")
        return path

    return source


@pytest.mark.parametrize(
    "name, code",
    [
        ("my a.py", "print(-1)"),
        ("a.c", DEEP_C),
        ("a.cpp", DEEP_C),
        ("A.CC", CPP),
        ("a.C", CPP),
        ("my a.java", DEEP_JAVA),
        ("my a.rs", 'fn main() { println!("-1"); }'),
        ("a_test.go", 'package main; import "fmt"; func main() { fmt.Println(-1) }'),
    ],
    ids=lambda value: value if len(value) < 10 else "",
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


@pytest.mark.parametrize(
    "code",
    [
        f"/*\npublic class Draft {{}}\n*/ class A {{ {WRONG_MAIN} }} "
        f"public class K\xe9t {{ {RIGHT_MAIN} }}",
        f"public class Helper {{ {WRONG_MAIN} }} class Main {{ {RIGHT_MAIN} }}",
        f"class A {{ void f() {{ B.main(null); }} }} class B {{ {RIGHT_MAIN} }}",
    ],
    ids=["the public class", "Main", "the only one"],
)
def test_which_java_class_is_run(source, monkeypatch, code):
    monkeypatch.setenv("LC_ALL", "C")
    assert run("fifteen", STUCK, source("a.java", code), streams=True, time_limit=60)


def test_java_may_have_a_main_without_a_class(source):
    path = source("a.java", "void main() { System.out.print(-1); }")
    if int(re.search(r"\d+", subprocess.check_output(["javac", "-version"], text=True))[0]) < 25:
        pytest.skip("needs Java 25")
    assert run("fifteen", STUCK, path, streams=True, time_limit=60)


def test_two_java_classes_that_could_be_run_are_named(source):
    with pytest.raises(ValueError, match="a main method in A, B: call one Main"):
        run(
            "fifteen",
            STUCK,
            source("a.java", f"class A {{ {WRONG_MAIN} }} class B {{ {WRONG_MAIN} }}"),
        )


def test_java_finds_its_users_classes_and_out_of_heap_is_mle(source):
    helper = source("Big.java", "class Big { static long[] make() { return new long[1 << 26]; } }")
    subprocess.run(["javac", helper], check=True)
    helper.unlink()
    path = source("a.java", "class A { public static void main(String[] a) { Big.make(); } }")
    assert run("fifteen", STUCK, path, streams=True, time_limit=60).verdict == "MLE"


def test_a_source_may_have_arguments_and_a_command_its_environment(source):
    path = source("my a.py", "import sys; print(sys.argv[1])")
    for solver in f"'{path}' -1", [path, "-1"], "env ANSWER=-1 printenv ANSWER":
        assert run("fifteen", STUCK, solver, streams=True)


def test_a_missing_compiler(call, monkeypatch):
    Path("a.cpp").touch()
    monkeypatch.setenv("PATH", "")
    assert (
        "FAIL cannot build 'a.cpp': C++ needs g++" in call("judge", "coins", "--solver", "a.cpp")[2]
    )


def test_an_executable_script_keeps_its_own_interpreter(source):
    path = source("a.py", "#!/bin/sh\necho -1\n")
    path.chmod(0o755)
    assert run("fifteen", STUCK, path, streams=True)


def test_a_function_is_told_what_to_do_instead():
    with pytest.raises(ValueError, match=r"checkers\.check\("):
        run("fifteen", STUCK, lambda data: "-1")


@pytest.mark.parametrize(
    "name, code",
    [
        ("a.py", "bytearray(1 << 50)"),
        ("a.c", "char a[1L << 44]; int main(int n, char **v) { return a[n]; }"),
        (
            "a.cpp",
            "int main(int n, char **) { return *(volatile char *)new char[1L << (49 + n)]; }",
        ),
        ("a.rs", "fn main() { std::hint::black_box(vec![1u8; 1 << 50]); }"),
        ("a.go", "package main; var a []byte; func main() { a = make([]byte, 1<<46) }"),
    ],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_more_memory_than_the_system_gives_is_mle(source, name, code):
    if Path("/proc/sys/vm/overcommit_memory").read_text() == "1\n":
        pytest.skip("needs a system that refuses some allocations")
    result = run("fifteen", STUCK, source(name, code), streams=True, time_limit=60)
    assert result.verdict == "MLE", result


def test_rust_is_on_a_judge_and_of_either_edition(source):
    editions = subprocess.getoutput("rustc --help")
    old = '#[cfg(ONLINE_JUDGE)] fn main() { let gen = -1; println!("{gen}"); }'
    assert run("fifteen", STUCK, source("a.rs", old), streams=True)
    if "2024" not in editions:
        pytest.skip("needs Rust's edition 2024")
    new = 'fn main() { std::mem::drop(pending().into_future()); println!("-1"); }'
    assert run("fifteen", STUCK, source("a.rs", f"{new} async fn pending() {{}}"), streams=True)
    with pytest.raises(ValueError, match="cannot find value `typo`") as error:
        run("fifteen", STUCK, source("a.rs", "fn main() { let gen = typo; }"))
    assert "reserved" not in str(error.value)


def test_go_must_be_package_main(source):
    with pytest.raises(ValueError, match=r"(?s)does not compile.*main package"):
        run("fifteen", STUCK, source("a.go", "package a; func main() {}"))


EDITED = f"""#!{sys.executable}
import pathlib, sys
import helper, parts.more
assert (__name__, sys.argv[0]) == ("__main__", __file__)
answer = open(sys.argv[2], "w")
answer.write(helper.SIGN + parts.more.DIGIT)
for name in "a.py", "helper.py", "parts/more.py":
    pathlib.Path(__file__).parent.joinpath(name).write_text("1 / 0")
"""


@pytest.mark.parametrize(
    "solver", ["mine/a.py", "./mine/a.py", f"env A=1 '{sys.executable}' -u mine/a.py"]
)
def test_an_edit_in_mid_run_is_not_judged(call, source, solver):
    Path("mine/parts").mkdir(parents=True)
    source("mine/helper.py", "SIGN = '-'")
    source("mine/parts/more.py", "DIGIT = '1'")
    source("mine/a.py", EDITED).chmod(0o755 if solver[0] == "." else 0o644)
    out = call("judge", "fifteen", "--seeds", "0-2", "--kind", "unsolvable", "--solver", solver)[1]
    assert "3 of 3 accepted" in out and Path("mine/a.py").read_text() == "1 / 0"


def test_a_traceback_is_the_scripts_own(source):
    source("helper.py", "def fail():\n    1 / 0\n")
    path = source("a.py", "import helper\nhelper.fail()\n")
    direct = subprocess.run([sys.executable, "-B", path], capture_output=True, text=True)
    assert run("fifteen", STUCK, path).stderr == direct.stderr
