"""16 Memories at one screen."""

from contextlib import suppress

from memorylab.sessions.game.lobby import Lobby
from memorylab.sessions.game.messages import LobbyView
from memorylab.sessions.game.options import GameOptions, seated
from memorylab.sessions.shell.messages import Bookmark
from memorylab.sessions.shell.page import Visit
from memorylab.sessions.shell.rounds import tileset_named
from memorylab.tiles import BOARD_SIZE


class GamePage(Lobby):
    """Its bookmark is the id of the game on show, which the log can resume, and whoever is writing a sheet."""

    def __init__(self, visit: Visit) -> None:
        name = visit.options.get("tileset")
        if name and len(tileset_named(name)) < BOARD_SIZE:
            raise ValueError("That set has too few tiles for this game, which needs 16.")
        super().__init__(GameOptions(option=1, seats=seated([], draft=True)), name, visit.journal, ask=True)
        if "game" in visit.bookmark:
            self._resume(visit.bookmark["game"])
        if self.game and "writer" in visit.bookmark:
            game, step = self.game.id, self.game.state.step
            # The sheet may have been handed in since.
            with suppress(ValueError):
                if str(step) == visit.bookmark.get("step"):
                    self.handle({"type": "take", "game": game, "step": step, "player": visit.bookmark["writer"]})

    def view(self) -> LobbyView:
        if self.game is None:
            self._sets.look_again()  # A set may have been made on another page.
        return super().view()

    def bookmark(self) -> Bookmark:
        if self.game is None or not self.game.logged.entries:
            return {}
        view = self.game.view()
        writing = {"writer": str(view["actor"]), "step": str(view["step"])} if view["phase"] == "write" else {}
        return {"game": self.game.id, **writing}
