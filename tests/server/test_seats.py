import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from takuroku_client import Client, Refused
from takuroku_server.net.settings import Settings, origin_of
from tests.support.server import Server


async def refusal(attempt):
    with pytest.raises(Refused) as caught:
        await attempt
    return caught.value.code


async def test_only_the_host_key_makes_a_table(server):
    assert await refusal(Client.create(server.url, "guess", "Mine", "coc7")) == "bad_host_key"


async def test_an_unknown_rule_set_or_example_makes_no_table(server, clients):
    wire = await clients.wire(server)
    assert (await wire.enter("create", key=server.key, title="No such", ruleset="chess"))["code"] == "unknown_ruleset"
    refused = await wire.enter("create", key=server.key, title="No such", ruleset="coc7", example="../x")
    assert refused["code"] == "unknown_example"
    assert "No such" not in [table["title"] for table in (await wire.ask("tables", key=server.key))["tables"]]


async def test_an_example_comes_in_the_language_asked_for(server):
    async with await Client.create(server.url, server.key, "T", "coc7", example="foot-chase", language="en") as gm:
        assert "Reporter" in [character["name"] for character in gm.view["characters"].values()]


async def test_an_invite_makes_a_seat_of_its_role_and_only_the_gm_is_given_invites(server, clients):
    gm = await clients.gm(server)
    player, spectator = await clients.guest(server, gm, "葵"), await clients.guest(server, gm, "蓮", "spectator")
    assert spectator.view["seats"] == {
        gm.seat: {"name": "GM", "role": "gm"},
        player.seat: {"name": "葵", "role": "player"},
        spectator.seat: {"name": "蓮", "role": "spectator"},
    }
    assert player.invites is None and spectator.invites is None


