"""What the teacher asks of a room: where it listens, and what the class does."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from memorylab.study.figures import StudyFigures


@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    """Which room is meant, and where it listens. The log, the group and the port asked for tell rooms apart."""

    log: str
    group: str | None
    host: str
    port: int | None
    address: str | None


class StudySetup(TypedDict):
    """What the class is to play, as it is stored for the server. The teacher's buttons can change the `pace`."""

    design: dict[str, object]  # From `Design.to_json`.
    roster: list[str]
    seat_codes: bool
    pace: str
    figures: NotRequired[StudyFigures | None]  # What a study's own chart shows.
