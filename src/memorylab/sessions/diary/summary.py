"""What a diary shows between its trials."""

from collections import Counter
from collections.abc import Sequence

from memorylab.sessions.diary.contents import DiaryContents, PlannedTest
from memorylab.sessions.diary.messages import DiarySummary
from memorylab.study.forgetting import curve_chart, curve_sentence
from memorylab.tasks.task import Task


def summary(contents: DiaryContents, task: Task, due: Sequence[PlannedTest]) -> DiarySummary:
    points, ready = contents.curve(), Counter[str]()
    for one in due:
        ready[one.study["at"]] += len(one.tiles)
    return {
        "due": [{"count": count, "studiedAt": at} for at, count in ready.items()],
        "words": all(tile.picture is None for tile in task.pool),
        "tested": sum(point.n_tiles for point in points),
        "waiting": sum(len(one.tiles) for one in contents.planned),
        "new": len(contents.new_tiles),
        "curve": curve_chart(points) if points else None,
        "sentence": curve_sentence(points),
    }
