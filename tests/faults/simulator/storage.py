"""A real Redis at the far end of simulated connections. Simulated time stands still while it answers."""

import asyncio
import contextlib
import re
import socket

import redis

from takuroku_server.store import committer
from tests.support.server import RedisServer

_MARK = b"end of the replies"
_PING = b"*2\r\n$4\r\nPING\r\n$%d\r\n%s\r\n" % (len(_MARK), _MARK)
_PONG = b"$%d\r\n%s\r\n" % (len(_MARK), _MARK)
_SUBSCRIBERS_PONG = b"*2\r\n$4\r\npong\r\n"
# Redis makes these at random, and they end up in the log.
_RUN_ID = re.compile(rb"(?:(?<=run_id:)|(?<=master_replid:))\w{40}")

# The one change to the code that runs: the append script reads the simulated clock.
SCRIPT = committer._SCRIPT.replace(b"redis.call('TIME')", b"redis.call('HMGET', 'clock', 'seconds', 'microseconds')")


class _Relay(asyncio.Protocol):
    def __init__(self, storage):
        self.storage = storage
        self.is_subscriber = False

    def connection_made(self, end):
        self.end = end
        self.socket = socket.create_connection(("127.0.0.1", self.storage.server.port))
        self.storage.relays.append(self)

    def connection_lost(self, error):
        self.socket.close()

    def data_received(self, commands):
        self.is_subscriber |= b"SSUBSCRIBE" in commands
        appends = b"EVALSHA" in commands
        if appends:
            self.storage.set_clock()
        self.exchange(commands)
        if appends:
            self.storage.appended(self.end)
        if appends or b"SPUBLISH" in commands:
            for relay in self.storage.open_relays():
                if relay.is_subscriber:
                    relay.exchange(b"")

    def exchange(self, commands):
        """A PING marks the end of whatever Redis has to say."""
        self.socket.sendall(commands + _PING)
        replies = b""
        while not replies.endswith(_PONG):
            replies += (more := self.socket.recv(1 << 16))
            assert more, "Redis hung up"
        replies = _RUN_ID.sub(b"%08d" % self.storage.runs * 5, replies)
        self.end.write(replies.removesuffix(_PONG).removesuffix(_SUBSCRIBERS_PONG))


class Storage:
    """`on_append` is called after every run of the append script, and `mishaps` befall the next few to run it."""

    def __init__(self, folder, network):
        self.server = RedisServer(folder, "--appendfsync", "no")
        self.relays, self.mishaps = [], []
        self.on_append = lambda: None
        self._network = network
        self._listener = None
        self._journal = folder / "appendonlydir" / "appendonly.aof.1.incr.aof"
        self.runs = self._safe = 0

    @property
    def is_up(self):
        return self._listener.is_serving()

    def listen(self):
        self._listener = self._network.listen("redis", lambda: _Relay(self))

    def keep_all_so_far(self):
        self._safe = self._journal.stat().st_size

    def crash(self, bytes_lost):
        """It is started again at once, to be inspected, but takes no connections until `listen`."""
        self._listener.close()
        for relay in self.open_relays():
            relay.end.cut()
        self.server.kill()
        with self._journal.open("r+b") as journal:
            journal.truncate(max(self._safe, self._journal.stat().st_size - bytes_lost))
        # Twice, as the embedded Redis is after a torn write.
        self.server.start().kill()
        self.server.start()
        self.runs += 1

    def open_relays(self):
        self.relays = [relay for relay in self.relays if not relay.end.is_closing()]
        return self.relays

    def set_clock(self):
        seconds, microseconds = divmod(int(self._network.loop.time() * 10**6), 10**6)
        with contextlib.suppress(redis.OutOfMemoryError):
            self.server.client.hset("clock", mapping={"seconds": seconds, "microseconds": microseconds})

    def appended(self, end):
        self.on_append()
        if self.mishaps:
            self.mishaps.pop(0)(end)
