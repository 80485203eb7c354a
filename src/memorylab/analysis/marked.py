"""Turn a sample into the plain rounds from which a study's measures are worked out."""

from collections import defaultdict

import pandas as pd

from memorylab.analysis.sample import Sample
from memorylab.study.rounds import TILE_COLUMNS, MarkedRound, ScoredTile, marked_tile


def as_marked(sample: Sample) -> list[MarkedRound]:
    """A round that was typed up as a score has that many right and wrong tiles, with no positions."""
    rows = _with_none(sample.tiles.assign(correct=sample.tiles["n_correct"]))
    tiles: defaultdict[int, list[ScoredTile]] = defaultdict(list)
    for key, size, *values in rows[["key", "n_tiles", *TILE_COLUMNS]].itertuples(index=False, name=None):
        tiles[key] += [marked_tile(*values)] if size == 1 else [ScoredTile(n < values[0]) for n in range(size)]
    rounds = _with_none(sample.rounds[["key", "learner", "condition", "run_id", "lure_recalled", "simulated"]])
    return [
        MarkedRound(learner, condition, tiles[key], run_id, lure_recalled, simulated)
        for key, learner, condition, run_id, lure_recalled, simulated in rounds.itertuples(index=False, name=None)
    ]


def _with_none(table: pd.DataFrame) -> pd.DataFrame:
    return table.astype(object).where(table.notna(), None)
