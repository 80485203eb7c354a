"""Erase a learner, or some runs, from a folder's files. Nothing else changes a line once it is written."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from memorylab.common import limits, zips
from memorylab.common.decoding import marked_as_utf8
from memorylab.common.names import identity
from memorylab.common.notices import warn
from memorylab.common.writing import replacing
from memorylab.log.corrections import KINDS, Ledger, is_correction, key_of, names_in
from memorylab.log.files import NewerFormatError, Record, holds_records, parse
from memorylab.log.index import LEARNER, identity_of_quoted
from memorylab.log.journal import Journal
from memorylab.log.location import LESSON_FORM_PREFIX
from memorylab.log.sources import is_hand_in

_ROUND_ID = re.compile(rb'"round_id":\s*"([^"]*)"')
_RUN_OR_ROUND_ID = re.compile(rb'"r(?:un|ound)_id":\s*"([^"]*)"')


class Eraser(ABC):
    """Notes the `keys` of some records as erased, and takes their lines out of every file."""

    def __init__(self, keys: set[str], ledger: Ledger) -> None:
        self.keys, self._ledger = keys, ledger

    @abstractmethod
    def _is_theirs(self, line: bytes) -> bool:
        """Say whether a line is to go."""

    def _note(self, log: Journal, erased: Record) -> None:
        log.add_or_raise(erased)

    def _may_hold(self, data: bytes) -> bool:
        return True

    def erase(self, log: Journal) -> None:
        # First, so that the learner is gone from every table even if a file cannot be changed, and stays gone.
        if new := self.keys - self._ledger.erased:
            self._note(log, {"kind": "erased", "keys": sorted(new)})
        for path in _every_file(log.folder):
            try:
                self._erase_in(path, log.folder)
            except (OSError, limits.UnreadableError) as error:
                cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
                warn(f"{path} could not be cleared ({cause}), and may still hold this learner's data.")

    def _erase_in(self, path: Path, top: Path) -> None:
        with path.open("rb") as file:
            start = file.read(200)
        if path.suffix.lower() == ".zip":
            data = path.read_bytes()
            if (cleared := self._cleared_zip(data, str(path), zips.Allowance.for_results(len(data)))) != data:
                with replacing(path) as draft:
                    draft.write_bytes(cleared)
        elif holds_records(path.name, start):
            data = path.read_bytes()
            plain = marked_as_utf8(data)
            lines = plain.splitlines(keepends=True) if self._may_hold(plain) else []
            theirs = self._theirs(lines)
            if any(theirs):
                if plain != data:
                    with replacing(path) as draft:
                        draft.write_bytes(plain)
                _blank(path, lines, theirs)
                if theirs[0] and is_hand_in(lines[0]):
                    # Its name, and its folder's, may be the learner's.
                    path.unlink()
                    with suppress(OSError):
                        for folder in path.relative_to(top).parents[:-1]:
                            (top / folder).rmdir()

    def _cleared_zip(self, data: bytes, label: str, allowance: zips.Allowance, depth: int = 0) -> bytes:
        out, changed = BytesIO(), False
        with zips.opened(BytesIO(data), label, allowance) as old, ZipFile(out, "w", ZIP_DEFLATED) as new:
            for member in old.infolist():
                before = after = zips.unpack(old, member)
                if member.filename.lower().endswith(".zip") and depth < limits.MAX_NESTING:
                    after = self._cleared_zip(before, f"{label}/{member.filename}", allowance, depth + 1)
                elif holds_records(member.filename, before[:200]):
                    lines = marked_as_utf8(before).splitlines(keepends=True)
                    if any(theirs := self._theirs(lines)):
                        after = b"".join(line for line, gone in zip(lines, theirs, strict=True) if not gone)
                changed |= after != before
                # A folder needs no entry of its own, and may be named after the learner.
                if not member.is_dir() and (after.strip() or after == before):
                    new.writestr(member, after)
        return out.getvalue() if changed else data

    def _theirs(self, lines: list[bytes]) -> list[bool]:
        """A hand-in goes whole if all its readable lines are theirs. Its first line alone may name a namesake."""
        theirs = list(map(self._is_theirs, lines))
        if lines and is_hand_in(lines[0]):
            rest = [gone for line, gone in zip(lines[1:], theirs[1:], strict=True) if gone or _parsed(line)]
            if all(rest) and (rest or theirs[0]):
                return [True] * len(lines)
            theirs[0] = False
        return theirs


class LearnerEraser(Eraser):
    """Knows a learner's lines: those under any name that now stands for theirs, and those about their rounds.

    Lines that were erased before go too, since a synced copy or an open widget may have brought them back.
    """

    def __init__(self, learner: str, ledger: Ledger, records: Iterable[Record], round_ids: Iterable[str]) -> None:
        super().__init__({*round_ids, *ledger.erased}, ledger)
        self._who = identity(learner)
        own = (record for record in records if record["kind"] not in ("handin", *KINDS) and self._names_them(record))
        self.keys.update(map(key_of, own))

    def _erase_in(self, path: Path, top: Path) -> None:
        if not path.name.startswith(LESSON_FORM_PREFIX):
            super()._erase_in(path, top)
            return
        # The form takes no name from a file that it cannot read.
        with suppress(ValueError, LookupError, TypeError):
            if self._names_them({"kind": "form", "learner": json.loads(path.read_bytes())["answers"]["name"]}):
                path.unlink()

    def _is_theirs(self, line: bytes) -> bool:
        if (record := _parsed(line)) is None:
            # A line in a newer format, or a damaged one, may still show whose it is.
            names = [identity_of_quoted(quoted) or "" for quoted in LEARNER.findall(line)]
            ids = [one.decode(errors="replace") for one in _ROUND_ID.findall(line)]
            return self._names_them({"kind": "damaged", "learners": names}) or not self.keys.isdisjoint(ids)
        if record["kind"] == "rename" and is_correction(record):
            if record in self._ledger.in_force:
                return identity(self._ledger.name(record["new"], after=record)) == self._who
            return self._names_them({"kind": "undone", "learners": [record["old"], record["new"]]})
        return self._names_them(record) or key_of(record) in self.keys or str(record.get("round_id")) in self.keys

    def _names_them(self, record: Record) -> bool:
        return self._who in map(identity, names_in(self._ledger.with_names(record)))


class RunEraser(Eraser):
    """Knows the lines of some runs through an experiment, and those about their rounds. The runs' ids are keys too.

    A room erases while its class plays, so lines are told by the ids in them, and only renames are parsed.
    """

    def __init__(self, run_ids: Collection[str], log: Journal) -> None:
        own = [record for run_id in run_ids for record in log.records(run_id=run_id)]
        begun = {record["begun"] for record in own if isinstance(record.get("begun"), str)}
        rounds = begun | {record["round_id"] for record in own if isinstance(record.get("round_id"), str)}
        # Notes and abandoned rounds name only their round.
        own += [record for record in log.records("note", "abandoned") if record.get("round_id") in rounds]
        super().__init__({*run_ids, *rounds, *map(key_of, own)}, log.ledger())
        self._ids = {one.encode() for one in (*run_ids, *rounds)}

    def _note(self, log: Journal, erased: Record) -> None:
        """Where the log cannot be written, this waits with the runs' own records, and they are then dropped."""
        log.add(erased)
        if not log.commit():
            log.commit()

    def _may_hold(self, data: bytes) -> bool:
        return b'"rename"' in data or not self._ids.isdisjoint(_RUN_OR_ROUND_ID.findall(data))

    def _is_theirs(self, line: bytes) -> bool:
        if b'"rename"' in line and (record := _parsed(line)) and record["kind"] == "rename":
            return is_correction(record) and bool(record.get("keys")) and self.keys.issuperset(record["keys"])
        return not self._ids.isdisjoint(_RUN_OR_ROUND_ID.findall(line))


def _parsed(line: bytes) -> Record | None:
    with suppress(NewerFormatError):
        return parse(line, "", 0)
    return None


def _blank(path: Path, lines: list[bytes], theirs: list[bool]) -> None:
    """Write spaces over lines where they stand. A new file would lose whatever a running widget appends meanwhile."""
    with path.open("rb+") as file:
        place = 0
        for line, gone in zip(lines, theirs, strict=True):
            if gone:
                file.seek(place)
                file.write(b" " * len(line.rstrip(b"\r\n")))
            place += len(line)
        file.flush()
        os.fsync(file.fileno())


def _every_file(folder: Path) -> Iterator[Path]:
    """Hidden folders count here: JupyterLab keeps a copy of each file that it has opened in one."""
    for parent, _, names in os.walk(folder):
        yield from filter(os.path.isfile, (Path(parent, name) for name in sorted(names)))
