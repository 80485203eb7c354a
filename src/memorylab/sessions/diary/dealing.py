"""Deal a diary's next trial: a test of what is due, or else new tiles to study."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from memorylab.sessions.diary.contents import DiaryContents, PlannedTest
from memorylab.sessions.diary.options import DiaryOptions
from memorylab.sessions.round.trial import Trial
from memorylab.tasks.dealing import least_seen
from memorylab.tasks.task import Task

# Other tests ask for a whole list or board at once, so a sitting cannot be shared out between delays.
_TILE_BY_TILE = ("cued", "recognition")


def deal_test(task: Task, contents: DiaryContents, due: Sequence[PlannedTest]) -> Trial:
    """Test these shares of one sitting together. `dealt_for` says which round each row will be saved in."""
    owners = {name: one.round_id for one in due for name in one.tiles}
    tiles = [task.tileset[name] for name in due[0].study["tiles"] if name in owners]
    new = {tile.item for tile in contents.new_tiles}
    seen = {tile.item: 1 for tile in task.pool if tile.item not in new}
    again = any(contents.times_studied[name] > 1 for name in owners)
    seed = Random(due[0].round_id).getrandbits(31)
    trial = Trial(_sized(task, len(tiles)), tiles, seed, seen=seen, studied=False, in_order=True, second_look=again)
    trial.dealt_for = owners | {new.name: owners[old.name] for new, old in zip(trial.deal.new, tiles, strict=False)}
    trial.dealt_for |= {lure.name: due[0].round_id for lure in trial.deal.lures}
    return trial


def deal_study(task: Task, contents: DiaryContents, diary_id: str) -> Trial | None:
    """Return None if no new tiles are left. Recognition keeps one back for each that it will test."""
    new = contents.new_tiles
    kept_back = sum(len(one.tiles) for one in contents.planned)
    size = min(task.size, (len(new) - kept_back) // 2 if task.test.needs_new_tiles else len(new))
    if size < 1:
        return None
    seed = Random(f"{diary_id} {len(contents.times_studied)}").getrandbits(31)
    tiles = least_seen(new, contents.glimpsed, seed)[:size]
    again = any(tile.item in contents.glimpsed for tile in tiles)
    return Trial(_sized(task, size), tiles, seed, tested=False, second_look=again)


def delays_for(trial: Trial, options: DiaryOptions, diary_id: str, sittings_before: int) -> list[float]:
    """Give each studied tile a delay by chance, with the delays as evenly used as they can be."""
    retests, size = options.retests, len(trial.deal.tiles)
    if trial.settings.test not in _TILE_BY_TILE:
        block, place = divmod(sittings_before, len(retests))
        return [Random(f"{diary_id} {block}").sample(retests, len(retests))[place]] * size
    chance = Random(f"delays {trial.seed}")
    return chance.sample((chance.sample(retests, len(retests)) * size)[:size], size)


def _sized(task: Task, size: int) -> Task:
    return replace(task, settings=replace(task.settings, items=size))
