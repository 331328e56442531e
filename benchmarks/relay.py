"""The least that this stack could do: read a frame, store it with a group commit, pass it on. No rules, no views."""

import asyncio
import contextlib
import sys
from collections import defaultdict

import msgpack
import uvloop
from redis.asyncio import Redis
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed


class Relay:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._rooms: defaultdict[str, list[ServerConnection]] = defaultdict(list)
        self._unstored: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue()

    async def listen(self, socket: ServerConnection) -> None:
        room = socket.request.path if socket.request else ""
        self._rooms[room].append(socket)
        with contextlib.suppress(ConnectionClosed):
            while True:
                message = msgpack.unpackb(await socket.recv(decode=False))
                self._unstored.put_nowait((room, msgpack.packb({"type": "diff", "lines": [message["command"]]})))

    async def pass_on(self) -> None:
        while True:
            batch = [await self._unstored.get()]
            batch += [self._unstored.get_nowait() for _ in range(self._unstored.qsize())]
            writes = self._redis.pipeline(transaction=False)
            for room, frame in batch:
                writes.xadd(room, {"frame": frame})
            await writes.execute()
            for room, frame in batch:
                broadcast(self._rooms[room], frame)


async def main(port: str, redis_url: str) -> None:
    relay = Relay(Redis.from_url(redis_url))
    async with serve(relay.listen, "127.0.0.1", int(port), compression=None):
        print("ready", flush=True)
        await relay.pass_on()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
