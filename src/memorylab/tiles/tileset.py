"""A set of tiles: making one, loading it, saving it, and marking answers against it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from memorylab.common.hints import suggestion
from memorylab.common.places import own_folder, shipped
from memorylab.common.writing import write_whole
from memorylab.tiles import finding, folders
from memorylab.tiles.characters import tidy
from memorylab.tiles.contents import SetArguments, SetContents, SpellingRule
from memorylab.tiles.features import FEATURE_PREFIX, FeatureValue, feature_values
from memorylab.tiles.limits import BOARD_SIZE, LIST_SUFFIXES, MAX_NAME, MAX_SET_BYTES, MAX_TEXT_BYTES, TileSetError
from memorylab.tiles.mark import Mark
from memorylab.tiles.tile import Tile

# Zip files, lists, marking and saving are imported where they are used, so that a first board shows sooner.
if TYPE_CHECKING:
    from memorylab.tiles.marking import Marker
    from memorylab.tiles.pairs import GivenPairs
    from memorylab.tiles.word_lists import Words

# The kinds of file that hold a whole set, and how large each may be.
SINGLE_FILES = {".zip": MAX_SET_BYTES} | dict.fromkeys(LIST_SUFFIXES, MAX_TEXT_BYTES)


@dataclass(frozen=True, repr=False)
class TileSet(SetContents):
    """The tiles that a round is dealt from. Make one with `load`, `from_words`, `from_pairs` or `from_folder`.

    >>> words = TileSet.from_words(["gato", "perro", "pájaro"], name="spanish")
    >>> words.mark("pájaro", " el Pajaro")
    Mark(correct=True, outcome='exact', reason='its name, ignoring case, accents, the article', matched='pájaro')
    """

    @classmethod
    def load(cls, source: "str | os.PathLike[str] | TileSet") -> "TileSet":
        """Load a set by its name, or by the path of its folder, its TOML file, a zip file or a word list."""
        if isinstance(source, TileSet):
            return source
        if not isinstance(source, str | os.PathLike):
            raise TileSetError(
                f'A tile set is a name such as "animals", a path or a TileSet, not {type(source).__name__}. '
                "For your own words, use TileSet.from_words([...])."
            )
        file = finding.find(source)
        with _naming(file):
            if file.name.lower().endswith((".toml", ".toml.txt")):
                if file.is_relative_to(shipped("tilesets")):
                    return cls(**_read_shipped(file, folders.version_of(file.parent)))
                return cls(**folders.read_set(file))
            if limit := SINGLE_FILES.get(file.suffix.lower()):
                return from_file(folders.read_bytes(file, limit), file.name)
            raise TileSetError(
                "A tile set is a folder with a tileset.toml, a .zip file, or a word list in .txt, .csv or .xlsx."
            )

    @classmethod
    def from_words(cls, words: "Words", name: str = "my-words", *, about: str = "") -> "TileSet":
        """Make a set from a list of words, a dict of each word's aliases, or pasted text with a word on each line."""
        from memorylab.tiles import word_lists

        return cls(name, tuple(word_lists.word_tiles(words)), about=about)

    @classmethod
    def from_pairs(
        cls,
        pairs: "GivenPairs | str | os.PathLike[str]",
        name: str | None = None,
        *,
        reverse: bool = False,
        spelling: SpellingRule = "careful",
        about: str = "",
    ) -> "TileSet":
        """Make a set in which each tile is an answer, asked for by its cue.

        Args:
            pairs: A dict of each cue's answer; a list of pairs; pasted text; or the path of a CSV file, a workbook,
                or an Anki or Quizlet text export. A cue that is the path of a picture shows that picture.
            name: What to call the set. By default the file's name, or `my-pairs`.
            reverse: Swap the sides, so that the second is the cue.
            spelling: With "careful" the article and accents count, and with "words" they do not.
            about: What the set is meant to show.

        >>> french = TileSet.from_pairs({"apple": "la pomme"}, name="french")
        >>> french["la pomme"].cue.name, french.mark("la pomme", "le pomme").reason
        ('apple', 'the article differs')
        """
        from memorylab.tiles import pair_sources

        file = pair_sources.file_named(pairs)
        with _naming(file) if file else nullcontext():
            tiles = pair_sources.read_tiles(file or pairs, reverse=reverse)
            usual_name = file.stem[:MAX_NAME] if file else "my-pairs"
            return cls(usual_name if name is None else name, tuple(tiles), about=about, spelling=spelling)

    @classmethod
    def from_folder(cls, path: str | os.PathLike[str], name: str | None = None) -> "TileSet":
        """Make a set from a folder of pictures, each named after its file. A saved set's folder loads as that set.

        Nobody could type a name such as IMG_2041, so a set with any is answered by picking.
        """
        folder = Path(path).expanduser()
        if finding.set_file(folder):
            saved = cls.load(folder)
            return saved if name is None else replace(saved, name=name)
        with _naming(folder):
            return cls(**folders.read_pictures(folder, folder.resolve().name if name is None else name))

    def save(self, folder: str | os.PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        """Save the set as `folder`, or as one file if the path ends in `.zip`, and return the path.

        By default it goes in your `tilesets` folder, from where it loads by name. A different set that is already
        there is kept, unless `overwrite` is true.
        """
        from memorylab.tiles import saving

        path = own_folder("tilesets") / saving.folder_name(self.name) if folder is None else Path(folder).expanduser()
        zipped = folder is not None and path.suffix.lower() == ".zip"
        with _naming(path):
            if not overwrite and (path.exists() if zipped else finding.set_file(path)):
                if self._is_saved_at(path):
                    return path
                raise TileSetError("A different set is already there. Choose another name, or pass overwrite=True.")
            if zipped:
                write_whole(path, saving.zipped(self))
            else:
                saving.write_folder(path, saving.files_of(self, path.resolve().name))
        return path

    def mark(
        self, tile_name: str, answer: str | None, *, strict: bool = False, board: Collection[str] | None = None
    ) -> Mark:
        """Mark `answer` as the name of a tile. `board` holds the names dealt, by default the whole set."""
        is_empty_cell = answer is None or (not isinstance(answer, str) and str(answer) in ("nan", "<NA>"))
        text = "" if is_empty_cell else str(answer)
        return self._marker.mark(self[tile_name].name, text, strict=strict, board=board)

    def feature_columns(self, names: Iterable[str]) -> dict[str, list[FeatureValue]]:
        """Return these tiles' features as a round's record holds them: a list for each, with None where it is absent.

        >>> TileSet("two", [Tile("a", features={"frequency": "12"}), Tile("b")]).feature_columns(["b", "a"])
        {'feature:frequency': [None, 12]}
        """
        dealt = [self[name].name for name in names]
        return {FEATURE_PREFIX + feature: list(map(values.get, dealt)) for feature, values in self._features.items()}

    def check_playable(self, needed: int = BOARD_SIZE) -> None:
        """Raise `TileSetError`, saying how many more tiles to add, if the set has fewer than `needed`."""
        if (short := needed - len(self)) > 0:
            what = "A board" if needed == BOARD_SIZE else "This round"
            raise TileSetError(f"{what} needs {needed} tiles, and {self.name!r} has {len(self)}. Add {short} more.")

    def __getitem__(self, name: str) -> Tile:
        if tile := self._by_name.get(name) or self._by_name.get(tidy(str(name))):
            return tile
        hint = suggestion(str(name), self._by_name)
        raise _NoSuchTile(f"The set {self.name!r} has no tile called {name!r}.{hint}")

    def __contains__(self, name: object) -> bool:
        return name in self.tiles if isinstance(name, Tile) else name in self._by_name

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)

    def __repr__(self) -> str:
        names = ", ".join(tile.name for tile in self.tiles[:4]) + (", ..." if len(self) > 4 else "")
        needed = 0 if self.has_cues else BOARD_SIZE - len(self)
        short = f"; {needed} more needed to play" if needed > 0 else ""
        return f"<TileSet {self.name!r}, {len(self)} tile{'s' * (len(self) > 1)}: {names}{short}>"

    @cached_property
    def _by_name(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tiles}

    @cached_property
    def _marker(self) -> "Marker":
        from memorylab.tiles.marking import Marker

        return Marker(self.tiles, self.spelling)

    @cached_property
    def _features(self) -> dict[str, dict[str, FeatureValue]]:
        return feature_values(self.tiles)

    def _is_saved_at(self, path: Path) -> bool:
        try:
            return self.load(path) == self
        except TileSetError:
            return False


