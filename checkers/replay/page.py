"""A recording as one self-contained page."""

from __future__ import annotations

import base64
import html
import json
import zlib
from pathlib import Path
from string import Template
from typing import Iterable, Iterator

from checkers.core.text import printable
from checkers.replay.recording import Recording

_HERE = Path(__file__).parent
_SCRIPTS = "film.js", "board.js", "chart.js", "player.js", "address.js", "controls.js"


def as_html(recording: Recording, title: str, *, at_fault: bool) -> str:
    """The page, in ASCII. With `at_fault` it opens there."""
    game = recording.game.replay
    film = {
        **_packed(recording),
        "fault": recording.fault and recording.fault._asdict(),
        "opensAtFault": at_fault,
        "stepName": game.step_name,
    }
    data = json.dumps(film, separators=(",", ":")).encode()
    return Template(_source(_HERE / "page.html")).substitute(
        title=_escaped(title),
        verdict="ok" if recording.ok else "wrong",
        summary=_escaped(recording.summary),
        notation=html.escape(game.notation),
        film=base64.b64encode(zlib.compress(data)).decode(),
        style=_source(_HERE / "page.css"),
        scripts="\n".join(map(_source, [game.painter, *(_HERE / name for name in _SCRIPTS)])),
    )


def is_page(data: bytes) -> bool:
    return data.startswith(b"<!DOCTYPE html>") and b'<script id="film" type="text/plain">' in data


def _packed(recording: Recording) -> dict[str, object]:
    """The scenes as film.js reads them: columns of like values, which compress several times
    better than frames. Numbers that mostly rise are differences, and a command is written once."""
    known: dict[object, int] = {}  # each command less its line, and its place in that list
    scenes = []
    for rows, columns, frames, account, charts in recording.scenes:
        steps, captions, places, labels, commands = zip(*frames)
        scenes.append(
            {
                "rows": rows,
                "columns": columns,
                "steps": list(_differences(steps)),
                "captions": captions,
                "account": account,
                "charts": {
                    title: {name: list(_differences(values)) for name, values in chart.items()}
                    for title, chart in charts.items()
                },
                "places": [list(_differences(changed)) for changed in places],
                "labels": labels,
                "lines": list(_differences(one.line for some in commands for one in some)),
                "commands": [
                    [known.setdefault(one[1:], len(known)) for one in some] for some in commands
                ],
            }
        )
    return {"scenes": scenes, "commands": list(known)}


def _differences(numbers: Iterable[int]) -> Iterator[int]:
    before = 0
    for number in numbers:
        yield number - before
        before = number


def _escaped(text: str) -> str:
    return html.escape(printable(text)).encode("ascii", "xmlcharrefreplace").decode()


def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")
