"""What a seat sees of a chase. A null number is one that it may not see."""

from msgspec.structs import replace

from takuroku_protocol.fields import Data
from takuroku_server.rules.coc7 import moves
from takuroku_server.rules.coc7.fields import Difficulty, Ending, Fate, Health, Mode, Side
from takuroku_server.rules.coc7.modes import sees_vehicle
from takuroku_server.rules.coc7.skills import SKILLS, Skill
from takuroku_server.rules.coc7.state import Chase, Game, Participant, Ruling
from takuroku_server.rules.coc7.stats import Stats, stats_of
from takuroku_server.rules.coc7.table_options import TableOptions
from takuroku_server.rules.coc7.track import BARRIER_HP, Location, Track, trodden
from takuroku_server.rules.coc7.turns import current, is_waiting
from takuroku_server.rules.coc7.vehicles import MODELS, Model, Vehicle
from takuroku_server.rules.sight import Sight


class ParticipantView(Data):
    side: Side
    mode: Mode
    vehicle: str | None
    place: str | None
    fate: Fate | None
    health: Health
    major_wound: bool
    prone: bool
    restrained: bool
    waiting: bool
    mov: int | None = None
    actions: int | None = None
    debt: int | None = None
    attacks: int | None = None
    stays: bool | None = None


class VehicleView(Data):
    name: str
    place: str | None
    stopped: bool
    guided: bool
    build: int | None = None
    impaired: bool | None = None
    model: Model | None = None


class ChaseView(Data):
    """Round 0 is the speed rolls. Where the track ahead is hidden, a location in sight lists no way on."""

    round: int
    turn: str | None
    order: tuple[str, ...]
    first: str
    hide_ahead: bool
    track: dict[str, Location]
    participants: dict[str, ParticipantView]
    vehicles: dict[str, VehicleView]
    petition: moves.Petition | None
    band: Difficulty


class ResultView(Data):
    ending: Ending
    rounds: int
    fates: dict[str, Fate]


class ChaseRulesView(Data):
    """`stats` are what the rules read from each sheet. `skills`, `models` and `barriers` never change."""

    options: TableOptions
    last: ResultView | None
    stats: dict[str, Stats]
    skills: tuple[Skill, ...]
    models: dict[str, Model]
    barriers: dict[str, int]


def view_scene(game: Game, sight: Sight) -> ChaseView | None:
    if not (chase := game.rules.chase):
        return None
    people, mover = game.characters, current(game)
    seen = {id: _participant(game, one, sight) for id, one in chase.participants.items() if sight.sees(people[id])}
    track = chase.track if sight.everything or not chase.hide_ahead else _explored(chase, seen)
    vehicles = {
        id: _vehicle(game, vehicle, sight)
        for id, vehicle in chase.vehicles.items()
        if (vehicle.place or chase.first) in track and sees_vehicle(game, vehicle, sight)
    }
    return ChaseView(
        round=chase.round,
        turn=mover.id if mover and mover.id in seen else None,
        order=tuple([id for id in chase.order if id in seen]),
        first=chase.first,
        hide_ahead=chase.hide_ahead,
        track=track,
        participants=seen,
        vehicles=vehicles,
        petition=chase.prompt.petition if sight.everything and isinstance(chase.prompt, Ruling) else None,
        band=chase.band,
    )


def _participant(game: Game, one: Participant, sight: Sight) -> ParticipantView:
    wounds, stays = one.wounds, one.stays if sight.everything else None
    where = (one.side, one.mode, one.vehicle, one.place, one.fate)
    plain = (*where, wounds.health, wounds.major, one.prone, one.held_by is not None, is_waiting(game, one))
    if not sight.sees_numbers(game.characters[one.id]):
        return ParticipantView(*plain)
    return ParticipantView(*plain, one.mov, one.actions, one.debt, one.turn.attacks, stays)


def _explored(chase: Chase, seen: dict[str, ParticipantView]) -> Track:
    """The ways that those in sight have come, and one location on from each."""
    known = trodden(chase.track, (one.place for one in seen.values()))
    return {
        id: location if id in known else replace(location, next=())
        for id, location in chase.track.items()
        if id in known or location.previous in known or id == chase.first
    }


def _vehicle(game: Game, vehicle: Vehicle, sight: Sight) -> VehicleView:
    plain = (vehicle.model.name, vehicle.place, not vehicle.build, vehicle.guided)
    owner = game.characters.get(vehicle.owner)
    if owner and not sight.sees_numbers(owner):
        return VehicleView(*plain)
    return VehicleView(*plain, vehicle.build, vehicle.impaired, vehicle.model)


def view_rules(game: Game, sight: Sight) -> ChaseRulesView:
    people, last, result = game.characters, game.rules.last, None
    if last:
        fates = {id: fate for id, fate in last.fates.items() if id in people and sight.sees(people[id])}
        result = ResultView(last.ending, last.rounds, fates)
    stats = {id: stats_of(who) for id, who in people.items() if sight.sees_numbers(who)}
    return ChaseRulesView(game.rules.options, result, stats, SKILLS, MODELS, BARRIER_HP)