@lru_cache(maxsize=32)
def _read_shipped(file: Path, _version: object) -> SetArguments:
    """Reading a set is most of the work in showing a round. A user's own is read each time, to repeat any warnings."""
    return folders.read_set(file)


def open_set(source: str | os.PathLike[str] | TileSet) -> TileSet:
    """Load a set, or make one from a folder of pictures."""
    is_path = isinstance(source, os.PathLike) or (isinstance(source, str) and source not in ("", *finding.available()))
    if is_path and not isinstance(source, TileSet) and os.path.isdir(os.path.expanduser(source)):  # noqa: PTH111, PTH112
        return TileSet.from_folder(source)
    return TileSet.load(source)


def from_file(data: bytes, file_name: str) -> TileSet:
    """Return the set in the content of one of `SINGLE_FILES`."""
    from memorylab.tiles import archives, list_files, word_lists

    file = PurePath(file_name)
    if file.suffix.lower() == ".zip":
        return TileSet(**archives.read_set(data, file.stem[:MAX_NAME]))
    tiles = word_lists.table_tiles(list_files.read_file(data, file.name, pairs=False))
    return TileSet(file.stem[:MAX_NAME], tuple(tiles))


class _NoSuchTile(TileSetError, KeyError):
    __str__ = ValueError.__str__


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Put the file's name in front of any fault."""
    try:
        yield
    except TileSetError as error:
        raise TileSetError(f"{path}: {error}") from None
    except OSError as error:
        other = f" ({Path(error.filename).name})" if error.filename and Path(error.filename) != path else ""
        raise TileSetError(f"{path}: {error.strerror or error}{other}.") from None
