import pytest

from takuroku_server.net import server
from tests.nodes.playing import soon


@pytest.fixture
def quick_pulse(monkeypatch):
    monkeypatch.setattr(server, "SECONDS_BETWEEN_PULSES", 0.1)


async def test_a_page_that_loses_its_signal_leaves_and_one_that_is_only_quiet_stays(quick_pulse, node, clients):
    gm = await clients.gm(node)
    quiet, lost = [await clients.wire(node, origin=node.url) for _ in range(2)]
    for page in (quiet, lost):
        await page.enter("join", table=gm.table, token=gm.invites.player)
    await soon(gm, lambda: len(gm.present) == 3)
    lost.socket.transport.pause_reading()
    await soon(gm, lambda: gm.present == [gm.seat, quiet.welcome["seat"]], seconds=30)
    lost.socket.transport.abort()
    assert (await quiet.ask("ping"))["type"] == "pong"
