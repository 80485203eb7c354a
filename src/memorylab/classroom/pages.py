"""The pages that a room serves, with their scripts and styles."""

import gzip
from functools import cache

from memorylab.common.bundles import bundle
from memorylab.transport.files import StaticFile

# These are loaded into a join page, which has the shared styles already.
_ADDED_LATER = ("together", "extras")
_PAGE = """<!doctype html>
<html lang="en" class="ml-page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Memory classroom</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{family}.css">
<script type="module" src="{script}.js"></script>
<main{marks}><noscript>This page needs JavaScript. Turn it on, or use another browser.</noscript></main>
</html>
"""


@cache
def join_page(*, plain: bool, seat_codes: bool) -> StaticFile:
    """Return what a phone opens. It is sent the code for other tasks only if its room is not `plain`."""
    family = "join-plain" if plain else "join"
    marks = " data-seat-codes" if seat_codes else ""
    return _file("text/html", _PAGE.format(family=family, script=family, marks=marks))


def served_files() -> dict[str, StaticFile]:
    """Return each file but the join page, by its path. Nothing else on the disk can be asked for."""
    texts = {
        "screen": ("text/html", _PAGE.format(family="classroom", script="screen", marks="")),
        "teacher": ("text/html", _PAGE.format(family="classroom", script="screen", marks="")),
        "screen.js": ("text/javascript", 'import { runPage } from "./classroom.js";\nrunPage();\n'),
    }
    for family in ("join", "join-plain", "classroom", *_ADDED_LATER):
        styles = list(bundle(family).styles.values())
        texts[f"{family}.js"] = ("text/javascript", bundle(family).code)
        texts[f"{family}.css"] = ("text/css", "".join(styles[1:] if family in _ADDED_LATER else styles))
    # A room needs only the bytes from here on.
    bundle.cache_clear()
    files = {path: _file(kind, text) for path, (kind, text) in texts.items()}
    # No link leads here, but a released route must keep working.
    return {**files, "nameless": join_page(plain=False, seat_codes=True)}


def _file(kind: str, text: str) -> StaticFile:
    return kind, text.encode(), gzip.compress(text.encode(), mtime=0)
