"""Sharing work between seats changes nothing that any of them is sent."""

import msgpack
import pytest

from takuroku_server.host.audience import Audience
from tests.support.random_play import EXAMPLES, seeds
from tests.support.secrets import World
from tests.support.table import MemoryTable


class Listener:
    def __init__(self):
        self.diffs = []

    def push(self, frame):
        if (message := msgpack.unpackb(frame))["type"] == "diff":
            self.diffs.append(message)


@pytest.mark.parametrize(("ruleset", "example"), EXAMPLES)
def test_in_random_play_each_seat_is_sent_the_diffs_of_its_own_view(ruleset, example):
    for seed in seeds(3):
        table = MemoryTable.of_example(ruleset, example, seed)
        world = World(table, 1, seed)
        for _ in range(60):
            world.take_a_turn()
            if world.random.random() < 0.2:
                owner = world.random.choice([world.player, world.insider])
                table.do("assign", character=world.random.choice(list(table.game.characters)), seats=[owner])
        audience, listeners = Audience(table.rules), {seat: Listener() for seat in table.state.record.seats}
        for seat, listener in listeners.items():
            audience.add(listener, seat)
        for entry in table.entries[world.start :]:
            audience.publish(entry, table.states[entry.seq - 1], table.states[entry.seq])
        for seat, listener in listeners.items():
            assert listener.diffs == table.diffs(seat, world.start), (seed, seat)
