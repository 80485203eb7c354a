"""A room keeps its records in memory, and must keep them small without changing them."""

import json

from memorylab.classroom.room_log import RoomLog


def test_a_rooms_records_share_their_words_and_are_otherwise_as_written(tmp_path):
    steps = [{"tiles": ["polar bear", "sea lion"], "marks": [True, 1, 1.0, None]}]
    damaged = json.loads("[" * 600 + "]" * 600)
    log = RoomLog(str(tmp_path), "room", [{"kind": "run", "member": n, "steps": steps, "odd": damaged} for n in (1, 2)])
    log.catch_up()
    first, second = (record["steps"] for record in log.records)
    assert json.dumps(first) == json.dumps(second) == json.dumps(steps)
    assert first[0]["tiles"][0] is second[0]["tiles"][0]
