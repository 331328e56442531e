"""An investigator as The Dhole's House exports one."""

import re

from msgspec.structs import replace

from takuroku_protocol import limits
from takuroku_protocol.refusal import Refusal
from takuroku_server.exchange.sheets.ccfolia import read_base64_portrait
from takuroku_server.exchange.sheets.draft import Draft, tidy
from takuroku_server.exchange.sheets.loose_json import Part
from takuroku_server.exchange.text import excerpt, fold, narrow, whole_number
from takuroku_server.rules.coc7 import amounts, skills
from takuroku_server.rules.coc7.derived import CHARACTERISTICS
from takuroku_server.rules.coc7.sheet import Sheet, Weapon

_STATUSES = {"HP": "HitPts", "MP": "MagicPts", "SAN": "Sanity", "Luck": "Luck"}
_READ = ("header", "personaldetails", "characteristics", "skills", "weapons", "combat", "possessions")
_MOST_WEAPONS = 20
_POINTED = re.compile(r"knife|dagger|switchblade|sword|rapier|sabre|saber|spear|axe|hatchet|machete|bayonet", re.I)


def read(root: Part) -> Draft:
    sheet = root.part("Investigator")
    details, numbers, combat = sheet.part("PersonalDetails"), sheet.part("Characteristics"), sheet.part("Combat")
    if not details.names() and not numbers.names():
        raise Refusal("sheet.nobody")
    draft = Draft(details.text("Name"))
    for label, name in _STATUSES.items():
        if _given(numbers, name) or _given(numbers, f"{name}Max"):
            draft.add_status(label, _given(numbers, name), _given(numbers, f"{name}Max"))
    bonus = narrow(numbers.text("DamageBonus") or combat.text("DamageBonus"))
    params = {
        **{name: _given(numbers, name) for name in CHARACTERISTICS},
        "MOV": _given(numbers, "Move"),
        "Build": _given(numbers, "Build") or _given(combat, "Build"),
        "DB": "0" if fold(bonus) == "none" else bonus.strip("-") and bonus.upper(),
        "Age": _given(details, "Age"),
    }
    for label, text in params.items():
        if text:
            draft.add_param(label, text)
    for skill in sheet.listed("Skills", "Skill"):
        _read_skill(draft, skill)
    if dodge := _given(combat.part("Dodge"), "value"):
        draft.add_skill(skills.DODGE, dodge)
    _read_weapons(draft, [weapon for weapon in sheet.listed("Weapons", "weapon") if _given(weapon, "name")])
    for name in ("Occupation", "Gender", "Birthplace", "Residence"):
        draft.add_memo(name, _given(details, name))
    _read_possessions(draft, sheet)
    if portrait := details.text("Portrait").strip():
        read_base64_portrait(draft, portrait)
    if others := [name for name in sheet.names() if fold(name) not in _READ]:
        draft.remark("unread", fields=[excerpt(name) for name in others[:20]])
    return draft


def _given(part: Part, name: str) -> str:
    """Blank for each way that the export has of saying "nothing"."""
    text = part.text(name).strip()
    return "" if fold(text) in ("", "none", "n/a") else text


def _read_skill(draft: Draft, skill: Part) -> None:
    name, speciality, value = tidy(_given(skill, "name")), tidy(_given(skill, "subskill")), _given(skill, "value")
    known = skills.find(name)
    if known and known.base is None:  # One's own language has one value, whichever it is.
        draft.add_memo(known.en, speciality)
        if whole_number(value) == 0:
            return  # Left for the characteristic to give
    elif speciality:
        name = f"{re.sub(r'(?i) [(]other[)]$', '', name)} ({speciality})"
    elif skill.has("subskill") and (whole_number(value) or 0) in (0, 1, skills.base_value(name)):
        return  # An unused slot
    if value:
        draft.add_skill(name, value)


def _read_weapons(draft: Draft, rows: list[Part]) -> None:
    weapons: dict[str, Weapon] = {}
    for row in rows:
        weapon = _weapon(draft, row)
        if weapon and weapons.get(weapon.name) != weapon:
            if weapon.name in weapons or len(weapons) == _MOST_WEAPONS:
                draft.remark("no_room_for_weapon", weapon=weapon.name, limit=_MOST_WEAPONS)
            else:
                weapons[weapon.name] = weapon
    draft.sheet = Sheet(weapons=tuple(weapons.values())) if weapons else None


def _weapon(draft: Draft, row: Part) -> Weapon | None:
    name, printed = _label(row.text("name")), _given(row, "damage")
    damage = amounts.tidy(re.sub(r"(?i)half ?db", "1/2DB", printed[:100]))
    try:
        for band in amounts.by_range(damage if 0 < len(damage) <= 40 else "?"):
            amounts.weapon_damage(band)
    except Refusal:
        draft.remark("bad_damage", weapon=name, text=printed)
        draft.add_memo(name, printed or "-")
        return None
    skill = _weapon_skill(draft, name, row)
    shoots = skills.identity(skill).startswith("Firearms") or skills.fold(skill).startswith("firearms")
    ranged = shoots or skills.identity(skill) == "Throw" or bool(whole_number(_given(row, "ammo")))
    impales = "shotgun" not in fold(name) and "gauge" not in fold(name) if shoots else bool(_POINTED.search(name))
    weapon = Weapon(name, skill, damage, impales, ranged)
    # "1 (3)" is one aimed shot, or up to three; "1/2" is one every other round.
    shots = re.search(r"(?<![/\d])([1-9]\d?)\)?$", narrow(row.text("attacks")))
    malfunction = whole_number(re.sub("^00$", "100", narrow(row.text("malf"))))
    return replace(
        weapon,
        shots=int(shots[1]) if shots and ranged else 1,
        malfunction=malfunction if malfunction and 1 <= malfunction <= 100 else None,
    )


def _weapon_skill(draft: Draft, weapon: str, row: Part) -> str:
    """The sheet's own name for it. A weapon may name only the speciality: `Whip` for `Fighting (Whip)`."""
    named, regular = _label(_given(row, "skillname") or weapon), whole_number(row.text("regular"))
    same = (label for label in draft.skills if skills.identity(label) == skills.identity(named))
    within = (label for label in draft.skills if skills.fold(label).endswith(f":{skills.fold(named)}"))
    known = skills.BRAWL if fold(named) == "unarmed" else named
    skill = next(same, None) or next(within, known)
    if regular is not None:
        draft.add_skill(skill, str(regular))
    return skill


def _label(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]|^__", "", tidy(text))[: limits.LABEL_LENGTH].strip() or "?"


def _read_possessions(draft: Draft, sheet: Part) -> None:
    items = []
    for holder in sheet.parts("Possessions"):
        try:
            items += holder.text("item").splitlines() if holder.has("item") else [holder.text("description")]
        except Refusal:  # Objects, not texts
            items += [item.text("description") or item.text("name") for item in holder.parts("item")]
    draft.add_memo("Possessions", ", ".join(filter(None, map(str.strip, items))))
