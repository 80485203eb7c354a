"""A lecture hall hands in at once.

The room's server runs in its own process, as it does behind `ml.Classroom`, with the teacher's line open. Three
hundred simulated learners each hold a WebSocket to it on loopback, and play "pictures" and "words" with about half
of their answers right. They hand in each round at evenly spaced moments within one second; a second hall hands in
all in the same instant. The last round is the heavier, since its reply carries both reviews with their pictures.

A third hall plays the study "digit-span" to its end, with spans of 4 to 10. Its lists follow one another with no
Start, so each learner hands in, and asks for the next list, every `LIST_SECONDS`: a real list takes about three times
as long. The hall is spread evenly over one second. The study's chart is kept up to date for the teacher throughout.

A hand-in's time runs from when it was due to be sent until its reply is read, and the server replies only after the
round is synced to the log, which lies in the system's temporary folder. The learners share one Python process and
this machine's cores with the server, so their own delays are in the figures. Loopback says nothing of Wi-Fi.
Lost rounds are counted from the log after the server has been killed. Memory is the server's largest resident size,
sampled every 20 ms. The join page is the HTML and all that it loads, as served with gzip. It is
larger in the third hall, since a phone is sent the other tasks' code only when its study is more than plain boards.
"""

import asyncio
import json
import os
import re
from functools import partial
from gzip import decompress
from http.client import HTTPConnection
from secrets import token_hex
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from tornado.websocket import websocket_connect

import memorylab as ml
from memorylab.classroom.launch import wait_until_gone
from memorylab.log.journal import Journal

HOST = "127.0.0.1"
LEARNERS = 300
SECONDS_ALLOWED = 150
LIST_SECONDS = 3
TARGET_MS, TARGET_MB, TARGET_KB = 500, 200, 150


class Learner:
    """It reads all the time, as a phone does, but parses nothing while it is being timed."""

    async def join(self, url, name):
        self.handed_in = []
        self.socket = await websocket_connect(f"ws://{HOST}:{url.port}/socket")
        hello = {"type": "hello", "token": token_hex(24), "code": url.fragment, "name": name}
        await self.socket.write_message(json.dumps(hello))
        self.last = await self.socket.read_message()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        while (text := await self.socket.read_message()) is not None:
            if not text.endswith('"replies":[]}'):
                self.last = text
                self.replied.set_result(perf_counter())

    async def ask(self, intent):
        self.replied = asyncio.get_running_loop().create_future()
        message = {"type": "intent", "id": token_hex(8), "intent": {"type": "round", "intent": intent}}
        await self.socket.write_message(json.dumps(message))
        return await self.replied

    async def begin(self, span=9):
        """A list up to the span is given back whole. A longer one goes backwards from the last item within it."""
        trial = json.loads(self.last)["parts"]["round"]["trial"]
        names = [face["name"] for face in trial["layout"]]
        answers = names[: span - 1] + names[: span - 2 : -1]
        report = {"answers": answers, "times": list(range(len(names))), "inputs": ["touch"], "study": 60}
        self.sheet = {"type": "finish", "id": trial["id"], "report": report}
        await self.ask({"type": "start", "id": trial["id"]})

    async def hand_in(self, due):
        await asyncio.sleep(due - perf_counter())
        self.handed_in.append(self.sheet["id"])
        return 1000 * (await self.ask(self.sheet) - due)


async def play_two_rounds(hall, window):
    rounds = {}
    for number in (1, 2):
        await asyncio.gather(*(one.begin() for one in hall))
        first = perf_counter() + 1
        handing_in = (one.hand_in(first + window * n / LEARNERS) for n, one in enumerate(hall))
        rounds[f"round {number}"] = await asyncio.gather(*handing_in)
    return rounds


async def play_digit_span(hall, window):
    async def play(learner, due, span):
        """Return the time of each hand-in."""
        times = []
        while '"stage":"review"' not in learner.last:
            await learner.begin(span)
            times.append(await learner.hand_in(due + LIST_SECONDS * len(times)))
        return times

    await asyncio.gather(*(one.ask({"type": "consent", "agreed": True}) for one in hall))
    first = perf_counter() + LIST_SECONDS
    each = await asyncio.gather(*(play(one, first + window * n / LEARNERS, 4 + n % 7) for n, one in enumerate(hall)))
    return {"every list": [time for times in each for time in times], "the last list": [times[-1] for times in each]}


async def play_hall(url, server, play):
    peak = 0

    async def watch_memory():
        nonlocal peak
        while True:
            peak = max(peak, server.memory_info().rss)
            await asyncio.sleep(0.02)

    watching, hall = asyncio.create_task(watch_memory()), [Learner() for _ in range(LEARNERS)]
    await asyncio.gather(*(one.join(url, f"Simulated {number}") for number, one in enumerate(hall)))
    before = sum(server.cpu_times()[:2])
    rounds = await play(hall)
    work = sum(server.cpu_times()[:2]) - before
    watching.cancel()
    server.kill()
    return rounds, {round_id for one in hall for round_id in one.handed_in}, peak / 1e6, work


def join_page_kb(port):
    def fetched(path):
        connection = HTTPConnection(HOST, port)
        connection.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
        return connection.getresponse().read()

    page = fetched("")
    loaded = re.findall(r'(?:src|href)="([\w.-]+)"', decompress(page).decode())
    return (len(page) + sum(len(fetched(path)) for path in loaded)) / 1000


def measure(title, conditions, play):
    """Print one hall's figures, and say whether they meet the targets."""
    with TemporaryDirectory() as scratch:
        os.environ["JUPYTER_RUNTIME_DIR"], log = f"{scratch}/runtime", f"{scratch}/log"
        with ml.Classroom(conditions, pace="own", host=HOST, port=0, log=log) as room:
            url, server = urlsplit(room.url), room._teacher.client.server
            size = join_page_kb(url.port)
            playing = asyncio.wait_for(play_hall(url, server.process(), play), SECONDS_ALLOWED)
            rounds, handed_in, memory, work = asyncio.run(playing)
            wait_until_gone(server)
        lost = len(handed_in - {record["round_id"] for record in Journal(log).records("round")})
    print(f"{LEARNERS} simulated learners {title}")
    slow = [quantiles(times, n=20)[-1] for times in rounds.values()]
    for (name, times), most in zip(rounds.items(), slow, strict=True):
        print(f"  {name}: median {median(times):5.0f} ms, 95% within {most:5.0f} ms, slowest {max(times):5.0f} ms")
    print(f"  lost: {lost} of {len(handed_in)}; server's memory: {memory:.0f} MB; join page: {size:.1f} kB")
    print(f"  the server's processor time: {1000 * work / len(handed_in):.1f} ms for each round")
    return not lost and max(slow) < TARGET_MS and memory < TARGET_MB and size < TARGET_KB


def main():
    def report(met):
        aims = f"none lost, 95% in {TARGET_MS} ms, {TARGET_MB} MB, {TARGET_KB} kB"
        print(f"  Targets ({aims}): {'met' if met else 'MISSED'}")

    report(measure("hand in within one second", ["pictures", "words"], partial(play_two_rounds, window=1)))
    measure("hand in in the same instant", ["pictures", "words"], partial(play_two_rounds, window=0))
    report(measure("finish digit-span", "digit-span", partial(play_digit_span, window=1)))


if __name__ == "__main__":
    main()
