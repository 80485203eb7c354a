"""The front end's built files, joined into one script for a notebook, a room's page or a saved file.

`static/` holds ES modules, and code that several of them use is there once. The front end's `build.js` writes them.
"""

import re
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from memorylab.common.places import STATIC

# The build puts a module's imports at its very start, and its exports at its very end.
_IMPORT = re.compile(r'import(?:\{(?P<names>[^}]*)\}from)?"\./(?P<file>[^"]+)";')
_EXPORT = re.compile(r"export\{(?P<names>[^}]*)\};\s*")
_STYLE_IMPORT = re.compile(r'@import "\./([^"]+)";')


class Bundle(NamedTuple):
    """One family's script, and its style sheets in order. Keys change with the content, so a page may cache by them."""

    key: str
    code: str
    styles: dict[str, str]


@cache
def bundle(family: str) -> Bundle:
    code = _script(f"{family}.js")
    own = _STYLE_IMPORT.findall(_read(f"{family}.css")) if (STATIC / f"{family}.css").exists() else []
    styles = [_read(name) for name in ("shared.css", *own)]
    return Bundle(_key(code + "".join(styles)), code, {_key(style): style for style in styles})


def _script(entry: str) -> str:
    """Return a module with all that it imports put before it, each once, in a function of its own."""
    # Each file's variable, and the names of the values that it lists. Lists compress better than objects would.
    included: dict[str, tuple[str, list[str]]] = {}
    parts: list[str] = []

    def without_imports(file: str) -> str:
        code, start, taken = _read(file), 0, ""
        while found := _IMPORT.match(code, start):
            variable, exported = include(found["file"])
            if wanted := _renamings(found["names"]):
                taken += f"const[{','.join(dict(wanted).get(name, '') for name in exported).rstrip(',')}]={variable};"
            start = found.end()
        return taken + code[start:]

    def include(file: str) -> tuple[str, list[str]]:
        if file not in included:
            code, given = without_imports(file), []
            if found := _EXPORT.fullmatch(code, max(0, code.rfind("export{"))):
                code, given = code[: found.start()], _renamings(found["names"])
            variable = f"$module{len(included)}"
            included[file] = variable, [name for _, name in given]
            parts.append(f"const {variable}=(()=>{{{code}\nreturn[{','.join(own for own, _ in given)}]}})();\n")
        return included[file]

    main = without_imports(entry)
    return "".join(parts) + main


def _renamings(names: str | None) -> list[tuple[str, str]]:
    """Read the names in an import or an export.

    >>> _renamings("a as b,c")
    [('a', 'b'), ('c', 'c')]
    """
    return [(words[0], words[-1]) for name in (names or "").split(",") if (words := name.split())]


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _key(text: str) -> str:
    return f"memorylab-{sha256(text.encode()).hexdigest()[:16]}"
