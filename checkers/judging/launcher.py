"""Runs a Python script as it was when the judging began, whatever has been saved over it since.

    launcher.py COPIES SCRIPT ARGUMENT...

The script, and each module beside it, is copied into the folder COPIES when it is first read, and
from then on the copy is compiled. All names stay the originals': `__file__`, `sys.argv[0]`,
`sys.path[0]` and those in a traceback.

The solver's own interpreter runs this file, on the solver's time. So it imports next to nothing,
and keeps to what Python 3.6 knows.
"""

import os
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType


def first_version(copies: str, name: str, path: str) -> bytes:
    """The source of the module `name`, which lies at `path`."""
    copy = os.path.join(copies, f"{name}.first")
    if not os.path.exists(copy):
        draft = f"{copy}.{os.getpid()}"  # so that another job never reads half a copy
        with open(path, "rb") as source, open(draft, "wb") as target:
            target.write(source.read())
        os.replace(draft, copy)
    with open(copy, "rb") as source:
        return source.read()


def show_error(_kind: object, error: BaseException, _frames: object) -> None:
    """A traceback that begins in the script."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)


def main() -> None:
    _, copies, script, *_ = sys.argv
    folder = os.path.dirname(os.path.realpath(script))
    usual_code = SourceFileLoader.get_code

    def first_code(name: str, path: str) -> CodeType:
        return compile(first_version(copies, name, path), path, "exec")

    def get_code(loader: SourceFileLoader, name: str) -> object:
        is_beside = loader.path.startswith(os.path.join(folder, name.partition(".")[0]))
        return first_code(name, loader.path) if is_beside else usual_code(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment, method-assign]
    if os.path.realpath(sys.path[0]) == os.path.dirname(os.path.realpath(__file__)):  # not with -I
        sys.path[0] = folder
    del sys.argv[:2]
    sys.excepthook = show_error
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = script
    vars(module)["__builtins__"] = sys.modules["builtins"]
    exec(first_code("__main__", script), vars(module))


if __name__ == "__main__":
    main()
