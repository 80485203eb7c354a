"""A forgetting curve: recall against the time since study. The diary and `breakdown` both group delays as here."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log10, sqrt
from statistics import median
from typing import NamedTuple

from memorylab.study.messages import ChartAxis, ChartPoint, StudyChart
from memorylab.tasks.delays import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR, delay_in_words

LEAST_TILES = 10
TOO_LITTLE = f"There is too little to tell yet. A curve needs at least {LEAST_TILES} tiles at each of two delays."
TIME_AXIS = "Time since study"

_BANDS = [1, 3, 10, MINUTE, 5 * MINUTE, 20 * MINUTE, HOUR, 3 * HOUR, 9 * HOUR, DAY, 3 * DAY, WEEK, 2 * WEEK, MONTH]
_BANDS += [3 * MONTH, YEAR]
_BETWEEN_BANDS = [sqrt(shorter * longer) for shorter, longer in pairwise(_BANDS)]
# Where there is no room for them all, those that come first here are kept.
_TICKS = {DAY: "1 day", HOUR: "1 hour", MINUTE: "1 min", WEEK: "1 week", MONTH: "1 month", YEAR: "1 year", 1: "1 s"}
_TICKS |= {10 * MINUTE: "10 min", 10: "10 s"}
_ROOM_FOR_A_TICK = 0.16
_Z = 1.959964


class CurvePoint(NamedTuple):
    """`retention` is the median of the real delays behind it. `low` and `high` are the ends of its 95% interval."""

    retention: float
    n_tiles: int
    accuracy: float
    low: float
    high: float


def band_of(retention: float) -> int:
    """Return the round delay that is nearest on a logarithmic scale. Delays that share one make one point.

    >>> band_of(26 * HOUR) == DAY, band_of(6 * DAY) == WEEK
    (True, True)
    """
    return _BANDS[bisect(_BETWEEN_BANDS, retention)]


def on_axis(retention: float) -> float:
    return log10(max(retention, 1))


def wilson(right: int, total: int) -> tuple[float, float]:
    """Return Wilson's 95% interval of a share, which stays sensible with few tiles, or with all of them right.

    >>> [round(end, 3) for end in wilson(8, 10)]
    [0.49, 0.943]
    """
    middle, reach = right + _Z**2 / 2, _Z * sqrt(right * (total - right) / total + _Z**2 / 4)
    return max(0, (middle - reach) / (total + _Z**2)), min(1, (middle + reach) / (total + _Z**2))


def own_curve(tests: Iterable[tuple[float, Sequence[bool]]]) -> list[CurvePoint]:
    """Return one learner's curve, from the retention and the marks of each test."""
    delays: defaultdict[int, list[float]] = defaultdict(list)
    rights: defaultdict[int, int] = defaultdict(int)
    for retention, marks in tests:
        band = band_of(retention)
        delays[band] += [retention] * len(marks)
        rights[band] += sum(marks)
    points = []
    for band in sorted(filter(delays.get, delays)):
        right, total = rights[band], len(delays[band])
        points.append(CurvePoint(median(delays[band]), total, right / total, *wilson(right, total)))
    return points


def curve_sentence(points: Sequence[CurvePoint]) -> str:
    """Compare the shortest and the longest delay that have enough tiles."""
    enough = [point for point in points if point.n_tiles >= LEAST_TILES]
    if len(enough) < 2:
        return TOO_LITTLE
    first, last = enough[0], enough[-1]
    seen = (
        f"Recall was {first.accuracy:.0%} after {delay_in_words(first.retention)}, "
        f"and {last.accuracy:.0%} after {delay_in_words(last.retention)}."
    )
    if first.low > last.high:
        return f"{seen} That is a clear fall."
    if last.low > first.high:
        return f"{seen} That is a clear rise."
    return f"{seen} There is too little to tell whether that is more than chance."


def time_axis(retentions: Iterable[float]) -> ChartAxis:
    """Return an axis in powers of ten of seconds, from a round delay below them all to one above."""
    places = [on_axis(retention) for retention in retentions]
    ticks = [(on_axis(seconds), words) for seconds, words in _TICKS.items()]
    # A test that was a little late does not stretch the axis to the next tick.
    low = max(place for place, _ in ticks if place <= min(places) + 0.15)
    high = min((place for place, _ in ticks if place > low and place >= max(places) - 0.15), default=max(ticks)[0])
    shown: list[tuple[float, str]] = []
    for place, words in ticks:
        if low <= place <= high and all(abs(place - other) >= _ROOM_FOR_A_TICK * (high - low) for other, _ in shown):
            shown.append((place, words))
    return {"label": TIME_AXIS, "low": min(low, *places), "high": max(high, *places) + 0.15, "ticks": sorted(shown)}


def curve_chart(points: Sequence[CurvePoint]) -> StudyChart:
    """Return one learner's curve for the page to draw."""
    drawn: list[ChartPoint] = [
        {
            "x": on_axis(point.retention),
            "value": point.accuracy,
            "text": f"{point.accuracy:.0%} of {point.n_tiles} ({point.low:.0%} to {point.high:.0%})",
            "scores": [],
            "label": delay_in_words(point.retention),
            "interval": (point.low, point.high),
        }
        for point in points
    ]
    return {
        "kind": "lines",
        "title": "Your forgetting curve",
        "x": time_axis(point.retention for point in points),
        "y": {"label": "Remembered", "low": 0, "high": 1, "ticks": [(n / 4, f"{n / 4:.0%}") for n in range(5)]},
        "series": [
            {
                "label": "You, with 95% confidence intervals",
                "colour": 0,
                "published": False,
                "joined": True,
                "points": drawn,
            }
        ],
        "learners": 1,
        "simulated": False,
    }
