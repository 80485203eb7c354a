"""The pages that a room serves, with their scripts and styles."""

import gzip

from memorylab.common.bundles import bundle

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


def served_files() -> dict[str, tuple[str, bytes, bytes]]:
    """Return each path's media type and content, plain and compressed. Nothing else on the disk can be asked for."""
    texts = {
        "": ("text/html", _PAGE.format(family="join", script="join", marks="")),
        "nameless": ("text/html", _PAGE.format(family="join", script="join", marks=" data-seat-codes")),
        "screen": ("text/html", _PAGE.format(family="classroom", script="screen", marks="")),
        "teacher": ("text/html", _PAGE.format(family="classroom", script="screen", marks="")),
        "screen.js": ("text/javascript", 'import { runPage } from "./classroom.js";\nrunPage();\n'),
    }
    for family in ("join", "together", "classroom"):
        styles = list(bundle(family).styles.values())
        texts[f"{family}.js"] = ("text/javascript", bundle(family).code)
        # `together` is loaded into a page that has the shared styles already.
        texts[f"{family}.css"] = ("text/css", "".join(styles[1:] if family == "together" else styles))
    # A room needs only the bytes from here on.
    bundle.cache_clear()
    return {path: (kind, text.encode(), gzip.compress(text.encode(), mtime=0)) for path, (kind, text) in texts.items()}
