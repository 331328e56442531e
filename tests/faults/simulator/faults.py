"""What goes wrong. Each fault mends by itself."""

import asyncio


async def lose_a_reply_from_redis(world):
    world.storage.mishaps.append(lambda end: end.cut())


async def hold_a_reply_from_redis(world):
    """Sometimes for longer than a node waits."""
    world.storage.mishaps.append(lambda end: end.peer.stall(world.random.choice([0.3, 0.3, 1, 11])))


async def lose_an_ack(world):
    world.network.to_lose.append(lambda process, chunk: process.name != "node" and b"\xa3ack" in chunk)


async def cut_a_connection(world):
    if ends := list(world.network.ends):
        world.random.choice(ends).cut()


async def stall_a_reader(world):
    for end in world.random.choice(world.regulars[1:]).process.ends:
        end.stall(world.random.uniform(2, 8))


async def kill_a_node(world):
    await _restart(world, lambda node: node.process.kill())


async def drain_a_node(world):
    await _restart(world, lambda node: node.stop.set())


async def kill_redis(world, bytes_lost=0):
    if world.storage.is_up:
        world.storage.crash(bytes_lost)
        world.referee.note_loss({player.client.head for player in world.regulars})
        await asyncio.sleep(world.random.uniform(0, 0.5))
        world.storage.listen()


async def lose_the_tail(world):
    await kill_redis(world, world.random.randrange(1000, 12_000))


async def lose_the_tail_and_every_node(world):
    """A power cut, after which only the seats know what they saw."""
    for node in world.nodes:
        node.process.kill()
    await asyncio.gather(lose_the_tail(world), *(world.replace(node) for node in list(world.nodes)))


async def fill_redis(world):
    world.storage.server.client.config_set("maxmemory", 1)
    await asyncio.sleep(world.random.uniform(0.1, 0.6))
    world.storage.server.client.config_set("maxmemory", 0)


async def _restart(world, stop):
    if world.nodes:
        node = world.random.choice(world.nodes)
        stop(node)
        await world.replace(node)


FAULTS = (
    *(lose_a_reply_from_redis, lose_an_ack, cut_a_connection) * 2,
    hold_a_reply_from_redis,
    stall_a_reader,
    kill_a_node,
    drain_a_node,
    kill_redis,
    lose_the_tail,
    lose_the_tail_and_every_node,
    fill_redis,
)
