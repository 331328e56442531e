"""Strike, seek and verify on the long table, and how long another table waits while the server works on it."""

import asyncio
import contextlib
import os
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterator
from pathlib import Path
from typing import Any

from benchmarks import rig
from takuroku_client import Client, Refused
from takuroku_protocol.audit import PART_BYTES
from tests.support.server import HOST_KEY, TAKUROKU

_SEEKS, _STRIKES = 300, 30
_DEPTH = 200


def report(name: str, figure: object) -> None:
    print(f"{name:<52}{figure}", flush=True)


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms of {len(seconds)}"


async def timed(work: Awaitable[Any]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def verify(archive: Path) -> tuple[float, float, float]:
    """Seconds by the clock and of CPU, start-up included, and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen([TAKUROKU, "verify", archive], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def parts_of(archive: Path) -> Iterator[bytes]:
    with archive.open("rb") as file:
        yield from iter(lambda: file.read(PART_BYTES), b"")


async def upload(host: Client, archive: Path) -> dict[str, Any]:
    fields, offset = {"key": HOST_KEY, "nonce": secrets.token_hex(8)}, 0
    for data in parts_of(archive):
        await host.ask("import", **fields, offset=offset, data=data)
        offset += len(data)
    return await host.ask("import", **fields, offset=offset)


async def download(client: Client, type: str, **fields: Any) -> AsyncIterator[bytes]:
    part = await client.ask(type, **fields)
    while part["data"]:
        yield part["data"]
        part = await client.ask("part", file=part["file"])


@contextlib.asynccontextmanager
async def watched_by(neighbour: Client, name: str) -> AsyncIterator[None]:
    """Reports how long the work takes, and how long a line of chat takes at another table meanwhile."""
    waits: list[float] = []

    async def chat() -> None:
        while True:
            waits.append(await timed(neighbour.send({"kind": "say", "text": "Still here"})))
            await asyncio.sleep(0.02)

    start, chatting = time.perf_counter(), asyncio.create_task(chat())
    yield
    chatting.cancel()
    report(name, f"{time.perf_counter() - start:.1f} s; another table's chat: {spread(waits)}")


class Stopwatch:
    """Requests one at a time: from sending to the answer, and the server's CPU time, which other work does not move."""

    def __init__(self, server: rig.Rig) -> None:
        self.seconds: list[float] = []
        self._server = server
        self._cpu = 0.0

    async def time(self, work: Awaitable[Any]) -> None:
        before = self._server.cpu_seconds()
        self.seconds.append(await timed(work))
        self._cpu += self._server.cpu_seconds() - before

    def __str__(self) -> str:
        return f"{spread(self.seconds)}; mean server CPU {self._cpu / len(self.seconds) * 1000:.1f} ms"


async def seeks(server: rig.Rig, gm: Client, type: str) -> Stopwatch:
    watch = Stopwatch(server)
    for seq in random.Random(0).sample(range(1, gm.seq), _SEEKS):
        await watch.time(gm.ask(type, seq=seq, until=gm.seq))
    return watch


async def strikes(server: rig.Rig, gm: Client) -> Stopwatch:
    """Each is of another action, at least `_DEPTH` entries back, and is rewound before the next."""
    watch, end = Stopwatch(server), gm.seq
    for entry in range(end - _DEPTH, 0, -1):
        strike = {"kind": "strike", "entry": entry}
        try:
            conflicts = (await gm.ask("preview", command=strike))["undo"]["conflicts"]
        except Refused:
            continue  # Not an action, or undone already.
        await watch.time(gm.send(strike | {"drop": [one["entry"] for one in conflicts]}))
        await gm.send({"kind": "rewind", "to": end})
        if len(watch.seconds) == _STRIKES:
            break
    return watch


async def on_a_server(server: rig.Rig, archive: Path) -> tuple[int, bytes]:
    """The table's number of entries, and an archive of its first tenth."""
    async with await Client.create(server.url, HOST_KEY, "Neighbour", "coc7") as neighbour:
        async with await Client.create(server.url, HOST_KEY, "Host", "coc7") as host:
            async with watched_by(neighbour, "Nothing"):
                await asyncio.sleep(1)
            async with watched_by(neighbour, "Import"):
                arrived = await upload(host, archive)
        async with await Client.join(server.url, arrived["table"], arrived["token"]) as gm:
            entries = gm.seq
            report("Seek to a random entry", await seeks(server, gm, "seek"))
            async with watched_by(neighbour, "First seek as corrected, which lists the undos"):
                await gm.ask("corrected_seek", seq=1, until=entries)
            report("Seek as corrected", await seeks(server, gm, "corrected_seek"))
            report(f"Strike {_DEPTH} entries back", await strikes(server, gm))
            for type, fields in (("export_archive", {}), ("export_story", {"format": "html"})):
                async with watched_by(neighbour, " ".join([type, *fields.values()])):
                    assert sum([len(part) async for part in download(gm, type, **fields)])
            fork = await gm.ask("fork", key=HOST_KEY, table=gm.table, seq=entries // 10)
            parts = download(gm, "back_up", key=HOST_KEY, table=fork["table"])
            return entries, b"".join([part async for part in parts])


def main(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with rig.redis() as redis, rig.takuroku(redis) as server:
            entries, shorter = asyncio.run(on_a_server(server, archive))
        (tenth := Path(folder, "tenth")).write_bytes(shorter)
        for file, count in ((tenth, entries // 10), (archive, entries)):
            seconds, cpu, megabytes = verify(file)
            rate = f"{count / seconds:,.0f} entries a second ({count / cpu:,.0f} by CPU time)"
            report(
                f"verify, {count:,} entries in {file.stat().st_size / 1e6:.0f} MB", f"{rate}, peak {megabytes:.0f} MB"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
