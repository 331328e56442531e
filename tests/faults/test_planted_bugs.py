"""The simulator is worth what it catches. Each bug is planted in the real code, and run against one kind of fault."""

import secrets

import pytest
from msgspec.structs import replace

from takuroku_server.host import history, live, loss, neighbours
from takuroku_server.store import committer
from takuroku_server.store.log import Log
from takuroku_server.store.snapshots import Snapshots
from tests.faults.simulator import faults
from tests.faults.simulator.referee import Broken
from tests.faults.simulator.world import simulate


def snapshots_forget_the_last_change(patch):
    keep = Snapshots.keep
    patch(Snapshots, "keep", lambda self, state: keep(self, replace(state, changed=0)))


def resuming_skips_a_diff(patch):
    missed = history.missed

    async def skipping(*arguments):
        frames = await missed(*arguments)
        return frames and frames[1:]

    patch(history, "missed", skipping)


def receipts_are_not_kept(patch):
    append = Log.append
    patch(Log, "append", lambda self, *first: append(self, *first[:3], secrets.token_hex(4), *first[4:]))


def an_unanswered_append_is_refused(patch):
    async def refuse(*_):
        raise live.Refusal("store_full")

    patch(live.LiveTable, "_settle", refuse)


def seeds_outlive_a_run_of_redis(patch):
    patch(committer.Committer, "run_id", property(lambda _: b"one run", lambda *_: None), raising=False)


def history_is_read_as_the_gm(patch):
    page = history.page
    patch(history, "page", lambda past, seat, ask, until: page(past, "s1", ask, until))


def seats_are_not_believed(patch):
    async def ignore(*_):
        pass

    patch(loss, "hear_witness", ignore)


def silent_nodes_are_never_forgotten(patch):
    patch(neighbours, "_SECONDS_TO_FORGET", 10**6)


@pytest.mark.parametrize(
    ("bug", "fault", "invariant"),
    [
        (snapshots_forget_the_last_change, faults.kill_a_node, "replay"),
        (resuming_skips_a_diff, faults.lose_an_ack, "view"),
        (receipts_are_not_kept, faults.lose_a_reply_from_redis, "once"),
        (an_unanswered_append_is_refused, faults.lose_a_reply_from_redis, "once"),
        (seeds_outlive_a_run_of_redis, faults.lose_the_tail_and_every_node, "draws"),
        (history_is_read_as_the_gm, faults.stall_a_reader, "secrecy"),
        (seats_are_not_believed, faults.lose_the_tail_and_every_node, "told"),
        (silent_nodes_are_never_forgotten, faults.kill_a_node, "presence"),
    ],
)
def test_a_planted_bug_breaks_its_invariant(tmp_path, monkeypatch, bug, fault, invariant):
    bug(monkeypatch.setattr)
    with pytest.raises(Broken) as broken:
        for seed in range(20):
            simulate(tmp_path / f"{seed}", seed, faults=[fault] * 4)
    assert broken.value.invariant == invariant
