"""Several nodes on one port, one process each. They share only the listening sockets and Redis."""

import asyncio
import contextlib
import multiprocessing
import os
import tempfile
from collections.abc import AsyncIterator, Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import structlog
from prometheus_client.multiprocess import mark_process_dead

from takuroku_protocol.refusal import Refusal
from takuroku_server.net.probes import SHARED_METRICS

log = structlog.get_logger()

# It sends on the pipe once it serves, and stops when the other end closes: so it never outlives its parent.
Work = Callable[[Connection], None]

_SECONDS_BEFORE_RESTART = 1


@contextlib.asynccontextmanager
async def workers(work: Work, count: int) -> AsyncIterator[None]:
    """Yields once all of them serve. One that dies is replaced; on the way out, each is left to drain."""
    with tempfile.TemporaryDirectory(prefix="takuroku-") as metrics:
        os.environ[SHARED_METRICS] = metrics
        crew, keepers = [_Worker(work)], []
        try:
            await crew[0].serving()  # Alone, so that a mistake in the settings is reported once.
            crew += [_Worker(work) for _ in range(count - 1)]
            for worker in crew[1:]:
                await worker.serving()
            keepers = [asyncio.create_task(worker.keep_running()) for worker in crew]
            yield
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.gather(*keepers, return_exceptions=True)
            await asyncio.gather(*(worker.stop() for worker in crew))


class _Worker:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._process, self._pipe = self._start()

    async def serving(self) -> None:
        await readable(self._pipe.fileno())
        try:
            self._pipe.recv()
        except EOFError:
            raise Refusal("worker_did_not_start") from None

    async def keep_running(self) -> None:
        while True:
            await self._exit()
            log.error("a worker stopped; starting another", pid=self._process.pid, status=self._process.exitcode)
            mark_process_dead(self._process.pid)  # type: ignore[no-untyped-call]
            self._pipe.close()
            await asyncio.sleep(_SECONDS_BEFORE_RESTART)
            self._process, self._pipe = self._start()

    async def stop(self) -> None:
        self._pipe.close()
        await self._exit()

    def _start(self) -> tuple[BaseProcess, Connection]:
        ours, theirs = multiprocessing.Pipe()
        # A fork would inherit this process's event loop and its locks on the data folder.
        process = multiprocessing.get_context("spawn").Process(target=self._work, args=(theirs,))
        with theirs:
            process.start()
        return process, ours

    async def _exit(self) -> None:
        await readable(self._process.sentinel)
        self._process.join()


async def readable(descriptor: int) -> None:
    loop, event = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(descriptor, event.set)
    try:
        await event.wait()
    finally:
        loop.remove_reader(descriptor)
