"""A battle on a real server, with its own Redis."""

import asyncio


async def test_a_restart_in_the_middle_of_a_reaction_loses_nothing(own_server, clients):
    gm = await clients.gm(own_server, "cthulhufica", example="skirmish")
    await gm.send(next(command for command in await gm.options() if command.get("combo")))
    offered = await gm.options()
    (prompt,) = gm.view["scene"]["prompts"].values()
    assert prompt["kind"] == "reaction"

    own_server.kill()
    await asyncio.to_thread(own_server.start)
    newcomer = await clients.guest(own_server, gm)
    assert await gm.options() == offered
    assert newcomer.view["scene"]["action"] == gm.view["scene"]["action"]

    target = gm.view["characters"][prompt["character"]]["status"]["HP"]["value"]
    await gm.send(offered[-1])
    assert gm.view["characters"][prompt["character"]]["status"]["HP"]["value"] < target
