"""Check the arguments of `ml.Classroom` and `memorylab classroom`, and make a room's options from them."""

import os
from contextlib import suppress
from numbers import Integral
from pathlib import Path
from urllib.parse import urlsplit

from memorylab.classroom import limits
from memorylab.classroom.options import ServerOptions, StudySetup
from memorylab.common.class_lists import Roster
from memorylab.common.hints import closest
from memorylab.common.names import checked
from memorylab.common.roster import read_roster
from memorylab.log.files import Log
from memorylab.log.location import PathLike
from memorylab.sessions.experiment.design import Design
from memorylab.study.figures import StudyFigures
from memorylab.study.reading import StudyFile, known_studies, load_study, study_path
from memorylab.tasks.settings import one_of
from memorylab.tiles import TileSet, TileSetError, available
from memorylab.tiles.finding import SET_FILE
from memorylab.transport.network import checked_host


def study_in(source: object) -> StudyFile | None:
    """Return the study that a name or a path stands for. A tile set of the same name comes first."""
    if not isinstance(source, str | os.PathLike) or Path(source).name.startswith(SET_FILE):
        return None
    with suppress(TileSetError):
        TileSet.load(source)
        return None
    studies = known_studies()
    is_slip = closest(os.fspath(source)[:200], [*available(), *studies]) in studies
    return load_study(source) if study_path(source) or is_slip else None


def make_setup(
    design: Design,
    *,
    roster: Roster | None = None,
    seat_codes: bool = False,
    pace: str = "together",
    figures: StudyFigures | None = None,
) -> StudySetup:
    one_of("seat_codes", seat_codes, (True, False))
    one_of("pace", pace, ("together", "own"))
    names = [] if roster is None else read_roster(roster)
    if len(names) > limits.MAX_LEARNERS:
        raise ValueError(f"The roster has {len(names)} names, and a room holds {limits.MAX_LEARNERS} learners.")
    if names and seat_codes:
        raise ValueError("Give a roster or seat_codes, not both: with seat codes, nobody gives a name.")
    return StudySetup(design=design.to_json(), roster=names, seat_codes=bool(seat_codes), pace=pace, figures=figures)


def make_server_options(
    *,
    log: PathLike | None = None,
    group: str | None = None,
    host: str | None = None,
    port: int | None = None,
    address: str | None = None,
) -> ServerOptions:
    if port is not None and (isinstance(port, bool) or not isinstance(port, Integral) or not 0 <= port <= 65535):
        raise ValueError(f"port must be a whole number from 0 to 65535, such as 8765, not {port!r}.")
    return ServerOptions(
        log=os.fspath(Log(log)),
        group=None if group is None else checked(group, "group"),
        host=checked_host(host),
        port=None if port is None else int(port),
        address=None if address is None else _checked_address(address),
    )


def _checked_address(address: object) -> str:
    parts = urlsplit(str(address).strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError(f"address is what phones open, such as 'https://memory.example.org', not {address!r}.")
    if len(parts.geturl()) > 200:
        raise ValueError("address can have at most 200 characters.")
    return parts.geturl().rstrip("/")
