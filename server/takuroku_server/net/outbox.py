"""Frames on their way to one client. Sending never waits, so a slow reader cannot hold up a table."""

import asyncio

from websockets.frames import Frame, Opcode
from websockets.protocol import State

from takuroku_protocol import limits
from takuroku_server.host import metrics
from takuroku_server.net.sockets import Socket


class Outbox:
    """Frames put in one turn of the loop leave in one write: the system call is most of a frame's cost."""

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._frames: list[bytes] = []
        self._asked_for = 0

    def put(self, payload: bytes) -> None:
        if not self._frames:
            self._socket.loop.call_soon(self.flush)
        self._frames.append(Frame(Opcode.BINARY, payload).serialize(mask=False))

    def flush(self) -> None:
        frames, self._frames = self._frames, []
        transport = self._socket.transport
        if not frames or self._socket.protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNSENT_BYTES + self._asked_for:
            # A closing handshake would queue behind the same unread bytes.
            metrics.DROPPED.inc()
            self._socket.abort()
        else:
            transport.write(b"".join(frames))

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
