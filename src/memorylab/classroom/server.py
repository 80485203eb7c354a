"""Serve one room until it is ended, stopped or forgotten. `launch` runs this in a process of its own."""

import asyncio
import gc
import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from memorylab.classroom import limits
from memorylab.classroom.folder import RoomFolder
from memorylab.classroom.options import ServerOptions
from memorylab.classroom.pages import join_page, served_files
from memorylab.classroom.room import Room
from memorylab.classroom.visitors import RoomService
from memorylab.transport import network
from memorylab.transport.files import StaticFile
from memorylab.transport.hub import Hub
from memorylab.transport.listening import serving

_TICK_SECONDS = 0.5
_TICKS_BETWEEN_CHORES = 10
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_STOPPED = "The room was stopped."


class RoomServer:
    """A server that is `owned` by a kernel stops soon after that kernel has gone for good."""

    def __init__(self, folder: RoomFolder, options: ServerOptions, setup_file: str, *, owned: bool) -> None:
        self.room = Room(folder, options, setup_file)
        self._owned = owned
        self._stopping = asyncio.Event()
        self._service = RoomService(self.room, ended=lambda: self.stop("The room has ended."))
        self._hub = Hub(self._service)
        self._files = served_files()
        self._why = ""

    def stop(self, why: str) -> None:
        self._why = self._why or why
        self._stopping.set()

    async def serve(self, ready: Callable[[Room], None]) -> str:
        """Return why the room stopped. Unless it was ended, the next server carries it on."""
        room, options = self.room, self.room.options
        sockets = network.listen(options.host, options.port, room.state.port)
        room.state.port = port = sockets[0].getsockname()[1]
        async with serving(self._hub, self._find_file, sockets, options.address):
            try:
                room.save()
                room.folder.note_running(options, port, room.state.keys.teacher)
                ready(room)
                await self._watch()
            finally:
                # Phones keep trying a room that has only stopped, since it may be started again.
                self._hub.close("ended" if room.ended else "stopped", self._why)
                self._service.teacher.practical.worker.stop()
                room.save()
                if room.ended:
                    room.folder.discard()
                else:
                    room.folder.note_stopped()
        return self._why

    def _find_file(self, path: str, address: str) -> StaticFile | None:
        room = self.room
        file = (
            self._files.get(path)
            if path
            else join_page(plain=room.design.is_plain, seat_codes=room.setup["seat_codes"])
        )
        if file:
            room.addresses.visited(address)
        return file

    async def _watch(self) -> None:
        teacher_seen, ticks = monotonic() + limits.KERNEL_CONNECTS_SECONDS, 0
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _TICK_SECONDS)
            if self._service.teacher.is_present:
                teacher_seen = monotonic()
            self._stop_if_unwanted(monotonic() - teacher_seen)
            if (ticks := ticks + 1) % _TICKS_BETWEEN_CHORES == 0:
                self._hub.sweep()
                self.room.folder.touch()
                self.room.addresses.refresh()
                # This also tries again to write what the log refused, and takes in corrections made elsewhere.
                self._hub.refresh()

    def _stop_if_unwanted(self, without_teacher: float) -> None:
        patience = limits.ORPHANED_SECONDS if self._service.present() else limits.ORPHANED_AND_EMPTY_SECONDS
        if self.room.folder.is_asked_to_stop():
            self.stop(_STOPPED)
        elif self._owned and without_teacher > patience:
            self.stop("The room stopped, because its notebook had gone.")
        elif monotonic() - self._hub.last_used > limits.IDLE_SECONDS:
            self.stop("The room stopped, because nobody had used it for a long time.")


def run(
    folder: RoomFolder, options: ServerOptions, setup_file: str, ready: Callable[[Room], None], *, owned: bool
) -> str:
    async def serve() -> str:
        server, loop = RoomServer(folder, options, setup_file, owned=owned), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.stop, _STOPPED))
        return await server.serve(ready)

    return asyncio.run(serve())


def _main() -> None:
    """Read what to serve on standard input, and answer with one line: empty when listening, or else why not."""
    order = json.load(sys.stdin)
    # A room keeps nearly all that it makes, so frequent searches for garbage would only hold up a hall's hand-ins.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)

    def answer(words: str) -> None:
        print(json.dumps(words), flush=True)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    try:
        folder, options = RoomFolder(Path(order["folder"])), ServerOptions(**order["options"])
        run(folder, options, order["setup"], lambda _: answer(""), owned=True)
    except (ValueError, OSError) as fault:
        answer(str(fault))


if __name__ == "__main__":
    _main()
