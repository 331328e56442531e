"""A fighter together with their character, as they stand at one moment."""

from collections.abc import Iterator
from functools import cached_property

from takuroku_protocol.characters import Status
from takuroku_protocol.fields import Data
from takuroku_protocol.refusal import Refusal
from takuroku_server.rules.cthulhufica.assets.asset import Asset, Timing
from takuroku_server.rules.cthulhufica.assets.effects import Ailment
from takuroku_server.rules.cthulhufica.fields import Point
from takuroku_server.rules.cthulhufica.loadout import Loadout
from takuroku_server.rules.cthulhufica.sheet import Sheet
from takuroku_server.rules.cthulhufica.state import NO_LEDGER, Fighter, Game, Lasting, Ledger, Person, battle_of
from takuroku_server.rules.cthulhufica.terms import HP, RATE, canonical
from takuroku_server.rules.memory import remembered

_BLANK_SHEET = Sheet()
_NO_STATUS = Status(0)
_BARRED_BY: dict[Timing, Ailment] = {"reaction": "dull", "initiative": "pressure"}


def label_of(who: Person, term: str) -> str | None:
    """The label under which a character has HP or 崩壊率."""
    return term if term in who.status else next((label for label in who.status if canonical(label) == term), None)


def status_of(who: Person, term: str) -> Status:
    return who.status.get(label_of(who, term) or term, _NO_STATUS)


def sheet_of(who: Person) -> Sheet:
    return who.sheet or _BLANK_SHEET


class Combatant(Data, dict=True, gc=True):
    who: Person
    one: Fighter
    ledger: Ledger
    loadout: Loadout

    @property
    def id(self) -> str:
        return self.one.id

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.who)

    @property
    def hp(self) -> int:
        return status_of(self.who, HP).value

    @property
    def max_hp(self) -> int:
        return max(1, (status_of(self.who, HP).max or self.loadout.base_hp) + self.loadout.extra_hp)

    @property
    def dropout_target(self) -> int:
        return max(1, min(self.max_hp, 50) - 10 * self.one.recoveries)

    @property
    def veiled(self) -> bool:
        return self.who.masked or self.who.hidden

    def knows_of(self, other: "Combatant") -> bool:
        """Whether they may be asked about `other`: all can see an unveiled character being asked."""
        return not other.who.hidden or self.veiled

    def opposes(self, other: "Combatant") -> bool:
        return self.one.side != other.one.side

    @cached_property
    def skills(self) -> dict[str, int]:
        return {canonical(name): level for name, level in self.who.skills.items()}

    def uses_left(self, asset: Asset) -> int | None:
        if not asset.uses:
            return None
        spent = self.ledger.spent.get(asset.name)
        return max(0, self.loadout.value(asset, asset.uses.times) - (spent.times if spent else 0))

    def bar(self, asset: Asset, timing: Timing | None = None) -> str | None:
        """The code of the rule that keeps them from using an asset, whatever it is combined with."""
        loadout = self.loadout
        if timing in _BARRED_BY and _BARRED_BY[timing] in self.one.ailments:
            return f"battle.barred_by_{_BARRED_BY[timing]}"
        if loadout.suppresses(asset.name, asset.kind):
            return "battle.suppressed"
        if not loadout.is_equipped(asset):
            return "battle.not_equipped"
        if loadout.rate < asset.min_rate:
            return "battle.rate_too_low"
        if asset.requires and asset.requires not in loadout.assets:
            return "battle.lacks_required"
        return "battle.used_up" if self.uses_left(asset) == 0 else None

    def usable(self, timing: Timing) -> list[Asset]:
        return [asset for asset in self.loadout.by_timing.get(timing, ()) if not self.bar(asset, timing)]


def combatant(game: Game, id: str) -> Combatant:
    who, one = game.character(id), battle_of(game).fighters.get(id)
    if not one:
        raise Refusal("battle.not_in_battle", who=who)
    return _combatant(one, who, game.rules.ledgers.get(id, NO_LEDGER))


def anywhere(game: Game, id: str) -> Combatant:
    """Outside a battle, a character counts as a fighter to whom nothing has happened."""
    if game.rules.battle and id in game.rules.battle.fighters:
        return combatant(game, id)
    return _combatant(Fighter(id, "", Point(0), 0), game.character(id), game.rules.ledgers.get(id, NO_LEDGER))


def combatants(game: Game) -> Iterator[Combatant]:
    characters, ledgers = game.characters, game.rules.ledgers
    for id, one in battle_of(game).fighters.items():
        yield _combatant(one, characters[id], ledgers.get(id, NO_LEDGER))


def in_reach_of_assets(game: Game, ids: tuple[str, ...]) -> list[Combatant]:
    """Those of `ids` who have neither left nor dropped out since they were named."""
    fighters = battle_of(game).fighters
    return [combatant(game, id) for id in ids if id in fighters and not fighters[id].out]


def active(game: Game, id: str) -> Combatant:
    me = combatant(game, id)
    if not me.one.active:
        raise Refusal("battle.dropped_out" if me.one.out else "battle.not_standing", who=me.who)
    return me


@remembered
def _combatant(one: Fighter, who: Person, ledger: Ledger) -> Combatant:
    rate = status_of(who, RATE).value
    return Combatant(who, one, ledger, _loadout(sheet_of(who), who.params, who.npc, rate, ledger.effects, one.equipped))


@remembered
def _loadout(
    sheet: Sheet,
    params: dict[str, str],
    npc: bool,
    rate: int,
    lasting: tuple[Lasting, ...],
    equipped: tuple[tuple[str, bool], ...],
) -> Loadout:
    """Kept on the sheet, which outlives a change of HP or of place."""
    return Loadout(params, sheet, npc, rate, lasting, equipped)
