"""The GM's own commands. A character is named by id or by name."""

from typing import Annotated

from msgspec import Meta

from takuroku_protocol import limits
from takuroku_protocol.commands import Command
from takuroku_protocol.fields import Data, Id, Label, Text
from takuroku_server.rules.cthulhufica.assets.effects import Ailment, Trait
from takuroku_server.rules.cthulhufica.fields import MOST_PRIZES, MOST_SIDES, Count, Health, Ids, Point
from takuroku_server.rules.cthulhufica.table_options import TableOptions


class Post(Data, forbid_unknown_fields=True):
    character: Id
    at: Point


class Side(Data, omit_defaults=True, forbid_unknown_fields=True):
    """With `party`, every PC at the table is a member. With no `at`, sides stand 10 m from their neighbours."""

    name: Label
    members: Ids = ()
    party: bool = False
    at: Point | None = None


class Prize(Data, forbid_unknown_fields=True):
    """プライズ. Everyone who sees its holder sees its name; only the holder reads its text."""

    name: Label
    holder: Id
    text: Text = ""


class Whereabouts(Data, forbid_unknown_fields=True):
    """`character` holds the 居所 `of` these."""

    character: Id
    of: Ids


class StartBattle(Command, tag="start_battle"):
    """With an `opponent`, `main` must hold their 居所, `sides` may be left out, and absent PCs are asked to join.

    `posts` place fighters apart from their side. `options`, `whereabouts` and `prizes` take effect first.
    """

    main: Id
    opponent: Id | None = None
    sides: Annotated[tuple[Side, ...], Meta(max_length=MOST_SIDES)] = ()
    posts: Annotated[tuple[Post, ...], Meta(max_length=limits.CHARACTERS)] = ()
    climax: bool = False
    options: TableOptions | None = None
    whereabouts: Annotated[tuple[Whereabouts, ...], Meta(max_length=limits.CHARACTERS)] = ()
    prizes: Annotated[tuple[Prize, ...], Meta(max_length=MOST_PRIZES)] = ()


class EndBattle(Command, tag="end_battle"):
    """With a `winner`, that side takes its spoil first."""

    winner: Label | None = None


class AddFighter(Command, tag="add_fighter"):
    """At once, where `intrude` waits for a setup process. `side` may be a new one."""

    character: Id
    side: Label | None = None
    at: Point | None = None


class RemoveFighter(Command, tag="remove_fighter"):
    """Takes them out of the scene. They stay at the table."""

    character: Id


class SetFighter(Command, tag="set_fighter"):
    """Fields left out stay. An ailment set to 0 is cleared; 憎悪 needs `hates`.

    HP and 崩壊率 are statuses, and stats, 行動値, 移動値 and 装甲値 are params: edit the character for those.
    """

    character: Id
    side: Label | None = None
    at: Point | None = None
    health: Health | None = None
    out: bool | None = None
    acted: bool | None = None
    stealth: bool | None = None
    ailments: dict[Ailment, Count] = {}
    hates: Id | None = None
    recoveries: Count | None = None
    rank: Count | None = None  # Among equal 行動値, the lower goes first.
    represents: bool | None = None


class SetEffects(Command, tag="set_effects"):
    """Replaces what the asset `name` has left on a character. No `effects` ends them; `uses` is how many are spent."""

    character: Id
    name: Label
    effects: Annotated[tuple[Trait, ...], Meta(max_length=12)] | None = None
    uses: Count | None = None


class SkipTurn(Command, tag="skip_turn"):
    """Ends the turn or window in progress, and drops whatever it has left unresolved."""


class SetWhereabouts(Command, tag="set_whereabouts"):
    """Replaces the list of those whose 居所 the character holds."""

    character: Id
    of: Ids


class GivePrize(Command, tag="give_prize"):
    """A prize of the same name changes hands."""

    prize: Prize


class RemovePrize(Command, tag="remove_prize"):
    prize: Id


class SetCycles(Command, tag="set_cycles"):
    """The scenario has `cycles`, of which `elapsed` are over. The climax is open once they all are."""

    cycles: Count | None = None
    elapsed: Count | None = None


class NewScenario(Command, tag="new_scenario"):
    """Ends what lasts for a scenario: effects, counts of uses, cycles and 居所."""


class SetOptions(Command, tag="set_options"):
    options: TableOptions
