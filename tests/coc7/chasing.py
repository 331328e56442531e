"""Chases set up in a line, and played with dice that the test lays out. Places count from 0, as the rules do."""

from tests.support.table import GM, MemoryTable

SKILLS = dict.fromkeys(("Fighting (Brawl)", "Dodge", "Drive Auto", "Firearms (Handgun)", "Climb", "Locksmith"), 50)
KNIFE = {"name": "Knife", "damage": "1D4+DB", "impales": True}
CLUB = {"name": "Club", "damage": "1D8+DB"}
PISTOL = {"name": "Pistol", "skill": "Firearms (Handgun)", "damage": "1D10", "ranged": True, "impales": True}

_ENTRY = ("vehicle", "rides_with", "mode", "stays", "at")
_PROFILE = ("npc", "hidden", "masked")


def d100(*totals):
    """The faces of one percentile roll. Several totals, with the same units, are bonus or penalty dice."""
    assert len({total % 10 for total in totals}) == 1
    return [*(total // 10 % 10 or 10 for total in totals), totals[0] % 10 or 10]


# Against a skill of 50.
CRITICAL, EXTREME, HARD, SUCCESS, FAILURE, FUMBLE = (d100(total) for total in (1, 10, 25, 50, 90, 100))


def person(name, *, hp=12, skills=(), status=(), **rest):
    """Upper-case keywords are params, and None leaves one out. Others are how they enter, or else their sheet."""
    params = {"MOV": 8, "STR": 50, "CON": 50, "SIZ": 50} | {key: rest.pop(key) for key in [*rest] if key[0].isupper()}
    entry = {key: rest.pop(key) for key in _ENTRY if key in rest}
    flags = {key: rest.pop(key) for key in _PROFILE if key in rest}
    statuses = {label: {"value": value, "max": value} for label, value in {"HP": hp, **dict(status)}.items()}
    profile = {"name": name, "status": statuses, "params": params, "skills": SKILLS | dict(skills), "sheet": rest}
    return profile | flags, entry


def car(mov=14, build=5, **rest):
    return {"name": "Car", "mov": mov, "build": build, "armour": 2, "passengers": 2, **rest}


def hazard(**fields):
    return {"hazard": {"name": "Mud", "skills": ["Climb"], **fields}}


def barrier(**fields):
    return {"barrier": {"name": "Gate", "skills": ["Climb"], **fields}}


def track(sites, length=13):
    """`sites` are by place. The last place is the exit."""
    return [{**sites.get(place, {}), "exit": place == length - 1} for place in range(length)]


class Someone:
    """One character. What the Keeper sees of them reads as attributes: `ann.actions`, `ann.fate`."""

    def __init__(self, table, id):
        self.table, self.id = table, id

    def __getattr__(self, name):
        return self.table.scene["participants"][self.id][name]

    @property
    def at(self):
        return self.table.scene["track"][self.place]["number"] - 1

    @property
    def hp(self):
        return self.status("HP")

    @property
    def build(self):
        return self.table.scene["vehicles"][self.vehicle]["build"]

    def status(self, label):
        return self.table.game.characters[self.id].status[label].value

    def does(self, move, /, *dice, **fields):
        self.table.play(f"chase.{move}", *dice, character=self.id, **fields)

    def answers(self, how, /, *dice, **fields):
        self.does("defend", *dice, prompt=self.table.prompt, how=how, **fields)

    def set(self, **fields):
        self.does("set_participant", **fields)

    def offered(self, move=None, seat=GM):
        mine = [command for command in self.table.options(seat) if command.get("character") == self.id]
        return [command for command in mine if move is None or command["kind"] == f"chase.{move}"]

    def seated(self):
        """The seat of a new player who owns them."""
        seat = self.table.sit("Player")
        self.table.do("assign", character=self.id, seats=[seat])
        return seat


class Table(MemoryTable):
    """Each character is an attribute, by their name in lower case. Unless stated, DEX falls in the order of adding."""

    def __init__(self, seed=0):
        super().__init__("coc7", seed)

    def add(self, one):
        profile, entry = one
        params = {"DEX": 80 - 5 * len(self.game.characters)} | profile["params"]
        params = {label: str(value) for label, value in params.items() if value is not None}
        id = self.do("add_character", **profile | {"params": params})
        setattr(self, profile["name"].lower(), Someone(self, id))
        return {"character": id, **entry, **({"at": entry["at"] + 1} if "at" in entry else {})}

    def play(self, kind, /, *dice, seat=GM, **fields):
        """Fails unless exactly `dice` are rolled."""
        faces = [face for die in dice for face in (die if isinstance(die, list) else [die])]
        before = self._drawn()
        self.faces.clear()
        fields = {name: value.id if isinstance(value, Someone) else value for name, value in fields.items()}
        created = self.roll(*faces).do(kind, seat, **fields)
        assert self._drawn() - before == len(faces), self.told()
        return created

    def keeper(self, command, /, *dice, **fields):
        return self.play(f"chase.{command}", *dice, **fields)

    def rules_on(self, *dice, allow=True, **terms):
        self.keeper("rule", *dice, prompt=self.prompt, allow=allow, terms=terms or None)

    def next_round(self, *dice):
        """Everyone left passes. `dice` are for what falls due as the round ends."""
        now = self.round
        self.roll(*(face for die in dice for face in die))
        while self.round == now:
            self.do("chase.end_turn", character=self.scene["turn"])
        assert not self.faces

    def location(self, place):
        """On the main route."""
        scene = self.scene
        location = scene["track"][scene["first"]]
        for _ in range(place):
            location = scene["track"][location["next"][0]]
        return location

    def id_of(self, place):
        return self.location(place)["id"]

    def told(self, seat=GM):
        """The lines of the last entry."""
        return self.story(seat, after=self.seq - 1)

    def label(self, someone, move, seat=GM, **fields):
        fields = {name: value.id if isinstance(value, Someone) else value for name, value in fields.items()}
        return self.notes({"kind": f"chase.{move}", "character": someone.id, **fields}, seat)[0]

    @property
    def scene(self):
        return self.view()["scene"]

    @property
    def round(self):
        return self.game.rules.chase.round

    @property
    def turn(self):
        return self.game.characters[self.scene["turn"]].name

    @property
    def prompt(self):
        return self.view()["waiting"][0]["prompt"]

    @property
    def ending(self):
        return self.game.rules.last and self.game.rules.last.ending

    @property
    def fates(self):
        """Of the chase that has ended."""
        return {self.game.characters[id].name: fate for id, fate in self.game.rules.last.fates.items()}

    def _drawn(self):
        return self.state.dice.public.drawn + self.state.dice.secret.drawn


def lined_up(runners, pursuers, **start):
    """A chase that awaits its speed rolls. Each side is one person or a list of them."""
    table = Table()
    sides = [[table.add(one) for one in (side if isinstance(side, list) else [side])] for side in (runners, pursuers)]
    table.keeper("start", runners=sides[0], pursuers=sides[1], **start)
    return table


def chase(runners=None, pursuers=None, sites=None, **start):
    """Round 1 of Ann's flight from a ghoul, after speed rolls that change nothing and that everyone outlasts."""
    sides = [
        side if isinstance(side, list) else [side] for side in (runners or person("Ann"), pursuers or person("Ghoul"))
    ]
    kept = [[(profile, {"stays": True} | entry) for profile, entry in side] for side in sides]
    table = lined_up(*kept, **{"track": track(sites or {})} | start)
    for move in table.options():
        table.roll(*SUCCESS).send(move)
    return table


def brawl(ann=None, ghoul=None, *, others=(), **start):
    """Ann, whose turn it is, with the ghoul upon her at place 2. Bob and a cultist keep the chase alive."""
    runners = [person("Ann", at=2, **ann or {}), *others, person("Bob", at=9)]
    return chase(runners, [person("Ghoul", at=2, **ghoul or {}), person("Cultist", at=0)], **start)
