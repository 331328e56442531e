"""The port that a server listens on."""

import socket

from takuroku_protocol.refusal import Refusal
from takuroku_server.net.settings import Settings

BACKLOG = 1024


def bind(settings: Settings) -> list[socket.socket]:
    """One socket for each address of the host, made before any worker so that they can all accept on it."""
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(
            settings.host or None, settings.port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        for family, host in dict.fromkeys((family, address[0]) for family, *_, address in found):
            port = sockets[0].getsockname()[1] if sockets else settings.port
            listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
            # Accepted sockets inherit it, so no small frame waits, whichever event loop serves them.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            sockets.append(listener)
    except OSError as error:
        for listener in sockets:
            listener.close()
        problem = str(error.strerror).partition(" (while")[0]
        raise Refusal("cannot_listen", host=settings.host, port=settings.port, problem=problem) from None
    return sockets
