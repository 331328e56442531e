"""The moves that a seat can make now."""

from takuroku_protocol.commands import Command, Move
from takuroku_protocol.phrases import Phrase
from takuroku_protocol.replies import Barred, Options
from takuroku_server.rules.memory import remembered
from takuroku_server.rules.ruleset import AnyRuleSet, Offer
from takuroku_server.rules.wording import read
from takuroku_server.table.authority import authorise, objection
from takuroku_server.table.state import AnyTable


def options(rules: AnyRuleSet, table: AnyTable, seat: str, id: str) -> Options:
    sight = table.sight(seat)
    offers = [offer for offer in _offers(table, rules) if not objection(table, seat, offer.command)]
    legal = [offer for offer in offers if not offer.barred]
    barred = [
        Barred(read(label, sight), read(why, sight), command.character if isinstance(command, Move) else None)
        for command, label, why in offers
        if why
    ]
    labels = [read(offer.label, sight) for offer in legal]
    return Options(id, table.seq, [offer.command for offer in legal], labels, barred)


@remembered
def _offers(table: AnyTable, rules: AnyRuleSet) -> list[Offer]:
    """Every seat's page asks after every entry."""
    return list(rules.offers(table.game))


def notes(rules: AnyRuleSet, table: AnyTable, seat: str, command: Command) -> tuple[Phrase, ...]:
    """What a move under the rules would come to."""
    authorise(table, seat, command)
    if not isinstance(command, rules.types.commands):
        return ()
    return tuple(read(wording, table.sight(seat)) for wording in rules.preview(table.game, command))
