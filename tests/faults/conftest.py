from types import SimpleNamespace

import pytest
import uvloop

from takuroku_server.host.tables import Host
from takuroku_server.host.tokens import HostKey
from takuroku_server.net.port import bind
from takuroku_server.net.server import listen
from takuroku_server.net.settings import Settings
from takuroku_server.store.link import open_store


def pytest_asyncio_loop_factories():
    """The loop that `serve` runs on: how much of a flood is read in one turn depends on it."""
    return {"uvloop": uvloop.new_event_loop}


@pytest.fixture
async def node(redis_server):
    """On the test's own event loop, so that the order of answers does not depend on who gets the processor."""
    settings, key = Settings(port=0), "the host key"
    async with open_store(redis_server.url) as store:
        (listener,) = bind(settings)
        async with listen(Host(store, HostKey(key)), settings, [listener]):
            port = listener.getsockname()[1]
            yield SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}", key=key)
