"""Group commit: the appends that arrive while Redis is syncing go together in the next write."""

import asyncio
import re
from pathlib import Path
from typing import Any, NamedTuple

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import OutOfMemoryError, RedisError, ResponseError

from takuroku_protocol.refusal import Refusal

_SCRIPT = Path(__file__).with_name("append.lua").read_bytes()
_SECONDS_TO_ANSWER = 10

# What the script answers, apart from the `seq` at which the command already stands.
APPENDED, BEHIND, RECEIPTS_LOST = 0, -1, -2


class Unsettled(Exception):
    """The append was sent and not answered. It may or may not be stored: only its command id can tell."""


class _Waiting(NamedTuple):
    arguments: tuple[Any, ...]
    run_id: bytes
    result: asyncio.Future[int]


class Committer:
    """`run_id` names the run of the Redis at the other end. A new run may have lost the tail of any log."""

    def __init__(self, connection: AbstractConnection) -> None:
        self.run_id = b""
        self._connection = connection
        self._script = b""
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, arguments: tuple[Any, ...], run_id: bytes) -> asyncio.Future[int]:
        """`run_id` is the one that the entry was decided under."""
        result = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(arguments, run_id, result))
        self._task = self._task or asyncio.create_task(self._drain())
        return result

    async def connect(self) -> None:
        connection = self._connection
        await connection.disconnect(nowait=True)
        await connection.send_packed_command(connection.pack_commands([("INFO", "server"), ("SCRIPT LOAD", _SCRIPT)]))
        run_id = re.search(rb"run_id:(\w+)", await connection.read_response())
        self._script = await connection.read_response()
        self.run_id = run_id[1] if run_id else b""

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        finally:
            self._task = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        sent = False
        try:
            async with asyncio.timeout(_SECONDS_TO_ANSWER):
                if not await self._is_healthy():
                    await self.connect()
                for waiting in batch:
                    if waiting.run_id != self.run_id:
                        _resolve(waiting, BEHIND)
                if batch := [waiting for waiting in batch if not waiting.result.done()]:
                    sent = True
                    await self._exchange(batch)
        except (RedisError, OSError):
            await self.close()
            for waiting in batch:
                _resolve(waiting, Unsettled() if sent else Refusal("store_unavailable"))

    async def _is_healthy(self) -> bool:
        try:
            return bool(self._connection.is_connected and self._script and not await self._connection.can_read())
        except RedisError:
            return False

    async def _exchange(self, batch: list[_Waiting]) -> None:
        connection = self._connection
        commands = [(b"EVALSHA", self._script, b"3", *waiting.arguments) for waiting in batch]
        await connection.send_packed_command(connection.pack_commands(commands), check_health=False)
        for waiting in batch:
            try:
                _resolve(waiting, await connection.read_response())
            except OutOfMemoryError:
                _resolve(waiting, Refusal("store_full"))
            except ResponseError:
                self._script = b""  # Flushed, or demoted to a replica: start afresh, and settle by command id.
                _resolve(waiting, Unsettled())


def _resolve(waiting: _Waiting, outcome: int | Exception) -> None:
    if waiting.result.done():
        return
    if isinstance(outcome, Exception):
        waiting.result.set_exception(outcome)
    else:
        waiting.result.set_result(outcome)
