"""Rolls that a correction left unused. They are kept so that it gains nobody a reroll."""

from typing import NamedTuple

from takuroku_server.dice.tape import Roll
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.table.state import AnyTabletop


class Reserve(NamedTuple):
    """What a new action inherits: a roll comes back when its character makes it again in the same round."""

    rules: AnyRuleSet
    game: AnyTabletop

    def get(self, key: str, /) -> tuple[Roll, ...]:
        reserved = self.game.reserved
        if not reserved:
            return ()
        now, subject_and_purpose = round_of(self.rules, self.game), key[key.index("/") :]
        alike = [roll for roll in reserved if roll.key.endswith(subject_and_purpose)]
        return tuple(roll for roll in alike if roll.key == key) or tuple(roll for roll in alike if roll.round == now)


def round_of(rules: AnyRuleSet, game: AnyTabletop) -> str:
    moment = rules.moment(game)
    return f"{moment.scene}#{moment.round}" if moment else "#"
