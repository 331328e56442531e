"""Call of Cthulhu's skills under the names that people give them."""

import re

from takuroku_server.exchange.text import fold, nearest
from takuroku_server.rules.coc7 import skills, stats

# On a sheet that also names the speciality, these are only the heading above it.
HEADINGS = ("fighting", "近接戦闘", "drive", "運転", "firearms", "射撃")

_FAMILIES = ("Art/Craft", "Language (Other)", "Pilot", "Science", "Survival")
_NAMES = [name for skill in skills.SKILLS for name in (skill.en, skill.ja)]

_BRACKETED = re.compile(r"[【〈《](?P<name>[^【〈《】〉》]+)[】〉》]\s*(?P<speciality>[(（][^()（）]+[)）])?")
_ENCLOSED = re.compile(r"[\[<(「『［＜（]([^\]>」』］＞]+?)[\]>)」』］＞）](?:ロール|判定)?")
_ORNAMENT = re.compile(r"^[\s:：・★☆※◆◇■□●○◎]+|[\s:：★☆※]+$")
_NO_SPECIALITY = re.compile(r"\s*[(（]\s*[)）]$")
_ROLL = re.compile(r"(?i)(ロール|判定| roll| check)$")
_FIGURES = re.compile(r"[\s(（:：][\d\s+＋/／%％()（）]+$")


def name_in(comment: str) -> str:
    """The skill that a roll's comment names: `【目星】`, `「目星」`, `★目星ロール`, `目星 部屋を調べる`."""
    comment = _ORNAMENT.sub("", comment[:200].replace("\u200b", ""))
    if found := _BRACKETED.search(comment):
        is_family = fold(found["name"]) in HEADINGS or skills.identity(found["name"]) in _FAMILIES
        name = found["name"] + (found["speciality"] or "" if is_family else "")
    elif found := _ENCLOSED.fullmatch(comment):
        name = found[1]
    else:
        name = _leading_skill(comment) or comment
    return _NO_SPECIALITY.sub("", name)


def _leading_skill(comment: str) -> str | None:
    words = _FIGURES.sub("", _ROLL.sub("", comment)).split()
    for end in range(min(len(words), 4), 0, -1):
        name, rest = " ".join(words[:end]), "".join(words[end:])
        # One English word may only begin a name, as "Track" does "Track and Field".
        is_whole = not rest or ((end > 1 or not name.isascii()) and not rest.startswith(tuple("(（:：")))
        if is_whole and skills.find(name):
            return name
    return None


def is_skill(name: str) -> bool:
    """One of the rules', or a speciality of one."""
    return not stats.meaning(name) and bool(skills.find(skills.identity(name).partition(":")[0]))


def mistaken_for(name: str) -> str | None:
    """The skill of the rules that `name` is not, but may be meant for: `Climbing`, `目星技能`."""
    if stats.meaning(name) or is_skill(name) or skills.fold(name).partition(":")[0] in HEADINGS:
        return None
    within = (skill.ja for skill in skills.SKILLS if name.startswith(skill.ja) or name.endswith(skill.ja))
    alike = (known for known in _NAMES if known[0] == name[:1].upper())  # Hide is no slip for Ride.
    return next(within, None) or nearest(name, alike, 0.75 if name.isascii() else 0.65)
