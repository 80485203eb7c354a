"""Find the log's folder."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from memorylab.common.places import working_folder
from memorylab.log.cursor import Stamp

FOLDER_NAME = "memory-log"
DESCRIPTIONS_SUFFIX = ".columns.txt"
# The lessons' form keeps its answers in the log's folder, and one of them is a learner's name.
LESSON_FORM_PREFIX = ".lesson-form-"
# iCloud leaves `.NAME.icloud` in place of a file that it has not downloaded.
PLACEHOLDER_SUFFIX = ".icloud"

PathLike = str | os.PathLike[str]


def find_log(log: PathLike | None = None) -> Path:
    """Return `log`, else `MEMORYLAB_LOG`, else the nearest `memory-log` here or above, else a new one.

    The path is absolute, so a later change of directory cannot split a history. Nothing is created.
    """
    if log is not None and not isinstance(log, str | os.PathLike):
        raise TypeError(f"log must be the path of a folder, such as log={FOLDER_NAME!r}, not {log!r}.")
    chosen = log or os.environ.get("MEMORYLAB_LOG")
    if chosen:
        return Path(chosen).expanduser().absolute()
    here = Path.cwd()
    nearby = (folder / FOLDER_NAME for folder in (here, *here.parents))
    # Unlike Path.is_dir, os.path.isdir is simply false for a folder above that we may not look into.
    return next((folder for folder in nearby if os.path.isdir(folder)), working_folder() / FOLDER_NAME)  # noqa: PTH112


def is_clutter(name: str) -> bool:
    """Say whether a file or folder is hidden, or one that a system, a spreadsheet program or an export leaves about."""
    return (
        name.endswith(DESCRIPTIONS_SUFFIX)
        or (name.startswith((".", "~$")) and not name.endswith(PLACEHOLDER_SUFFIX))
        or name.lower() in ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
    )


def files_under(folder: Path, on_error: Callable[[OSError], None] | None = None) -> list[Path]:
    """Return the files in a folder and those below it, in order of name, without clutter."""
    # Opening a pipe would wait for ever.
    return list(map(Path, filter(os.path.isfile, _walk(folder, on_error))))


def stamps_under(folder: Path, endings: tuple[str, ...] = ("",)) -> dict[str, Stamp]:
    """Return the stamps of those `files_under` a folder whose names end so."""
    found = {}
    for path in _walk(folder):
        if path.lower().endswith(endings):
            with suppress(OSError):
                found[path] = Stamp.of(path)
    return found


def _walk(folder: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[str]:
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield from (os.path.join(parent, name) for name in sorted(names) if not is_clutter(name))  # noqa: PTH118


def may_not_last(folder: Path) -> bool:
    """Say whether this host may throw the folder away when the tab or the browser's storage goes."""
    if sys.platform == "emscripten":
        return True
    return "google.colab" in sys.modules and not folder.is_relative_to("/content/drive")
