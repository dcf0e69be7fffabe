"""What holds for every game: tolerant reading, junk and generators."""

import doctest
import hashlib
import re
import tracemalloc
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import checkers
from checkers import PROBLEMS, check, generate, start, validate
from checkers.registry import game_named
from tests.checking.helpers import EXAMPLES, FORMS, ROOT
from tests.games import facts

every_problem = pytest.mark.parametrize("problem", PROBLEMS)


@every_problem
@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_save_them(problem, form):
    data, answer = EXAMPLES[problem]
    clean = check(problem, data, answer)
    assert clean.ok
    assert check(problem, FORMS[form](data), FORMS[form](answer)) == clean


TYPED = {  # an input as people type it
    "commas": lambda text: text.replace(" ", ", ").encode(),
    "semicolons": lambda text: (text.replace(" ", ";").replace("\n", ";\n") + ";;\n").encode(),
    "title": lambda text: f"Level 2\n\n# by me, 3x3\n{text}".encode(),
    "title-1251": lambda text: f"\u0418\u0433\u0440\u0430 2\n{text}".encode("cp1251"),
}


@every_problem
@pytest.mark.parametrize("form", TYPED)
def test_inputs_as_people_type_them(problem, form):
    data, answer = EXAMPLES[problem]
    assert start(problem, TYPED[form](data)) == start(problem, data)
    if TYPED[form](answer) != answer.encode():
        assert check(problem, data, TYPED[form](answer)).verdict == "PE"


@every_problem
@pytest.mark.parametrize("form", {**FORMS, **TYPED})
def test_only_the_strict_validator_minds_the_form(problem, form):
    clean = EXAMPLES[problem][0]
    data = {**FORMS, **TYPED}[form](clean)
    validate(problem, data)
    if data != clean.encode():
        with pytest.raises(ValueError, match=r"line \d+, column \d+: the strict form has"):
            validate(problem, data, strict=True)


@every_problem
def test_a_file_of_titles_or_of_no_text_is_named_so(problem):
    with pytest.raises(ValueError, match="line 2: 'XXX' has a letter, as do all lines below"):
        validate(problem, "\nXXX\nX1X")
    cut_short = EXAMPLES[problem][0].encode("utf-16")[:-1]
    with pytest.raises(ValueError, match="not text"):
        validate(problem, cut_short)
    assert check(problem, EXAMPLES[problem][0], cut_short).verdict == "PE"


@every_problem
@pytest.mark.parametrize("top, piece", [(b"", b"10 "), (b"2\n", b"-10 "), (b"", b"-10\n")])
def test_a_huge_input_is_refused_without_being_split_whole(problem, top, piece):
    data = top + piece * (2**20 // len(piece))
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="line"):
            validate(problem, data)
        assert tracemalloc.get_traced_memory()[1] < 8 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_numbers_are_the_editors(end):
    assert "line 3:" in check("puzznic", EXAMPLES["puzznic"][0], end.join(["-", "", "?"])).message


@pytest.mark.parametrize("two", ["\u0662", "\uff12", "0_2", "2.0", "2\0", "9" * 5000], ids=range(6))
def test_only_plain_digits_are_numbers(two):
    data, answer = EXAMPLES["fifteen"]
    report = check("fifteen", data, answer.replace("2", two))
    assert report.verdict == "PE"
    assert re.fullmatch("[ -~]{1,100}", report.message)
    with pytest.raises(ValueError, match="line 1"):
        check("fifteen", data.replace("2", two, 1), answer)


def damaged(original):
    """Arbitrary bytes, or the original with a piece replaced."""
    patch = st.binary(max_size=3) | st.text("0129-+ \n#.=", max_size=4).map(str.encode)
    splices = st.tuples(st.integers(0, len(original)), st.integers(0, 3), patch)
    data = original.encode()
    return st.binary() | splices.map(lambda s: data[: s[0]] + s[2] + data[s[0] + s[1] :])


