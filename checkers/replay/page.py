"""A recording as one self-contained page."""

from __future__ import annotations

import base64
import html
import json
import zlib
from pathlib import Path
from string import Template

from checkers.core.text import printable
from checkers.replay.recording import Recording

_HERE = Path(__file__).parent


def as_html(recording: Recording, title: str) -> str:
    """The page, in ASCII."""
    # Each scene as columns of like values, which compress several times better than frames.
    scenes = [
        {"rows": rows, "columns": columns, "frames": list(zip(*frames))}
        for rows, columns, frames in recording.scenes
    ]
    film = json.dumps({"scenes": scenes, "ok": recording.ok, "mark": recording.mark})
    return Template(_source(_HERE / "page.html")).substitute(
        title=html.escape(printable(title)).encode("ascii", "xmlcharrefreplace").decode(),
        verdict="ok" if recording.ok else "wrong",
        summary=html.escape(recording.summary),
        film=base64.b64encode(zlib.compress(film.encode())).decode(),
        style=_source(_HERE / "page.css"),
        painter=_source(recording.game.painter),
        player=_source(_HERE / "player.js"),
    )


def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")
