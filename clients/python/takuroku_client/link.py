"""A connection that comes back by itself, and requests that are sent until they are answered."""

import asyncio
import contextlib
import random
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from takuroku_protocol import limits, wire
from takuroku_protocol.refusal import Refusal

Message = dict[str, Any]

_PASSING = ("store_unavailable", "too_many_connections")
# Python 3.11 raises the last on aborting a transport that closed with bytes unsent.
_LOST = (OSError, WebSocketException, AttributeError)


class Refused(Exception):
    """The server said no, and nothing changed."""

    def __init__(self, code: str, message: str, values: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.values = values or {}


class Closed(ConnectionError):
    """The client is closed, or could not connect. A command that was in flight may have been stored."""


class _TryAgain(Exception):
    pass


class Link:
    """`hello` makes each connection's first message. Every frame that answers no request goes to `receive`."""

    def __init__(self, url: str, hello: Callable[[], object], receive: Callable[[Message], None]) -> None:
        parts = urlsplit(url)
        self._url = f"{'wss' if parts.scheme in ('https', 'wss') else 'ws'}://{parts.netloc}/ws"
        self._hello = hello
        self._receive = receive
        self._unanswered: dict[str, tuple[bytes, asyncio.Future[Message]]] = {}
        self._turn = asyncio.Lock()
        self._socket: ClientConnection | None = None
        self._reached = False
        self._task = asyncio.create_task(self._stay_connected())

    async def ask(self, id: str, request: object) -> Message:
        """One at a time, so that a request that has to be sent again cannot be overtaken by a later one."""
        frame = _frame(request)
        async with self._turn:
            while (reply := await self._exchange(id, frame)).get("code") == "rate_limited":  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        if reply["type"] == "error":
            raise _refused(reply)
        return reply

    async def wait(self, outcome: asyncio.Future[Any]) -> Any:
        """Its result; or, if the link ends first, the reason."""
        try:
            await asyncio.wait([outcome, self._task], return_when=asyncio.FIRST_COMPLETED)
            if outcome.done():
                return outcome.result()
        finally:
            outcome.cancel()
        raise (not self._task.cancelled() and self._task.exception()) or Closed("The client is closed.")

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    async def _exchange(self, id: str, frame: bytes) -> Message:
        _, answered = self._unanswered[id] = frame, asyncio.get_running_loop().create_future()
        try:
            if self._socket:
                with contextlib.suppress(*_LOST):
                    await self._socket.send(frame)
            reply: Message = await self.wait(answered)
            return reply
        finally:
            del self._unanswered[id]

    async def _stay_connected(self) -> None:
        pause = 0.05
        while True:
            try:
                async with connect(self._url, max_size=None, compression=None, close_timeout=1) as socket:
                    self._reached = True
                    await socket.send(wire.encode(self._hello()))
                    self._dispatch(msgpack.unpackb(await socket.recv(decode=False)))
                    pause = 0.05
                    await self._converse(socket)
            except (*_LOST, _TryAgain) as error:
                if not self._reached:
                    raise Closed(f"Cannot connect to {self._url}: {error}") from error
            finally:
                self._socket = None
            await asyncio.sleep(pause * random.uniform(0.5, 1.5))
            pause = min(pause * 2, 2)

    async def _converse(self, socket: ClientConnection) -> None:
        self._socket = socket
        for frame, _ in list(self._unanswered.values()):
            await socket.send(frame)
        while True:
            self._dispatch(msgpack.unpackb(await socket.recv(decode=False)))

    def _dispatch(self, message: Message) -> None:
        waiting = self._unanswered.get(message.get("id", ""))
        if message.get("code") in _PASSING:
            # An earlier copy of the command may be stored, so this is not its answer.
            raise _TryAgain
        if waiting and not waiting[1].done():
            waiting[1].set_result(message)
        elif message["type"] == "error" and "id" not in message:
            raise _refused(message)
        else:
            self._receive(message)


def _frame(request: object) -> bytes:
    """One that the server could not read is refused here, as the server's error could not name the request."""
    frame = wire.encode(request)
    try:
        wire.unpack(frame)
    except Refusal as refusal:
        message = f"A request has only string keys, and at most {limits.FRAME_BYTES} bytes"
        raise Refused(refusal.code, f"{message} ({limits.FILE_FRAME_BYTES} with a file).", refusal.values) from None
    return frame


def _refused(error: Message) -> Refused:
    return Refused(error["code"], error["message"], error.get("values"))