async def test_a_seats_token_brings_it_back_on_several_devices(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    async with await Client.join(server.url, gm.table, player.token) as phone:
        assert (phone.seat, phone.seq) == (player.seat, player.seq)
        await phone.send({"kind": "say", "text": "from the phone"})
        await player.until(lambda: player.lines)
    assert [(line.seat, line.text) for line in player.lines] == [(player.seat, "from the phone")]


async def test_a_repeated_nonce_gives_the_same_table_and_the_same_seat(server, clients):
    create = {"key": server.key, "title": "Twice", "ruleset": "coc7", "example": "foot-chase", "nonce": "n-create"}
    first, again = [await (await clients.wire(server)).enter("create", **create) for _ in range(2)]
    assert first == again
    join = {"table": first["table"], "token": first["invites"]["player"], "name": "葵", "nonce": "n-join"}
    seat, same = [await (await clients.wire(server)).enter("join", **join) for _ in range(2)]
    assert seat == same
    assert len(same["view"]["seats"]) == 2


async def test_one_tables_token_opens_no_other(server, clients):
    mine, theirs = await clients.gm(server), await clients.gm(server)
    assert await refusal(Client.join(server.url, theirs.table, mine.token)) == "bad_token"
    assert await refusal(Client.join(server.url, theirs.table, mine.invites.player)) == "bad_token"
    assert await refusal(Client.join(server.url, "}:log", mine.token)) == "unknown_table"


async def test_a_removed_seat_is_told_so_and_cannot_come_back(server, clients):
    gm = await clients.gm(server)
    wire = await clients.wire(server)
    seat = await wire.enter("join", table=gm.table, token=gm.invites.player)
    await gm.send({"kind": "remove_seat", "seat": seat["seat"]})
    assert (await wire.next())["code"] == "seat_removed"
    with pytest.raises(ConnectionClosed) as closed:
        await wire.next()
    assert closed.value.rcvd.code == 4001
    assert await refusal(Client.join(server.url, gm.table, seat["token"])) == "bad_token"


async def test_replacing_invites_stops_the_old_ones_and_keeps_the_seats(server, clients):
    gm = await clients.gm(server)
    old, player = gm.invites, await clients.guest(server, gm)
    await gm.send({"kind": "replace_invites"})
    assert await refusal(Client.join(server.url, gm.table, old.player)) == "bad_token"
    assert await refusal(Client.join(server.url, gm.table, old.spectator)) == "bad_token"
    assert (await clients.guest(server, gm)).seat != player.seat
    async with await Client.join(server.url, gm.table, gm.token) as returned:
        assert returned.invites == gm.invites != old


async def test_a_reissued_link_replaces_the_lost_one(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    ack = await gm.send({"kind": "reissue_link", "seat": player.seat})
    assert await refusal(player.until(lambda: False)) == "link_replaced"
    assert await refusal(Client.join(server.url, gm.table, player.token)) == "bad_token"
    async with await Client.join(server.url, gm.table, ack.token) as returned:
        assert returned.seat == player.seat


async def test_the_host_can_recover_a_lost_gm_link(server, clients):
    gm, wire = await clients.gm(server), await clients.wire(server)
    await wire.put(type="recover", id="no", key="guess", table=gm.table)
    assert (await wire.next("recovered"))["code"] == "bad_host_key"
    await wire.put(type="recover", id="yes", key=server.key, table=gm.table)
    token = (await wire.next("recovered"))["token"]
    assert (await wire.enter("join", table=gm.table, token=token))["seat"] == gm.seat


async def test_a_co_gm_sees_what_was_hidden_from_the_moment_of_promotion(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    ghoul = (await gm.send({"kind": "add_character", "name": "Ghoul", "hidden": True})).created
    await gm.send({"kind": "set_role", "seat": player.seat, "role": "gm"})
    await player.until(lambda: ghoul in player.view["characters"])
    await player.send({"kind": "set_role", "seat": gm.seat, "role": "player"})
    await gm.until(lambda: ghoul not in gm.view["characters"])


async def test_presence_follows_connections(server, clients):
    gm = await clients.gm(server)
    player = await clients.guest(server, gm)
    await gm.until(lambda: set(gm.present) == {gm.seat, player.seat})
    await player.close()
    await gm.until(lambda: gm.present == [gm.seat])


async def test_a_knock_tells_what_a_token_opens_and_takes_no_seat(server, clients):
    gm, wire = await clients.gm(server), await clients.wire(server)
    invite, own = [await wire.ask("knock", table=gm.table, token=token) for token in (gm.invites.spectator, gm.token)]
    assert (invite["title"], invite["role"], invite.get("name")) == ("Test", "spectator", None)
    assert (own["role"], own["name"]) == ("gm", "GM")
    assert (await gm.ask("options"))["seq"] == 1


async def test_no_token_is_stored_or_logged(tmp_path, clients):
    with Server(tmp_path, env={"TAKUROKU_HOST_KEY": None}) as server:
        gm = await clients.gm(server)
        player = await clients.guest(server, gm, "Findable")
        reissued = (await gm.send({"kind": "reissue_link", "seat": player.seat})).token
        await gm.close()
    stored = b"".join(path.read_bytes() for path in (server.data_dir / "redis").rglob("*") if path.is_file())
    assert b"Findable" in stored
    for secret in (server.key, gm.token, player.token, reissued, gm.invites.player, gm.invites.spectator):
        assert secret.encode() not in stored
        assert secret not in server.logged


async def test_another_sites_page_may_not_connect(server, clients):
    with pytest.raises(InvalidStatus, match="403"):
        await clients.wire(server, origin="https://elsewhere.example")
    assert (await (await clients.wire(server, origin=server.url)).ask("ping"))["type"] == "pong"


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        (None, "127.0.0.1:8640", True),
        ("http://localhost:8640", "localhost:8640", True),
        ("http://[::1]:8640", "[::1]:8640", True),
        ("https://table.example", "127.0.0.1:8640", True),
        ("http://localhost:3000", "localhost:8640", False),
        ("http://rebound.example:8640", "rebound.example:8640", False),
        ("https://table.example.evil.example", "table.example", False),
        ("null", "127.0.0.1:8640", False),
        ("http://[", "[", False),
    ],
)
def test_an_origin_is_the_public_url_or_this_servers_own_address(origin, host, allowed):
    assert Settings(public_url="https://table.example").allows(origin, host) is allowed


def test_a_public_url_is_read_as_a_browser_would_send_it():
    assert origin_of(" HTTPS://Table.Example:443/ ") == "https://table.example"
    with pytest.raises(ValueError, match="no path"):
        origin_of("table.example")


async def test_the_public_url_sets_the_links(tmp_path, redis_server, clients):
    with Server(tmp_path, "--redis-url", redis_server.url, "--public-url", "https://table.example/") as server:
        wire = await clients.wire(server, origin="https://table.example")
        assert (await wire.enter("create", key=server.key, title="T", ruleset="coc7"))["url"] == "https://table.example"
        assert "https://table.example/#" in server.printed
