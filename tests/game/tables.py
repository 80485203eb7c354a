"""A game's session, driven as its pages drive it, with a clock that the test turns."""

from memorylab.common.shapes import fits
from memorylab.log.files import Log
from memorylab.log.journal import Journal
from memorylab.sessions.game.messages import GameIntent
from memorylab.sessions.game.options import GameOptions, seated
from memorylab.sessions.game.session import GameSession
from memorylab.tasks.settings import Settings
from memorylab.tiles import TileSet


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        self.now += 0.001
        return self.now


class Room:
    def __init__(self, option, people=("Ada", "Ben"), *, tiles="animals", kids=(), computers=(), log=None, **choices):
        settings = choices.pop("settings", Settings(delay=60, countdown=0))
        seats = seated(people, kids=kids, computers=computers)
        self.options = GameOptions(option=option, seats=seats, settings=settings, **{"seed": 1, **choices})
        self.tiles, self.log, self.clock = TileSet.load(tiles), log or Log(), Clock()
        self.game = GameSession(self.options, self.tiles, Journal(self.log), clock=self.clock)

    def send(self, kind, player=None, **details):
        """Send an intent from the player's own device if they have one, and otherwise from the table."""
        viewer = details.pop("viewer", player if self.options.own_devices else None)
        intent = {"type": kind, "game": self.game.id, "step": self.game.state.step, "player": player, **details}
        if not fits(intent, GameIntent):
            raise ValueError("That is not understood.")
        return self.game.handle(viewer, intent)

    def view(self, viewer=None):
        return self.game.view(viewer)

    def run_out(self, viewer=None, after=None):
        timer = self.view()["timer"]
        self.clock.now += timer["seconds"] if after is None else after
        self.game.handle(viewer, {"type": "time", "id": timer["id"]})

    def study(self):
        """Return the layout, as it was shown."""
        self.send("start")
        layout = self.view()["board"]
        self.run_out()
        if self.view()["phase"] == "wait":
            self.run_out()
        return layout

    def bid(self, **bids):
        for player, bid in bids.items():
            self.send("bid", player, bid=bid)

    def write(self, player, answers, **report):
        if not self.options.own_devices and self.view()["phase"] == "handover":
            self.send("take", player)
        padded = [*answers, *[""] * (16 - len(answers))]
        self.send("sheet", player, report={"answers": padded, "times": [None] * 16, **report})

    def restart(self):
        self.game = GameSession.resume(self.game.id, self.tiles, Journal(self.log), clock=self.clock)

    def random_move(self, luck):
        view = self.view()
        phase, names = view["phase"], list(self.game.state.layout)
        awaited = [player["name"] for player in view["players"] if player["awaited"]]
        player = view["actor"] or (luck.choice(awaited) if awaited else None)

        def answer(space):
            return names[space - 1] if luck.random() < 0.8 else luck.choice(["", "zzz", *names])

        if luck.random() < 0.2 and (wrong := [claim for claim in view["claims"] if claim["open"]]):
            claim = luck.choice(wrong)
            self.send("overrule", claim["player"], space=claim["space"], counts=not claim["overruled"], viewer=None)
        elif view["pace"] is not None:
            self.send("computer")
        elif phase in ("study", "wait"):
            self.run_out()
        elif phase == "bid":
            self.send("bid", player, bid=luck.choice([3, 3, 6, 9]))
        elif phase in ("name", "choose"):
            space = view["pawn"]["space"] if view["pawn"] else view["board"].index(None) + 1
            self.send("name", player, space=space, text=answer(space))
        elif phase in ("handover", "write"):
            self.write(player, [answer(space) for space in range(1, luck.choice([2, 6, 17]))])
        else:
            self.send({"ready": "start", "roll": "roll"}.get(phase, "next"), player if phase == "roll" else None)
