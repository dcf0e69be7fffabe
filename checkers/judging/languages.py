"""The languages whose source files can be solvers, and how each is built and run."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Callable, NamedTuple

from checkers.core.basics import BadInput
from checkers.judging import launcher
from checkers.judging.limits import environment

_MOST_STACK = 1024  # MB: all that Java takes, and enough on Windows
_MOST_STACK_ON_MACOS = 512  # its linker's limit on Arm
_JAVA_OWN = 48  # MB beside the heap; without that room, garbage alone would pass the limit
# One collector thread, and most of the heap left to long-lived data such as one large array.
_JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:NewRatio=8", "-DONLINE_JUDGE=true"]
# On Linux, Java spells the name of a class's file in the locale's encoding.
_IN_UTF_8 = ["env", "LC_ALL=C.UTF-8"] if sys.platform == "linux" else []
_CHECK_SYNTAX = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""


class BuildError(BadInput):
    """A source file does not compile. The message has the compiler's lines below its first."""


class Build(NamedTuple):
    source: Path  # as the user named it
    folder: Path  # its own, which lasts as long as the solver is run
    memory: int  # the limit, in MB

    @property
    def program(self) -> str:
        return str(self.folder / "solver.exe")

    def copy(self, name: str) -> Path:
        """The source under a name that its compiler insists on."""
        return Path(shutil.copyfile(self.source, self.folder / name))

    def call(self, *command: str | Path, copy: Path | None = None) -> str:
        """What a tool prints, with the source named in place of its `copy`. It must succeed."""
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(TMPDIR=str(self.folder)),  # so that a killed one leaves nothing
        )
        log = done.stdout.decode(errors="replace").rstrip()
        if done.returncode:
            log = log.replace(str(copy), str(self.source)) if copy else log
            raise BuildError(f"'{self.source}' does not compile:\n{log}")
        return log


def launched(build: Build) -> list[str]:
    """The arguments with which a Python interpreter runs the source as it is now."""
    copies, script = str(build.folder), str(build.source.absolute())
    launcher.first_version(copies, "__main__", script)
    return [launcher.__file__, copies, script]


def _python(build: Build) -> list[str]:
    build.call(sys.executable, "-Ic", _CHECK_SYNTAX, build.source.absolute())
    return [sys.executable, *launched(build)]


def _gnu(build: Build, *compiler: str) -> list[str]:
    flags = ["-O2", "-DONLINE_JUDGE", "-lm"]
    if os.name == "nt":  # on these two, a program's stack is set when it is linked
        flags.append(f"-Wl,--stack={min(build.memory, _MOST_STACK) << 20}")
    if sys.platform == "darwin":
        flags.append(f"-Wl,-stack_size,{min(build.memory, _MOST_STACK_ON_MACOS) << 20:#x}")
    build.call(*compiler, build.source.absolute(), "-o", build.program, *flags)
    return [build.program]


def _c(build: Build) -> list[str]:
    return _gnu(build, "gcc", "-std=gnu11", "-x", "c")


def _cpp(build: Build) -> list[str]:
    return _gnu(build, "g++", "-std=gnu++2a", "-x", "c++")  # C++20, by the name that g++ 9 knows


def _rust(build: Build) -> list[str]:
    def compile_as(edition: int) -> None:
        flags = "-O", f"--edition={edition}", "--cfg", "ONLINE_JUDGE", "--crate-name=solver"
        build.call("rustc", *flags, build.source.absolute(), "-o", build.program)

    try:
        compile_as(2021)  # first, as 2024 refuses some older code, such as a variable named gen
    except BuildError as error:
        try:
            compile_as(2024)
        except BuildError:
            if not re.search("(?i)(edition|rust) 2024", str(error)):
                raise error from None
            raise
    return [build.program]


def _go(build: Build) -> list[str]:
    copy = build.copy("main.go")
    only_main = "-buildmode=exe"  # or any other package is built too, as a library
    build.call("go", "build", only_main, "-o", build.program, copy, copy=copy)
    return [build.program]


def _java(build: Build) -> list[str]:
    classes = build.folder / "classes"
    classes.mkdir()
    path = f"{classes}{os.pathsep}{build.source.absolute().parent}"  # the user's own classes too

    def compile_as(name: str) -> None:
        copy = build.copy(f"{name}.java")
        flags = "-J-Duser.language=en", "-encoding", "UTF-8", "-cp", path, "-d", classes
        build.call(*_IN_UTF_8, "javac", *flags, copy, copy=copy)

    name = "Main"
    try:
        compile_as(name)
    except BuildError as error:
        public = re.search(r"error: \S+ ([^\s/]+) is public, should be declared in", str(error))
        if not public:
            raise
        name = public[1]
        compile_as(name)
    heap = max(build.memory - _JAVA_OWN, (build.memory + 1) // 2)
    sizes = f"-Xmx{heap}m", f"-Xss{min(build.memory, _MOST_STACK)}m"
    return [
        *_IN_UTF_8,
        "java",
        *sizes,
        *_JAVA_FLAGS,
        "-cp",
        path,
        _main_class(build, classes, name),
    ]


def _main_class(build: Build, classes: Path, public: str) -> str:
    """Of the classes with a main method: Main, else the public one, else the only one."""
    files = sorted(classes.rglob("*.class"))
    listing = build.call(*_IN_UTF_8, "javap", *files) if files else ""
    bodies = re.findall(r"^[\w -]*?\b(?:class|interface) ([^\s<]+)(.*?)^}", listing, re.M | re.S)
    main_method = re.compile(r" void main\((java\.lang\.String(\[\]|\.\.\.))?\)")
    mains = [name for name, body in bodies if main_method.search(body)]
    for wanted in "Main", public:
        for name in mains:
            if name.rpartition(".")[2] == wanted:
                return str(name)
    if not mains:
        raise BuildError(f"'{build.source}' has no class with a main method")
    if len(mains) > 1:
        raise BuildError(f"'{build.source}' has a main method in {', '.join(mains)}: call one Main")
    return str(mains[0])


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    tools: tuple[str, ...]  # which must be on the PATH
    build: Callable[[Build], list[str]]  # returns the command that runs the solver


PYTHON = Language("Python", (".py",), (), _python)
LANGUAGES = (
    PYTHON,
    Language("C", (".c",), ("gcc",), _c),
    Language("C++", (".cpp", ".cc", ".cxx", ".c++", ".cp", ".C"), ("g++",), _cpp),
    Language("Java", (".java",), ("javac", "javap", "java"), _java),
    Language("Rust", (".rs",), ("rustc",), _rust),
    Language("Go", (".go",), ("go",), _go),
)
NAMES = ", ".join(language.name for language in LANGUAGES)
_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(name: str) -> Language | None:
    """By a file's suffix. Its letter case matters only in .c and .C."""
    suffix = Path(name).suffix
    return _BY_SUFFIX.get(suffix) or _BY_SUFFIX.get(suffix.lower())
