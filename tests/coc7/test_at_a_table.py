"""The examples over real sockets, with a player in the runners' seat."""

import pytest


@pytest.mark.parametrize("example", ["foot-chase", "car-chase"])
async def test_a_player_runs_an_example_against_the_keeper_and_it_is_rewound(server, clients, example):
    gm = await clients.gm(server, example=example)
    player = await clients.guest(server, gm)
    for id, character in gm.view["characters"].items():
        if not character["npc"]:
            await gm.send({"kind": "assign", "character": id, "seats": [player.seat]})
    await player.until(lambda: player.seq == gm.seq)
    start, opening, moves = gm.seq, player.view["scene"], 0
    while gm.view["scene"]:
        mine = await player.options()
        ack = await (player.send(mine[0]) if mine else gm.send((await gm.options())[0]))
        await gm.until(lambda seq=ack.seq: gm.seq >= seq)
        moves += bool(mine)
    assert moves >= 2
    ack = await gm.send({"kind": "rewind", "to": start})
    await player.until(lambda: player.seq == ack.seq)
    assert player.view["scene"] == opening
