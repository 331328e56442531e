"""`takuroku serve`"""

import asyncio
import contextlib
import os
import signal
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import platformdirs
import structlog
import typer

from takuroku_protocol.refusal import Refusal
from takuroku_server.cli import console
from takuroku_server.host.tables import Host
from takuroku_server.host.tokens import HostKey
from takuroku_server.net.server import listen
from takuroku_server.net.settings import Settings, origin_of
from takuroku_server.store.embedded import embedded_redis
from takuroku_server.store.link import open_store

log = structlog.get_logger()


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = Settings.host,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = Settings.port,
    data_dir: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where tables and the host key are kept.")
    ] = None,
    redis_url: Annotated[
        str | None,
        typer.Option(envvar="TAKUROKU_REDIS_URL", help="Use this Redis 7+ or Valkey instead of starting one."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players reach this server by: for links, and the Origin check.")
    ] = None,
) -> None:
    """Serve tables, and print the host's link."""
    try:
        origin = origin_of(public_url) if public_url else None
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--public-url") from None
    settings = Settings(host, port, origin, rate_limit=os.environ.get("TAKUROKU_RATE_LIMIT") != "0")
    console.set_up_logs()
    with console.refusals_end_it():
        try:
            asyncio.run(_run(settings, data_dir or platformdirs.user_data_path("takuroku"), redis_url))
        except OSError as error:
            raise Refusal("cli.file_error", path=str(error.filename), problem=error.strerror) from None


async def _run(settings: Settings, data_dir: Path, redis_url: str | None) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    given = os.environ.get("TAKUROKU_HOST_KEY", "").strip()
    key = HostKey(given) if given else HostKey.kept_in(data_dir)
    async with contextlib.AsyncExitStack() as stack:
        url = redis_url or await stack.enter_async_context(embedded_redis(data_dir))
        store = await stack.enter_async_context(open_store(url))
        port = await stack.enter_async_context(listen(Host(store, key), settings))
        log.info("serving", host=settings.host, port=port, data="--redis-url" if redis_url else str(data_dir))
        # Printed, never logged. A key from the environment is not even printed: stdout may be a service's log.
        link = f"{settings.public_url or _local_url(settings.host, port)}/#"
        print(
            console.say("cli.host_link", link=link + ("$TAKUROKU_HOST_KEY" if given else quote(key.text))), flush=True
        )
        await stop.wait()
        log.info("stopping")


def _local_url(host: str, port: int) -> str:
    name = "127.0.0.1" if host in ("", "0.0.0.0") else "::1" if host == "::" else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