@every_problem
@settings(max_examples=150)
@given(st.data())
def test_any_bytes_get_a_verdict_or_a_clean_refusal(problem, data):
    task, answer = EXAMPLES[problem]
    report = check(problem, task, data.draw(damaged(answer)))
    assert report.verdict in ("AC", "WA", "PE")
    assert re.fullmatch("[ -~]{1,400}", report.message)
    try:
        check(problem, data.draw(damaged(task)), answer)
    except checkers.BadInput as error:
        assert re.fullmatch("(line [0-9]+:|the file) [ -~]{1,400}", str(error))


def test_a_path_or_a_list_of_actions_is_told_what_to_be():
    with pytest.raises(TypeError, match="as str or bytes, not list"):
        check("fifteen", EXAMPLES["fifteen"][0], ["J", "J"])
    with pytest.raises(TypeError, match="a file's contents"):
        start("fifteen", ROOT / "board.in")


def test_a_rejection_is_false():
    assert not check("fifteen", EXAMPLES["fifteen"][0], "-1")


@every_problem
def test_every_kind_is_valid_and_the_same_on_every_interpreter(problem):
    texts = {kind: generate(problem, 1, kind) for kind in game_named(problem).generators.kinds}
    for data in texts.values():
        validate(problem, data, strict=True)
    for kinds, digest in facts(problem).DIGESTS.items():
        joined = "".join(texts[kind] for kind in kinds.split())
        assert hashlib.sha256(joined.encode()).hexdigest()[:8] == digest
    assert len({generate(problem, 1), generate(problem, 2), generate(problem, -1)}) == 3


@pytest.mark.parametrize(
    "problem, options, message",
    [
        ("chess", {}, "unknown problem"),
        ("coins", {"kind": "easy"}, "unknown kind 'easy'"),
        ("coins", {"subtask": 11}, "subtask is 11"),
        ("coins", {"kind": "poor", "stones": 0.5}, "takes maps, side, not 'stones'"),
        ("coins", {"stones": 0.5}, "not 'stones', which is for kind random"),
        ("coins", {"kind": "random", "stones": float("nan")}, "stones is nan"),
        ("fifteen", {"rows": 2.5}, "whole number"),
        ("fifteen", {"kind": "unsolvable", "rows": 1, "columns": 2}, "always solvable"),
        ("puzznic", {"kind": "hard", "rows": 5}, "takes no size"),
        ("puzznic", {"kind": "odd-counts", "pieces": 2}, "at least 3 pieces"),
    ],
)
def test_impossible_requests(problem, options, message):
    with pytest.raises(ValueError, match=message):
        generate(problem, 0, **options)


@every_problem
@pytest.mark.parametrize("seed", range(3))
def test_shrinking_stays_valid_and_ends(problem, seed):
    game, rng = game_named(problem), Random(seed)
    puzzle, seen = game.stress.sample(rng, 6), set()
    while candidates := list(islice(game.stress.shrink(puzzle), 6)):
        seen.add(puzzle)
        for candidate in candidates:
            validate(problem, game.rules.render(candidate))
            assert candidate not in seen
        puzzle = rng.choice(candidates)
    assert seen


def test_checkers_import_no_solver_and_only_strategies_need_hypothesis():
    for path in (ROOT / "checkers").rglob("*.py"):
        imported = set(re.findall(r"^\s*(?:from|import) (\w+)", path.read_text(), re.MULTILINE))
        assert not imported & {*PROBLEMS, "tests"}
        assert ("hypothesis" in imported) == (path.name == "strategies.py")


def test_the_core_imports_no_game_and_nothing_inside_imports_a_door():
    for path in (ROOT / "checkers").glob("*/*.py"):
        imported = set(re.findall(r"^from checkers(?:\.| import )(\w+)", path.read_text(), re.M))
        if path.parent.name == "core":
            assert imported <= {"core"}, path
        elif path.parent.name != "commands":
            assert not imported & {"api", "cli", "commands", "strategies"}, path


def test_the_documented_examples():
    pages = [str(ROOT / "docs" / name) for name in ("checkers.md", "properties.md")]
    results = [doctest.testfile(page, module_relative=False) for page in pages]
    for result in [doctest.testmod(checkers), *results]:
        assert result.attempted and not result.failed
