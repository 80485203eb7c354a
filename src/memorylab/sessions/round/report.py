"""What the page reports of a round. It comes from outside Python, so nothing in it is taken on trust."""

from collections.abc import Mapping
from datetime import datetime
from sys import intern
from typing import NamedTuple

from memorylab.log.records import now, timestamp
from memorylab.tasks.base import Response, Value, by_time
from memorylab.tiles import BOARD_SIZE

MAX_ANSWER_LENGTH = 100
_MAX_LISTED = 5000
_INPUTS = ("keyboard", "mouse", "touch", "pen")
_MAX_MEASURE = 10**8
_MAX_UTC_OFFSET = 18 * 60


class Report(NamedTuple):
    """`conditions` holds the round-wide columns that only the page can know."""

    answers: list[str]
    times: list[float | None]
    ratings: list[int | None]
    study_answers: list[str]
    sums: list[object]
    predicted: int | None
    conditions: dict[str, Value]

    def given(self) -> list[Response]:
        return list(map(Response, self.answers, self.times, self.ratings))

    def order(self) -> list[int | None]:
        return by_time(self.times)


def read_report(sent: object, spaces: int | None = BOARD_SIZE) -> Report:
    """With `spaces`, there must be that many answers."""
    if not isinstance(sent, Mapping):
        raise ValueError("The page sent no answers.")
    # A room keeps every answer, and most are the same few words.
    answers = [intern(text(answer, MAX_ANSWER_LENGTH, "An answer")) for answer in _list(sent, "answers")]
    if spaces not in (None, len(answers)):
        raise ValueError(f"The page sent {len(answers)} answers for {spaces} spaces.")
    times = map(_measure, _beside(answers, _list(sent, "times")))
    inputs = [kind for kind in _INPUTS if kind in _list(sent, "inputs")]
    slept = _measure(sent.get("slept"))
    return Report(
        answers=answers,
        times=[time if answer.strip() else None for time, answer in zip(times, answers, strict=True)],
        ratings=[_whole(rating, 0, 100) for rating in _beside(answers, _list(sent, "ratings"))],
        study_answers=[text(answer or "", MAX_ANSWER_LENGTH, "An answer") for answer in _list(sent, "studyAnswers")],
        sums=_list(sent, "sums"),
        predicted=_whole(sent.get("predicted"), 0, _MAX_LISTED),
        conditions={
            "started_at": _moment(sent.get("startedAt")),
            "utc_offset": utc_offset(sent.get("utcOffset")),
            **{f"{phase}_measured": _measure(sent.get(phase)) for phase in ("study", "delay", "recall")},
            "study_hidden": _measure(sent.get("studyHidden")),
            "input": "mixed" if len(inputs) > 1 else next(iter(inputs), None),
            "timed_out": sent.get("timedOut") is True,
            "interrupted": sent.get("interrupted") is True,
            **({"slept": slept} if slept else {}),
        },
    )


def utc_offset(value: object) -> int | None:
    return _whole(value, -_MAX_UTC_OFFSET, _MAX_UTC_OFFSET)


def text(value: object, limit: int, what: str) -> str:
    """Return text from the page, fit to be stored."""
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text.")
    if len(value) > limit:
        raise ValueError(f"{what} can have at most {limit} characters.")
    # A length limit in the page can cut an emoji in two, and half of one cannot be written as UTF-8.
    return value if value.isascii() else value.encode(errors="replace").decode()


def _list(sent: Mapping[str, object], name: str) -> list[object]:
    values = sent.get(name)
    if isinstance(values, list) and len(values) > _MAX_LISTED:
        raise ValueError(f"A round can have at most {_MAX_LISTED} answers.")
    return values if isinstance(values, list) else []


def _beside(answers: list[str], values: list[object]) -> list[object]:
    return [*values, *[None] * len(answers)][: len(answers)]


def _measure(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < _MAX_MEASURE:
        return None
    return round(float(value), 4)


def _whole(value: object, least: int, most: int) -> int | None:
    return value if type(value) is int and least <= value <= most else None


def _moment(value: object) -> str:
    """Return the device's time, or ours if its clock is absurd."""
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        return now()
    return timestamp(moment) if 2020 <= moment.year < 2200 else now()
