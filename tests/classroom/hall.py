"""A room served on loopback, and pages that talk to it as the front end does."""

import asyncio
import json
import socket
import time
from concurrent.futures import Future
from http.client import HTTPConnection
from secrets import token_hex
from threading import Thread

import websocket

from memorylab.classroom.arguments import make_server_options, make_setup, study_in
from memorylab.classroom.folder import RoomFolder
from memorylab.classroom.server import RoomServer
from memorylab.sessions.experiment.designing import make_design
from memorylab.sessions.experiment.studies import study_design
from tests.sessions.playing import REPORT

HOST = "127.0.0.1"
PATIENCE = 30

open_lines = []


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return outcome


class TurnedAwayError(Exception):
    def __init__(self, message):
        super().__init__(f"{message['why']}: {message['words']}")


def open_socket(port, **options):
    # With a socket of its own, the client pays no heed to a proxy in the environment.
    line = socket.create_connection((HOST, port), PATIENCE)
    open_lines.append(line)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return websocket.create_connection(f"ws://{HOST}:{port}/socket", socket=line, skip_utf8_validation=True, **options)


def fetch(port, path="/", method="GET", **headers):
    connection = HTTPConnection(HOST, port, timeout=PATIENCE)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


class Page:
    """`heard` is every word that the server has sent it."""

    def __init__(self, port, **hello):
        self.port, self.hello, self.view, self.heard = port, hello, {}, ""
        self.socket = open_socket(port)
        self.socket.send(json.dumps({"type": "hello", **hello}))
        self.listen()

    def listen(self):
        text = self.socket.recv()
        assert text, "The server hung up."
        self.heard += text
        message = json.loads(text)
        if message["type"] == "refused":
            self.socket.close()
            raise TurnedAwayError(message)
        self.view |= message.get("parts", {})
        return message.get("replies", [])

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(self.view):
            assert time.monotonic() < deadline, "It never happened."
            self.listen()
        return self.view

    def ask(self, intent, key=None):
        key = key or token_hex(8)
        self.socket.send(json.dumps({"type": "intent", "id": key, "intent": intent}))
        while not (mine := [reply for reply in self.listen() if reply["id"] == key]):
            pass
        if not mine[0]["ok"]:
            raise ValueError(mine[0]["error"])
        return mine[0]["value"]

    def do(self, kind, **more):
        return self.ask({"type": kind, **more})

    def together(self, kind, **more):
        return self.ask({"type": "together", "intent": {"type": kind, **more}})


class Phone(Page):
    @classmethod
    def join(cls, port, code, name):
        return cls(port, token=token_hex(24), code=code, name=name)

    def again(self):
        return Phone(self.port, token=self.hello["token"])

    def round(self, kind, **more):
        return self.ask({"type": "round", "intent": {"type": kind, **more}})

    def begin(self):
        trial = self.until(lambda view: not view["pace"]["held"])["round"]["trial"]
        self.round("start", id=trial["id"])
        return trial["id"], [face["name"] for face in trial["layout"]]

    def finish(self, round_id, answers, **report):
        self.round("finish", id=round_id, report=sheet(answers, **report))

    def answer(self, respond):
        """Play a round of any task. `respond` is given the names that were shown, and returns the answers."""
        round_id, shown = self.begin()
        answers = list(respond(shown))
        self.round("finish", id=round_id, report={**REPORT, "answers": answers, "times": list(range(len(answers)))})
        return shown

    def play(self, right=16, **report):
        round_id, layout = self.begin()
        self.finish(round_id, layout[:right], **report)
        return layout


def sheet(answers, **report):
    return {**REPORT, "answers": [*answers, *[""] * (16 - len(answers))], **report}


class Hall:
    """The real server, on a thread, where it starts in a moment and its limits can be patched."""

    def __init__(self, conditions=("words", "digits"), *, owned=False, address=None, plan=None, group=None, **design):
        self.options = make_server_options(host=HOST, port=0, address=address, group=group)
        self.folder = RoomFolder.of(self.options)
        self.folder.prepare()
        self.plan = self.put(conditions, plan, **design)
        self._owned = owned
        self.start()

    def put(self, conditions, plan=None, **design):
        if study := study_in(conditions):
            return self.folder.put(make_setup(study_design(study, **design), pace="own", figures=study.figures))
        made = make_setup(make_design(conditions, default_mode="pick", **design), **{"pace": "own", **(plan or {})})
        return self.folder.put(made)

    def start(self):
        ready = Future()

        async def serve():
            try:
                server, loop = (
                    RoomServer(self.folder, self.options, self.plan, owned=self._owned),
                    asyncio.get_running_loop(),
                )
                self._stop = lambda: loop.call_soon_threadsafe(server.stop, "The test stopped it.")
                self.why = await server.serve(ready.set_result)
            except Exception as error:
                ready.set_exception(error)

        self.thread = Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self.thread.start()
        if ready.exception(PATIENCE):
            self.thread.join(PATIENCE)
        self.room = ready.result()
        self.port, self.keys = self.room.state.port, self.room.state.keys
        self.teacher = Page(self.port, secret=self.keys.teacher)

    def stop(self):
        if self.thread.is_alive():
            self._stop()
        self.thread.join(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def join(self, name, code=None):
        return Phone.join(self.port, code or self.keys.code, name)

    def projector(self):
        return Page(self.port, secret=self.keys.projector)
