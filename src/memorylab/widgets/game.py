"""`Game`: a whole game of 16 Memories on one screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from memorylab.common.names import identity
from memorylab.common.wording import listed
from memorylab.log.journal import Journal
from memorylab.log.location import PathLike
from memorylab.log.records import RoundRecord
from memorylab.sessions.game.lobby import Lobby
from memorylab.sessions.game.options import GameOptions, seated
from memorylab.sixteen.state import OPTIONS
from memorylab.tasks.settings import Settings
from memorylab.tiles import TileSet
from memorylab.widgets.recording import RecordingWidget
from memorylab.widgets.trials import board_stand_in

if TYPE_CHECKING:
    import pandas as pd


class Game(RecordingWidget[RoundRecord]):
    """Play 16 Memories with two to eight players at one screen. Every move goes to the log, so a game can be resumed.

    Args:
        players: The people's names, in turn order. One person alone gets a computer opponent.
        option: 1 (bidding), 2 (pawn and die) or 3 (note sheets). Without both this and `players`, the widget asks.
        tileset: A set's name, the path of its folder, or a `TileSet`. By default `animals`, or `shapes` with kids.
        kids: The players who need only one of a tile's two features, and who may answer by tapping.
        computers: How many computer players, or their levels: `"forgetful"`, `"steady"` or `"sharp"`.
        study: Seconds that the tiles are face up.
        delay: Seconds to wait before writing, in option 3.
        recall: Seconds to write a sheet, in option 3.
        countdown: Seconds between Start and study.
        mode: `"type"` the names, or `"pick"` tiles from a palette. With none, the set chooses.
        strict: Accept only a tile's exact name.
        first: Who rolls first, in option 2. By default the first player.
        quick: In option 2, the pawn counts only spaces that still hold a tile.
        pace: Seconds that a computer player takes over each move.
        group: A label for a class or an occasion.
        seed: Fixes the deals, the die and the computer players.
        log: The log's folder. With none: `MEMORYLAB_LOG`, else the nearest `memory-log` here or above, else a new one.
        layout: An `ipywidgets.Layout`.

    `results` has people's answers in this widget's games, as `memorylab.results(include="games")` gives them.
    It can be observed.

    >>> game = Game(["Ada"], option=1, computers=["sharp"])
    >>> game.scores
    {'Ada': 0, 'Sharp Bot': 0}
    """

    _family = "game"

    def __init__(
        self,
        players: str | Iterable[str] | None = None,
        option: int | None = None,
        *,
        tileset: TileSet | PathLike | None = None,
        kids: str | Iterable[str] = (),
        computers: int | str | Iterable[str] = (),
        study: float = 60,
        delay: float = 60,
        recall: float = 60,
        countdown: float = 3,
        mode: str | None = None,
        strict: bool = False,
        first: str | None = None,
        quick: bool = False,
        pace: float = 1.2,
        group: str | None = None,
        seed: int | None = None,
        log: PathLike | None = None,
        layout: Any = None,
    ) -> None:
        # With no players, the set-up page shows an empty name beside whatever else was asked for.
        seats = seated([] if players is None else players, kids=kids, computers=computers, draft=players is None)
        names = [seat.name for seat in seats]
        if first is not None and identity(str(first)) not in map(identity, names):
            raise ValueError(f"first must be one of the players ({listed([n for n in names if n])}), not {first!r}.")
        options = GameOptions(
            option=1 if option is None else option,
            seats=seats,
            settings=Settings(study=study, delay=delay, recall=recall, countdown=countdown, mode=mode, strict=strict),
            first=0 if first is None else list(map(identity, names)).index(identity(str(first))),
            quick=quick,
            pace=pace,
            group=group,
            seed=seed,
        )
        self._lobby = Lobby(options, tileset, Journal(log), ask=players is None or option is None)
        super().__init__(self._lobby, layout=layout)

    @property
    def scores(self) -> dict[str, int]:
        """Each player's total in the game on show."""
        with self._lock:
            return dict(self._lobby.game.state.totals) if self._lobby.game else {}

    @property
    def winners(self) -> list[str]:
        """Who has won the game on show; empty until it is over."""
        with self._lock:
            return list(self._lobby.game.logged.winners) if self._lobby.game else []

    @property
    def bids(self) -> "pd.DataFrame":
        """People's bids in this widget's games, as `memorylab.bids` gives them."""
        from memorylab.tables.bids import bids_frame

        with self._lock:
            return bids_frame([dict(one) for game in self._lobby.games for one in game.logged.scorebook.bids.values()])

    def _finished(self) -> list[RoundRecord]:
        return [one for game in self._lobby.games for one in game.logged.scorebook.rounds.values()]

    def _table(self, records: list[RoundRecord]) -> "pd.DataFrame":
        from memorylab.tables.frame import rounds_frame

        return rounds_frame(records)

    def __repr__(self) -> str:
        options = self._lobby.options
        return f"Game({options.people!r}, option={options.option})" if self._lobby.game else "Game()"

    def _stand_in(self) -> str:
        options = self._lobby.options
        if self._lobby.game is None:
            return board_stand_in("A game of 16 Memories", "Choose the players, an option and a tile set.")
        players = listed([seat.name for seat in options.seats])
        return board_stand_in(f"A game of 16 Memories: {OPTIONS[options.option]}", f"For {players}.")
