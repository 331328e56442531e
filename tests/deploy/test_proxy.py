"""The real Caddyfile, before two nodes and a Redis that are started with compose.yaml's own arguments."""

import asyncio
import contextlib
import ssl
import subprocess
import urllib.error
import urllib.request

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.deploy.files import DEPLOY, SERVICES, tool
from tests.nodes.playing import Barrage, add_target, join, notices
from tests.support.redis_groups import Group
from tests.support.server import HOST_KEY, RedisServer, free_port, nodes, wait_for


class Proxy(Group):
    def start(self, folder):
        caddy, domain = tool("caddy"), f"localhost:{free_port()}"
        self.url, self.key = f"https://{domain}", HOST_KEY
        unsafe = ("--appendonly", "no", "--appendfsync", "no", "--maxmemory-policy", "allkeys-lru")
        redis = self.enter_context(RedisServer(folder / "redis", *unsafe, *SERVICES["redis"]["command"]))
        arguments = [*SERVICES["node1"]["command"][1:], "--host=127.0.0.1", "--drain-seconds=0.3"]
        self.nodes = self.enter_context(nodes(folder, redis.url, *arguments, env={"TAKUROKU_PUBLIC_URL": self.url}))
        env = {
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            "TAKUROKU_DOMAIN": domain,
            "TAKUROKU_BIND": "127.0.0.1",
            "TAKUROKU_HTTP_PORT": str(free_port()),
            "TAKUROKU_NODES": " ".join(f"127.0.0.1:{node.port}" for node in self.nodes),
        }
        log = self.enter_context((folder / "caddy.log").open("w"))
        process = subprocess.Popen([caddy, "run", "--config", DEPLOY / "Caddyfile"], env=env, stderr=log)
        self.enter_context(process)
        self.callback(process.kill)
        # For `localhost`, Caddy is its own certificate authority.
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        wait_for(self._answers)

    def get(self, path):
        context = ssl.create_default_context(cafile=self.authority)
        return urllib.request.urlopen(self.url + path, context=context)

    def _answers(self):
        with contextlib.suppress(OSError):
            return self.get("/readyz")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with Proxy(tmp_path_factory.mktemp("proxy")) as proxy:
        yield proxy


@pytest.fixture(autouse=True)
def trust(proxy, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))


def test_it_serves_over_tls_and_keeps_the_metrics_inside(proxy):
    assert "max-age" in proxy.get("/catalogue/ja.json").headers["Strict-Transport-Security"]
    with pytest.raises(urllib.error.HTTPError, match="404"):
        proxy.get("/metrics")
    assert all("not durable" not in node.logged for node in proxy.nodes)


async def test_only_the_public_page_may_connect(proxy):
    url = proxy.url.replace("https", "wss") + "/ws"
    await (await connect(url, origin=proxy.url)).close()
    with pytest.raises(InvalidStatus, match="403"):
        await connect(url, origin="https://elsewhere.example")


async def test_a_rolling_restart_under_play_loses_nothing(proxy, clients):
    gm = await clients.gm(proxy)
    await add_target(gm)
    async with Barrage(gm, *[await join(clients, proxy, gm) for _ in range(3)]) as barrage:
        assert all(node.metric("takuroku_connections") for node in proxy.nodes)
        for node in proxy.nodes:
            await asyncio.to_thread(node.stop)
            assert node.process.returncode == 0
            await barrage.gets_on()
            await asyncio.to_thread(node.start)
    assert "history_lost" not in await notices(gm)
