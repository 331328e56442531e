"""Play whose every action can be counted afterwards."""

import asyncio

from takuroku_client import Client

START = 1_000_000


async def join(clients, server, gm):
    """The GM's seat on one more device."""
    clients.to_close.append(await Client.join(server.url, gm.table, gm.token))
    return clients.to_close[-1]


async def add_target(gm):
    await gm.send({"kind": "add_character", "name": "葵", "status": {"HP": {"value": START, "max": START}}})


def hit(client):
    target = next(id for id, character in client.view["characters"].items() if character["name"] == "葵")
    return client.send({"kind": "adjust", "character": target, "status": "HP", "by": -1})


def hits(client):
    (target,) = (character for character in client.view["characters"].values() if character["name"] == "葵")
    return START - target["status"]["HP"]["value"]


async def soon(client, condition, seconds=12):
    """Sooner than a node's periodic check of the log would bring it about."""
    async with asyncio.timeout(seconds):
        await client.until(condition)


async def notices(client):
    return [line.phrase.key async for diff in client.history() for line in diff.lines if line.kind == "notice"]


class Barrage:
    """Clients at one table who hit the target without pause. On the way out, each must see every hit exactly once."""

    def __init__(self, *clients):
        self.clients = clients
        self.acks = {client: [] for client in clients}
        self._going = True

    async def __aenter__(self):
        self._before = hits(self.clients[0])
        self._playing = asyncio.gather(*map(self._play, self.clients))
        await self.gets_on()
        return self

    async def gets_on(self, by=3):
        """Waits until each client has had more acks."""
        goals = {client: len(acks) + by for client, acks in self.acks.items()}
        async with asyncio.timeout(60):
            while any(len(self.acks[client]) < goal for client, goal in goals.items()):
                if self._playing.done():
                    self._playing.result()
                await asyncio.sleep(0.01)

    async def __aexit__(self, kind, *_):
        self._going = False
        if kind:
            self._playing.cancel()
            return
        await self._playing
        seqs = [ack.seq for acks in self.acks.values() for ack in acks]
        assert len(set(seqs)) == len(seqs)
        for client in self.clients:
            await soon(client, lambda client=client: client.seq >= max(seqs))
            assert hits(client) == self._before + len(seqs)

    async def _play(self, client):
        while self._going:
            self.acks[client].append(await hit(client))
