"""What nodes tell each other through one Redis. A message is only a hint: any of them may be lost."""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import Protocol

import structlog
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, RedisError

log = structlog.get_logger()

_SECONDS_BETWEEN_PINGS = 5
_SECONDS_TO_RECONNECT = 0.25
_SECONDS_AFTER_DENIAL = 60


class Follower(Protocol):
    def subscribed(self) -> None:
        """Messages reach it from now on. It may have missed any before."""

    def heard(self, message: bytes) -> None: ...


class Feed:
    """One connection for every channel, as a blocked read for each table would use up Redis's clients."""

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._followers: dict[bytes, Follower] = {}
        self._unsent: list[tuple[str, bytes]] = []
        self._has_unsent = asyncio.Event()
        self._answered = True
        self._task = asyncio.create_task(self._stay_connected())

    @property
    def followers(self) -> Mapping[bytes, Follower]:
        return self._followers

    def follow(self, channel: bytes, follower: Follower) -> None:
        self._followers[channel] = follower
        self._send("SSUBSCRIBE", channel)

    def unfollow(self, channel: bytes) -> None:
        if self._followers.pop(channel, None):
            self._send("SUNSUBSCRIBE", channel)

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def _send(self, command: str, argument: bytes) -> None:
        self._unsent.append((command, argument))
        self._has_unsent.set()

    async def _stay_connected(self) -> None:
        while True:
            pause: float = _SECONDS_TO_RECONNECT
            try:
                await self._connection.connect_check_health()
                # One channel to a command: Cluster refuses several slots at once.
                self._unsent, self._answered = [("SSUBSCRIBE", channel) for channel in self._followers], True
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._write())
                    both.create_task(self._read())
            except* NoPermissionError:
                log.warning("this redis user may not subscribe, so nodes hear of each other's entries late")
                pause = _SECONDS_AFTER_DENIAL
            except* (RedisError, OSError):
                pass
            finally:
                await self._connection.disconnect(nowait=True)
            await asyncio.sleep(pause)

    async def _write(self) -> None:
        while True:
            commands, self._unsent = self._unsent, []
            self._has_unsent.clear()
            if not self._connection.is_connected:
                raise ConnectionError  # Sending would connect again, to no channels.
            await self._connection.send_packed_command(self._connection.pack_commands(commands), check_health=False)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_PINGS):
                    await self._has_unsent.wait()
            if not self._unsent:
                if not self._answered:
                    raise TimeoutError
                self._answered = False
                self._send("PING", b"")

    async def _read(self) -> None:
        while True:
            reply = await self._connection.read_response()
            self._answered = True
            match reply:
                case [b"smessage", channel, message] if channel in self._followers:
                    self._followers[channel].heard(message)
                case [b"ssubscribe", channel, _] if channel in self._followers:
                    self._followers[channel].subscribed()
                case [b"sunsubscribe", channel, _] if channel in self._followers:
                    self._send("SSUBSCRIBE", channel)  # Cluster ends a subscription when its slot moves.
