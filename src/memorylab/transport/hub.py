"""Take the pages' messages to a service, let it save, and only then tell the pages what has changed."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

from memorylab.sessions.messages import Reply
from memorylab.sessions.protocol import Exchange
from memorylab.transport import limits
from memorylab.transport.limits import RateLimit
from memorylab.transport.messages import ServerMessage
from memorylab.transport.service import Service, TurnedAwayError, Visitor

# Redrawing for everyone may take this share of the server's time. The rest is kept for intents.
_BROADCAST_SHARE = 0.1
_LEAST_GAP = 0.05
# In a rush of intents, their replies come first. Redrawing waits for a lull, but no longer than its patience.
_LULL = 0.01
_PATIENCE = 0.5


class Connection(Protocol):
    """One page's WebSocket, or its series of plain requests. `heard` is when the page last showed a sign of life."""

    address: str
    heard: float
    unread_bytes: int

    def send(self, text: str) -> None: ...

    def ask_if_alive(self) -> None: ...

    def hang_up(self) -> None: ...


@dataclass
class _Page:
    visitor: Visitor[Any]
    shown: Mapping[str, object] = field(default_factory=dict)
    replies: list[Reply] = field(default_factory=list)


class Hub:
    def __init__(self, service: Service) -> None:
        self.last_used = monotonic()
        self._service = service
        self._strangers: dict[Connection, float] = {}  # When each was opened, oldest first.
        self._pages: dict[Connection, _Page] = {}
        self._due: dict[Connection, None] = {}
        self._exchanges: dict[Visitor[Any], tuple[Exchange[Any], RateLimit]] = {}
        self._next_broadcast = self._last_reply = 0.0
        self._farewell: tuple[str, str] | None = None
        self._broadcast: asyncio.TimerHandle | None = None

    def opened(self, connection: Connection) -> None:
        self._strangers[connection] = monotonic()
        if len(self._strangers) > limits.MAX_STRANGERS:
            self._hang_up(next(iter(self._strangers)))

    def closed(self, connection: Connection) -> None:
        self._strangers.pop(connection, None)
        if page := self._pages.pop(connection, None):
            page.visitor.is_present = bool(self._connections_of(page.visitor))
            self.refresh()

    def receive(self, connection: Connection, text: str | bytes) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            self._hang_up(connection)
        elif connection in self._pages or connection in self._strangers:
            try:
                self._receive(connection, message)
            except TurnedAwayError as refusal:
                self._turn_away(connection, refusal.why, str(refusal))

    def refresh(self) -> None:
        """Bring every page up to date soon."""
        if self._broadcast is None and not self._farewell:
            wait = max(0, self._next_broadcast - monotonic())
            latest = monotonic() + wait + _PATIENCE
            self._broadcast = asyncio.get_running_loop().call_later(wait, self._update_all_in_a_lull, latest)

    def sweep(self) -> None:
        """Hang up on connections that never said who they were, and on devices that have vanished."""
        for connection, opened in list(self._strangers.items()):
            if monotonic() - opened > limits.GREETING_SECONDS:
                self._hang_up(connection)
        for connection, page in list(self._pages.items()):
            # A busy kernel cannot answer, so is never asked.
            silent = 0 if page.visitor.is_trusted else monotonic() - connection.heard
            if silent > limits.SILENT_SECONDS:
                self._hang_up(connection)
            elif silent > limits.SILENT_SECONDS / 2:
                connection.ask_if_alive()

    def close(self, why: str, words: str) -> None:
        """Send each page what it is still owed, tell it why the server is stopping, and hang up."""
        self._update_due()
        self._farewell = why, words
        for connection in [*self._pages, *self._strangers]:
            self._turn_away(connection, why, words)

    def _receive(self, connection: Connection, message: Mapping[str, object]) -> None:
        page = self._pages.get(connection) or self._admit(connection, message)
        page.visitor.check_welcome()
        exchange, rate = self._exchanges[page.visitor]
        if not rate.take() and not page.visitor.is_trusted:
            raise TurnedAwayError("hasty", "This page sent too much too quickly.")
        if message.get("type") == "ping":
            _send(connection, {"type": "pong"})
            return
        if message.get("type") == "intent":
            page.replies.append(exchange.reply(message))
        self.last_used = monotonic()
        if not self._due:
            # All that the sockets hold at this moment is handled first, and saved in one go.
            asyncio.get_running_loop().call_soon(self._update_due)
        self._due[connection] = None

    def _admit(self, connection: Connection, hello: Mapping[str, object]) -> _Page:
        if self._farewell:
            raise TurnedAwayError(*self._farewell)
        visitor = self._service.admit(hello, connection.address)
        for other in self._connections_of(visitor) if visitor.has_one_page else ():
            self._turn_away(other, "elsewhere", "You have opened this page in another tab or on another device.")
        if visitor not in self._exchanges:
            self._exchanges[visitor] = (Exchange(visitor), RateLimit(*limits.MESSAGES))
        del self._strangers[connection]
        visitor.is_present = True
        self._pages[connection] = _Page(visitor)
        return self._pages[connection]

    def _connections_of(self, visitor: Visitor[Any]) -> list[Connection]:
        return [connection for connection, page in self._pages.items() if page.visitor is visitor]

    def _update_due(self) -> None:
        due, self._due = self._due, {}
        if due:
            self._service.save()
            for connection in due:
                self._update(connection)
            self._last_reply = monotonic()
            self.refresh()

    def _update_all_in_a_lull(self, latest: float) -> None:
        if monotonic() < min(self._last_reply + _LULL, latest):
            self._broadcast = asyncio.get_running_loop().call_later(_LULL, self._update_all_in_a_lull, latest)
        else:
            self._update_all()

    def _update_all(self) -> None:
        self._broadcast = None
        if self._farewell:
            return
        self._service.save()
        began = monotonic()
        self._service.refresh()
        for connection in list(self._pages):
            self._update(connection)
        self._next_broadcast = monotonic() + max(_LEAST_GAP, (monotonic() - began) / _BROADCAST_SHARE)

    def _update(self, connection: Connection) -> None:
        """Send the parts of the page's view that have changed, and the replies that it is owed."""
        if (page := self._pages.get(connection)) is None:
            return
        if connection.unread_bytes > limits.MAX_UNREAD_BYTES and not page.visitor.is_trusted:
            self._hang_up(connection)
            return
        try:
            page.visitor.check_welcome()
        except TurnedAwayError as refusal:
            self._turn_away(connection, refusal.why, str(refusal))
            return
        view = page.visitor.view()
        parts = {name: part for name, part in view.items() if name not in page.shown or page.shown[name] != part}
        page.shown, replies, page.replies = view, page.replies, []
        if parts or replies:
            _send(connection, {"type": "view", "parts": parts, "replies": replies})

    def _turn_away(self, connection: Connection, why: str, words: str) -> None:
        _send(connection, {"type": "refused", "why": why, "words": words})
        self._hang_up(connection)

    def _hang_up(self, connection: Connection) -> None:
        self.closed(connection)
        connection.hang_up()


def _send(connection: Connection, message: ServerMessage) -> None:
    connection.send(json.dumps(message, separators=(",", ":")))
