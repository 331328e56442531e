"""Frames on their way to one client. Sending never waits, so a slow reader cannot hold up a table."""

import asyncio

from websockets.protocol import State

from takuroku_protocol import limits
from takuroku_server.host import metrics
from takuroku_server.net.sockets import Socket


def _framed(payload: bytes) -> bytes:
    """A whole, unmasked binary frame (RFC 6455, 5.2). The library's general writer takes ten times as long."""
    size = len(payload)
    if size < 126:
        return bytes((0x82, size)) + payload
    return b"\x82\x7e" + size.to_bytes(2) + payload if size < 1 << 16 else b"\x82\x7f" + size.to_bytes(8) + payload


class Post:
    """Empties a node's outboxes once in each turn of the loop.

    The system call is most of a frame's cost, and one between two tables' work empties the processor's caches.
    """

    def __init__(self) -> None:
        self._due: list[Outbox] = []

    def collect(self, outbox: "Outbox") -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._deliver)
        self._due.append(outbox)

    def _deliver(self) -> None:
        due, self._due = self._due, []
        for outbox in due:
            outbox.flush()


class Outbox:
    def __init__(self, socket: Socket, post: Post) -> None:
        self._socket = socket
        self._post = post
        self._frames: list[bytes] = []
        self._asked_for = 0

    def put(self, payload: bytes) -> None:
        if not self._frames:
            self._post.collect(self)
        self._frames.append(_framed(payload))

    def flush(self) -> None:
        if self._frames:
            frames, self._frames = self._frames, []
            self._write(b"".join(frames))

    def _write(self, frames: bytes) -> None:
        transport = self._socket.transport
        if self._socket.protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNSENT_BYTES + self._asked_for:
            # A closing handshake would queue behind the same unread bytes.
            metrics.DROPPED.inc()
            self._socket.abort()
        else:
            transport.write(frames)

    async def put_large(self, payload: bytes) -> None:
        """An answer that the client asked for. It does not count as falling behind, but is waited for."""
        self._asked_for = len(payload)
        self.put(payload)
        self.flush()
        try:
            async with asyncio.timeout(limits.SECONDS_TO_READ):
                await self._socket.drain()
        except (TimeoutError, OSError):
            self._socket.abort()
        finally:
            self._asked_for = 0
            self._socket.allow_time_for(len(payload))

    async def close(self, code: int) -> None:
        self.flush()
        try:
            async with asyncio.timeout(2):
                await self._socket.close(code)
        except TimeoutError:
            self._socket.abort()
