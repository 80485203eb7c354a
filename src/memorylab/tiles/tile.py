"""One tile: its name, the other answers that count for it, and its face."""

import base64
import hashlib
import unicodedata
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NotRequired, TypedDict

from memorylab.tiles.characters import tidy
from memorylab.tiles.limits import MAX_ALIASES, MAX_NAME, MAX_SENTENCE, TileSetError

_MEDIA_TYPES = {".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg"}


class Face(TypedDict):
    """What a page needs to draw a tile: its name, and either `text` or `image`."""

    name: str
    text: NotRequired[str]
    image: NotRequired[str]


@dataclass(frozen=True)
class Picture:
    """A picture that has been checked and, if it is a photo, shrunk. `pictures.prepare` makes one."""

    data: bytes = field(repr=False)
    suffix: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def url(self) -> str:
        return f"data:{_MEDIA_TYPES[self.suffix]};base64,{base64.b64encode(self.data).decode()}"


@dataclass(frozen=True)
class Tile:
    """A tile. `item` and `text` default to the name; tiles with one `item` in two sets show the same thing.

    In a set of pairs the name is the answer, and `cue` is the text or picture that asks for it.
    """

    name: str
    item: str = ""
    aliases: tuple[str, ...] = ()
    features: Mapping[str, str] = field(default_factory=dict, hash=False)
    _: KW_ONLY
    text: str = ""
    picture: Picture | None = None
    cue: "Tile | None" = None

    def __post_init__(self) -> None:
        name = label(self.name, "A tile's name")
        if len(self.aliases) > MAX_ALIASES:
            raise TileSetError(f"The tile {name!r} has {len(self.aliases)} aliases; the limit is {MAX_ALIASES}.")
        if self.cue is not None and not isinstance(self.cue, Tile):
            object.__setattr__(self, "cue", cue_tile(self.cue))
        aliases = dict.fromkeys(label(alias, f"An alias of {name!r}") for alias in self.aliases)
        features = {key: str(value) if isinstance(value, float) else value for key, value in self.features.items()}
        tidied = {
            "name": name,
            "item": label(self.item or name, f"The item of {name!r}"),
            "text": label(self.text or name, f"The text of {name!r}", MAX_SENTENCE),
            "aliases": tuple(alias for alias in aliases if alias != name),
            "features": {
                label(feature, f"A feature of {name!r}"): label(
                    value, f"The feature {feature!r} of {name!r}", MAX_SENTENCE
                )
                for feature, value in features.items()
            },
        }
        for key, value in tidied.items():
            object.__setattr__(self, key, value)

    @property
    def pictures(self) -> list[Picture]:
        """The pictures of the tile and of its cue."""
        return [side.picture for side in (self, self.cue) if side and side.picture]

    def face(self) -> Face:
        """Return the tile's face, ready to be sent as JSON. Every view shares it, so copy it before changing it."""
        return self._face

    @cached_property
    def _face(self) -> Face:
        if self.picture:
            return {"name": self.name, "image": self.picture.url}
        return {"name": self.name, "text": self.text}


def cue_tile(text: object, picture: Picture | None = None) -> Tile:
    """Return a cue. A long one is shown whole, and its name in the results is cut short."""
    whole = label(text, "A cue", MAX_SENTENCE)
    return Tile(shortened(whole, MAX_NAME), text=whole, picture=picture)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def label(value: object, what: str, most: int = MAX_NAME) -> str:
    """Return `value` as one short, tidy line of text. Whole numbers count, since people leave off their quotes."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise TileSetError(f"{what} must be text in quotes, not {str(value)[:40]}.")
    text = tidy(str(value))
    if not text:
        raise TileSetError(f"{what} is empty.")
    if len(text) > most:
        raise TileSetError(f"{what} has {len(text)} characters, and the limit is {most}: {text[:30]!r}...")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise TileSetError(f"{what} holds a character that cannot be shown: {text!r}.")
    return text
