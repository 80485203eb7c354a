"""Reading a set from a folder, and never from outside it."""

import os
import re
from functools import lru_cache
from pathlib import Path, PurePosixPath

from memorylab.common.hints import suggestion
from memorylab.tiles import pictures, set_file
from memorylab.tiles.characters import tidy
from memorylab.tiles.contents import SetArguments
from memorylab.tiles.limits import MAX_PHOTO_BYTES, MAX_TEXT_BYTES, MAX_TILES, TileSetError, too_large
from memorylab.tiles.tile import Picture, Tile

_CAMERA_NAME = re.compile(
    r"(img|dsc[fn]?|pxl|mvimg|gopr|dji|image|photo|picture|whatsapp image|screen ?shot)[ -]*\(?\d.*|image"
    r"|p\d{7}|\d{8}[ -]\d{4}.*|\d{10,}|[\da-f]{8}-[\da-f]{4}-.*",
    re.IGNORECASE,
)


def read_set(file: Path) -> SetArguments:
    """Return the arguments for the `TileSet` that a TOML file describes."""
    folder = file.parent.resolve()
    data = read_bytes(_inside(folder, folder / file.name), MAX_TEXT_BYTES)
    name = folder.name if file.name.startswith("tileset.") else file.stem
    return set_file.parse(data, name, lambda picture: read_picture(_locate(folder, picture)))


def picture_in(folder: Path, name: str) -> Picture:
    """Return the picture that a set's file or a list of pairs names. It must be inside `folder`."""
    return read_picture(_locate(folder.resolve(), name))


def read_pictures(folder: Path, set_name: str) -> SetArguments:
    """Return a set of a folder's pictures, each named after its file."""
    files = sorted(file for file in folder.iterdir() if is_picture(file.name) and not file.is_dir())
    if not files:
        raise TileSetError(f"It holds no pictures. These kinds count: {' '.join(pictures.SUFFIXES)}.")
    if len(files) > MAX_TILES:
        raise TileSetError(f"It holds {len(files)} pictures, and the limit is {MAX_TILES}.")
    named: dict[str, Path] = {}
    for file in files:
        if (first := named.setdefault(name_from_file(file.name), file)) != file:
            raise TileSetError(f"{first.name} and {file.name} would make two tiles of one name. Rename one.")
    home = folder.resolve()
    return picture_set(
        set_name, [Tile(name, picture=read_picture(_inside(home, file))) for name, file in named.items()]
    )


def picture_set(name: str, tiles: list[Tile]) -> SetArguments:
    """Return a set of pictures that were named after their files."""
    unnamed = any(is_camera_name(tile.name) for tile in tiles)
    return {"name": name, "tiles": tuple(tiles), "mode": "pick" if unnamed else "type"}


def is_camera_name(name: str) -> bool:
    """Tell a name that a camera or an app made up from one that a person chose."""
    return bool(_CAMERA_NAME.fullmatch(name))


def is_picture(file_name: str) -> bool:
    # Macs leave a hidden "._" twin of each file on a memory stick or in a zip file.
    return not file_name.startswith(".") and file_name.lower().endswith(pictures.SUFFIXES)


def name_from_file(file_name: str) -> str:
    return tidy(PurePosixPath(file_name).stem.replace("_", " "))


def relative_path(text: str) -> PurePosixPath:
    """Return a path that can only lead downwards, on any system."""
    path = PurePosixPath(text.strip().replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.search(r"[:\x00-\x1f]", text) or not path.parts:
        raise TileSetError(f"{text[:100]!r} is not a file inside the set's folder. A set cannot reach outside it.")
    return path


def same_file_name(name: str) -> str:
    """A set made on Windows or a Mac may differ from its files in case and in Unicode form."""
    return tidy(name).casefold()


def read_bytes(file: Path, limit: int) -> bytes:
    if not file.is_file():
        raise TileSetError(f"{file.name} is not an ordinary file.")
    if (size := file.stat().st_size) > limit:
        raise too_large(file.name, size, limit)
    return file.read_bytes()


def _inside(folder: Path, path: Path) -> Path:
    try:
        resolved = path.resolve()
    except RuntimeError:
        raise TileSetError(f"{path.name} is a link to itself.") from None
    if not resolved.is_relative_to(folder):
        raise TileSetError(f"{path.name} is a link to somewhere outside the set's folder. Put a copy there instead.")
    return resolved


def _locate(folder: Path, picture: str) -> Path:
    path = folder
    for part in relative_path(picture).parts:
        found = _inside(folder, path / part)
        if not found.exists():
            names = sorted(file.name for file in path.iterdir())
            alike = [name for name in names if same_file_name(name) == same_file_name(part)]
            if not alike:
                raise TileSetError(f"The picture {picture!r} is not in the set's folder.{suggestion(part, names)}")
            found = _inside(folder, path / alike[0])
        path = found
    return path


def read_picture(file: Path) -> Picture:
    return _prepared(file, _version(file.stat()))


def version_of(folder: Path) -> tuple[tuple[int, ...], ...]:
    """Return a value that changes whenever a file in a folder does."""
    return tuple(_version(os.lstat(f"{parent}/{name}")) for parent, _, names in os.walk(folder) for name in names)


def _version(status: os.stat_result) -> tuple[int, ...]:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


@lru_cache(maxsize=256)
def _prepared(file: Path, _version: tuple[int, ...]) -> Picture:
    """Remember recent pictures, since a folder of phone photos takes seconds to shrink."""
    return pictures.prepare(read_bytes(file, MAX_PHOTO_BYTES), file.name)
