"""A node: one listening socket for the page and the protocol."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from takuroku_protocol import limits
from takuroku_protocol.refusal import Refusal
from takuroku_server.host import metrics
from takuroku_server.host.tables import Host
from takuroku_server.net import site
from takuroku_server.net.connection import Socket, converse
from takuroku_server.net.outbox import Outbox
from takuroku_server.net.session import Session
from takuroku_server.net.settings import Settings


class _Node:
    def __init__(self, host: Host, settings: Settings) -> None:
        self._host = host
        self._settings = settings
        self._addresses: Counter[str] = Counter()
        self._sessions: set[Session] = set()
        metrics.CONNECTIONS.set_function(lambda: len(self._sessions))

    def route(self, socket: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path != "/ws":
            return site.respond(request, path)
        origins, hosts = request.headers.get_all("Origin"), request.headers.get_all("Host")
        if not all(self._settings.allows(origin, ",".join(hosts)) for origin in origins):
            return site.text(HTTPStatus.FORBIDDEN, "This Origin is not allowed. The host sets it with --public-url.")
        return None

    async def handle(self, socket: ServerConnection) -> None:
        address = socket.remote_address[0] if socket.remote_address else ""
        session = Session(self._host, self._settings, Outbox(socket))
        self._addresses[address] += 1
        self._sessions.add(session)
        if self._settings.rate_limit and self._addresses[address] > limits.CONNECTIONS_PER_ADDRESS:
            refusal = Refusal("too_many_connections", limit=limits.CONNECTIONS_PER_ADDRESS)
            session.close(CloseCode.TRY_AGAIN_LATER, refusal)
        try:
            await converse(socket, session)
        finally:
            self._sessions.discard(session)
            self._addresses[address] -= 1
            if not self._addresses[address]:
                del self._addresses[address]

    def send_everyone_away(self) -> None:
        for session in self._sessions:
            session.close(CloseCode.SERVICE_RESTART)


@contextlib.asynccontextmanager
async def listen(host: Host, settings: Settings) -> AsyncIterator[int]:
    """Yields the port."""
    node = _Node(host, settings)
    try:
        server = await serve(
            node.handle,
            settings.host,
            settings.port,
            process_request=node.route,
            create_connection=Socket,
            server_header=None,
            compression=None,  # It would take a connection from 14 KB to 64.
            max_size=limits.PICTURE_BYTES + limits.FRAME_BYTES,
            max_queue=4,
            backlog=1024,
        )
    except OSError as error:
        raise Refusal("cannot_listen", host=settings.host, port=settings.port, problem=error.strerror) from None
    tending = asyncio.create_task(host.tend())
    try:
        yield next(iter(server.sockets)).getsockname()[1]
    finally:
        tending.cancel()
        server.close(close_connections=False)
        node.send_everyone_away()
        await server.wait_closed()
