"""What a teacher's corrections do to the records that they follow. Nothing here needs pandas."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, get_args
from uuid import uuid4

from memorylab.common.names import checked, identity, learner_identity
from memorylab.common.shapes import fits
from memorylab.log.files import Record
from memorylab.log.order import revision_of
from memorylab.log.records import AnyRecord, CorrectionRecord, kinds_of

_SHAPES = {kind: shape for shape in get_args(CorrectionRecord) for kind in kinds_of(shape)}
KINDS = frozenset(_SHAPES)
ACCEPTED = {"correct": True, "outcome": "alias", "reason": "accepted by the teacher"}
_sorted_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def correction(kind: str, revision: int, /, **fields: object) -> Record:
    """Return a new correction. Its `revision` must be above those of all the corrections that it follows."""
    at = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%f}Z"
    return {"kind": kind, "revision": revision, "id": uuid4().hex, "at": at, **fields}


def in_words(record: Record, rounds: Mapping[str, str]) -> str:
    """`rounds` describes rounds by their ids."""
    if record["kind"] == "rename":
        return f"{record['old']!r} is now {record['new']!r}" + (", in some rounds only." if record.get("keys") else ".")
    if record["kind"] == "accept":
        return f"{record['answer']!r} is right for {record['tile']!r} in {record['tileset']!r}."
    return rounds.get(record["round_id"], f"Round {record['round_id']}") + " is left out."


def key_of(record: AnyRecord) -> str:
    """Return the id or hash that identifies a record in every copy. It reveals nothing, so it is kept after an erasure.

    Stored corrections name records by this key, so the recipe must never change.
    """
    key = _written_key(record)
    return sha256(_sorted_json(record).encode()).hexdigest()[:24] if key is None else key


def _written_key(record: AnyRecord) -> str | None:
    key = record.get("round_id" if record["kind"] in ("round", "abandoned") else "record_key")
    return key if isinstance(key, str) else None


def names_in(record: AnyRecord) -> list[str]:
    """Return the learners whom a record is about."""
    return [name for name in (record.get("learner"), *_listed(record, "learners")) if isinstance(name, str)]


class Ledger:
    """Applies a teacher's corrections. `made` has them all, and `in_force` those not undone, oldest first."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.made = sound = [record for record in records if is_correction(record)]
        self.erased = {key for record in sound if record["kind"] == "erased" for key in _listed(record, "keys")}
        undone = {record["undoes"] for record in sound if record["kind"] == "undo"}
        once = {record["id"]: record for record in sound if record["kind"] not in ("erased", "undo")}
        standing = (once[id_] for id_ in once if id_ not in undone)
        self.in_force = sorted(standing, key=lambda one: (revision_of(one), str(one.get("at"))))
        self.left_out = {record["round_id"] for record in self._of("leave-out")}
        self._accepted = {(one["tileset"], one["tile"], identity(one["answer"])) for one in self._of("accept")}
        self.accepted_tiles = {tile for _, tile, _ in self._accepted}
        self._renames = [
            (identity(one["old"]), identity(one["new"]), one["new"], set(_listed(one, "keys")))
            for one in self._of("rename")
        ]
        self.renamed = {who for old, new, _, _ in self._renames for who in (old, new)}
        self.merged = {new for _, new, _, keys in self._renames if not keys}

    def name(self, written: str, key: str | None = None, *, after: Record | None = None) -> str:
        """Return the name that now stands for this one, in the record with this key, or since the rename `after`."""
        if not self._renames or (who := identity(written)) not in self.renamed:
            return written
        start = self._of("rename").index(after) + 1 if after else 0
        for old, new, shown, keys in self._renames[start:]:
            if (who == old and key in keys) if keys else who in (old, new):
                who, written = new, shown
        return written

    def accepts(self, tileset: object, tile: object, answer: object) -> bool:
        if not (isinstance(tile, str) and isinstance(answer, str)):
            return False
        return (tileset, tile, identity(answer)) in self._accepted

    def is_erased(self, record: AnyRecord) -> bool:
        if record["kind"] == "rename" and (keys := _listed(record, "keys")):
            return self.erased.issuperset(keys)
        return bool(self.erased) and (str(record.get("round_id")) in self.erased or key_of(record) in self.erased)

    def with_names(self, record: Record) -> Record:
        """Return a record under its learners' present names."""
        if not any(learner_identity(name) in self.renamed for name in names_in(record)):
            return record
        key, renamed = key_of(record), dict(record)
        if isinstance(record.get("learner"), str):
            renamed["learner"] = self.name(record["learner"], key)
        if isinstance(record.get("learners"), list):
            renamed["learners"] = [self.name(one, key) if isinstance(one, str) else one for one in record["learners"]]
        # A copy under another name must still be known as the same record.
        return renamed if key_of(renamed) == key else {**renamed, "record_key": key}

    def current(self, records: Iterable[Record]) -> list[Record]:
        """Return each record that is not erased once, at its highest revision, under its learners' present names."""
        once: dict[tuple[str, str | int], Record] = {}
        records = list(records)
        moments = Counter(str(record.get("at")) for record in records)
        for place, record in enumerate(records):
            # Hashing is slow, and a record with no key of its own can only be a copy of one from the same moment.
            is_alone = moments[str(record.get("at"))] == 1 and _written_key(record) is None
            key = record["kind"], place if is_alone else key_of(record)
            if revision_of(record) > revision_of(once.setdefault(key, record)):
                once[key] = record
        if not (self.renamed or self.erased):
            return list(once.values())
        return [self.with_names(record) for record in once.values() if not self.is_erased(record)]

    def with_marks(self, record: Mapping[str, Any]) -> Mapping[str, Any]:
        """Return a whole round with its accepted answers marked right."""
        if not self._accepted:
            return record
        tiles = {name: list(values) for name, values in record["tiles"].items()}
        for index, (tile, answer) in enumerate(zip(tiles.get("tile", ()), tiles.get("answer", ()), strict=False)):
            if not tiles["correct"][index] and self.accepts(record["tileset"], tile, answer):
                for name, value in ACCEPTED.items():
                    tiles.setdefault(name, [None] * len(tiles["correct"]))[index] = value
        return {**record, "tiles": tiles}

    def _of(self, kind: str) -> list[Record]:
        return [record for record in self.in_force if record["kind"] == kind]


def is_correction(record: Record) -> bool:
    """Say whether a record is a correction with all its parts, and one that a teacher could have made."""
    if record["kind"] not in KINDS or not fits(record, _SHAPES[record["kind"]]):
        return False
    if record["kind"] == "rename":
        try:
            checked(record["new"])
        except ValueError:
            return False
    # An empty answer would make every blank right.
    return record["kind"] != "accept" or bool(identity(record["answer"]))


def _listed(record: AnyRecord, field: str) -> list[str]:
    values = record.get(field)
    return [value for value in values if isinstance(value, str)] if isinstance(values, list) else []
