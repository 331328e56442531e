"""Making a Call of Cthulhu investigator of a draft: its skills from its palette, and its gaps from the rules."""

import re

from takuroku_protocol.characters import Status
from takuroku_server.exchange.sheets import palette, sixth_edition
from takuroku_server.exchange.sheets.draft import Draft
from takuroku_server.exchange.sheets.palette import Check
from takuroku_server.exchange.skill_names import HEADINGS, is_skill, mistaken_for
from takuroku_server.exchange.text import fold, whole_number
from takuroku_server.rules.coc7 import amounts, derived, skills, stats
from takuroku_server.rules.coc7.sheet import Sheet
from takuroku_server.rules.game import Character

_SANITY = re.compile(r"(san値?|正気度|sanity)(ロール|チェック|判定|roll|check)?|sanc")
_JAPANESE = re.compile(r"[ぁ-ヿ一-鿿]")


def is_investigator(draft: Draft) -> bool:
    meanings = {stats.meaning(label) for label in (*draft.params, *draft.status, *palette.definitions(draft.palette))}
    return bool(meanings & {"POW", "SIZ", "EDU", "SAN", "MOV"} or any(check.name for check in palette.checks(draft)))


def complete(draft: Draft, *, convert: bool) -> None:
    checks = _readable(draft)
    _sort_fields(draft)
    _read_definitions(draft, checks)
    draft.sixth_edition = sixth_edition.is_one(draft, checks)
    _read_numbers(draft, checks)
    _read_skills(draft, checks)
    if draft.sixth_edition and not convert:
        return draft.remark("sixth_edition")
    if draft.sixth_edition:
        sixth_edition.convert(draft, checks)
    words = draft.skills or (draft.name, draft.palette, *draft.status, *draft.params)
    japanese = any(map(_JAPANESE.search, words))
    _work_out(draft, japanese=japanese)
    draft.palette = draft.palette or _palette(draft)
    _fill_skills(draft, japanese=japanese)
    _doubt_skills(draft)
    return None


def _readable(draft: Draft) -> list[Check]:
    lines, checks = draft.palette.split("\n"), []
    for check in palette.checks(draft):
        if check.name and check.value is not None and 0 <= check.value <= 999:
            checks.append(check)
        elif check.name or not re.search(r"(=|≦)\s*$", lines[check.row]):  # `CC<=` waits to be finished.
            draft.remark("unread_roll", line=lines[check.row])
    return sorted(checks, key=lambda check: check.altered)


def _sort_fields(draft: Draft) -> None:
    """Sheets keep a number wherever their tool made it handy."""
    for label, text in list(draft.params.items()):
        number, meant = whole_number(text), stats.meaning(label)
        if number is not None and meant in ("HP", "MP", "SAN", "Luck") and not _has(draft.status, meant):
            draft.add_status(label, draft.params.pop(label), "")
        elif number is not None and is_skill(label):
            draft.add_skill(label, draft.params.pop(label))
        elif meant == "Age" and whole_number(text.removesuffix("歳")) is None:  # 不詳 must not stop a chase.
            draft.add_memo(label, draft.params.pop(label))
    for label, status in list(draft.status.items()):
        meant = stats.meaning(label)
        if meant in (*derived.CHARACTERISTICS, "MOV", "Build") and not _has(draft.params, meant):
            del draft.status[label]
            draft.add_param(label, str(status.value))
        elif skills.find(label) and not meant and status.max in (99, 100):
            draft.add_skill(label, str(draft.status.pop(label).value))


def _read_definitions(draft: Draft, checks: list[Check]) -> None:
    """An Udonarium palette may be the whole sheet: `//DEX=70`, `//登攀=55`."""
    variables = palette.Variables(draft)
    learnt = {skills.identity(name) for name in (*draft.skills, *(one.name for one in checks if not one.altered))}
    for label, text in palette.definitions(draft.palette).items():
        if (number := variables.constant(text)) is None:
            continue
        if label.upper() in (*derived.CHARACTERISTICS, "MOV") and not _has(draft.params, label.upper()):
            draft.add_param(label, str(number))
        elif is_skill(label) and skills.identity(label) not in learnt:
            draft.add_skill(label, str(number))


def _has(fields: dict[str, str] | dict[str, Status], meant: str | None) -> bool:
    return any(stats.meaning(label) == meant for label in fields)


def _meaning(name: str) -> str | None:
    return "SAN" if _SANITY.fullmatch(fold(name)) else stats.meaning(re.sub("(?i)(ロール| roll)$", "", name))


def _read_numbers(draft: Draft, checks: list[Check]) -> None:
    """Older sheets give their characteristics and Luck only as rolls."""
    for check in sorted(checks, key=lambda check: check.name not in derived.CHARACTERISTICS):
        meant, value = _meaning(check.name), check.value or 0
        if meant in derived.CHARACTERISTICS and not _has(draft.params, meant):
            is_fivefold = draft.sixth_edition and (check.times_five or check.name not in derived.CHARACTERISTICS)
            draft.add_param(str(meant), str(value // 5 if is_fivefold else value))
        elif meant in ("SAN", "Luck") and not _has(draft.status, meant):
            draft.add_status("SAN" if meant == "SAN" else re.sub("ロール$", "", check.name), str(value), "")


def _read_skills(draft: Draft, checks: list[Check]) -> None:
    listed = [(name, value, False) for name, value in draft.skills.items()]
    listed += [(check.name, check.value or 0, check.altered) for check in checks if not _meaning(check.name)]
    draft.skills, first = {}, dict[str, str]()
    for name, value, altered in sorted(listed, key=lambda skill: fold(skill[0]) in HEADINGS):
        # The 6th edition has two skills for some of the 7th's: a rifle's and a shotgun's.
        identity, known = skills.fold(name) if draft.sixth_edition else skills.identity(name), skills.find(name)
        name = known.en if known and fold(known.en) == fold(name) else name
        if identity in first:
            is_unused = fold(name) in HEADINGS and value == skills.base_value(name)
            if draft.skills.get(first[identity], value) != value and not (altered or is_unused):
                draft.remark("twice", label=name, kept=str(draft.skills[first[identity]]), dropped=str(value))
        elif not value and fold(name) in HEADINGS:
            draft.remark("heading_only", label=name)
        else:
            first[identity] = name
            draft.add_skill(name, str(value))


def _work_out(draft: Draft, *, japanese: bool) -> None:
    read = stats.stats_in(draft.params)
    for label in read.unread:
        draft.remark("unread_param", label=label, text=draft.params[label])
    if missing := [name for name in derived.CHARACTERISTICS if not _has(draft.params, name)]:
        draft.remark("no_characteristics", missing=missing)
    known = {*read.stated}
    # `1D3{DB}` needs its sign even for nothing.
    signed = read.damage_bonus != "0" or re.search(r"(?i)\d\{DB\}", draft.palette)
    bonus = f"+{read.damage_bonus}" if signed and read.damage_bonus[0] != "-" else read.damage_bonus
    for label, needs, value in (
        ("MOV", {"STR", "DEX", "SIZ"}, read.mov),
        ("BLD" if japanese else "Build", {"STR", "SIZ"}, read.build),
        ("DB", {"Build"} if "Build" in known else {"STR", "SIZ"}, bonus),
    ):
        stated = {name: text for name, text in draft.params.items() if stats.meaning(name) == stats.meaning(label)}
        if needs <= known and not any(stated.values()):
            draft.supply(draft.params, next(iter(stated), label), str(value))
    for label, needs, full in (
        ("HP", {"CON", "SIZ"}, read.hit_points),
        ("MP", {"POW"}, read.magic_points),
        ("SAN", {"POW"}, read.stated.get("POW", 0)),
    ):
        if needs <= known and not _has(draft.status, label):
            draft.supply(draft.status, label, Status(full, full))


def _fill_skills(draft: Draft, *, japanese: bool) -> None:
    who: Character[Sheet] = Character("", params=draft.params, id="")
    learnt = {skills.identity(name) for name in draft.skills}
    stated = stats.stats_of(who).stated
    for skill in skills.SKILLS:
        # "Pilot" is rolled as the speciality that they have, which a base value would hide. A whip is no fist.
        has_speciality = any(name.startswith(f"{skill.en}:") for name in learnt)
        if skill.en in learnt or (has_speciality and skill.en not in (skills.BRAWL, skills.DRIVE)):
            continue
        if skill.base is not None or skills.FROM_CHARACTERISTIC[skill.en][0] in stated:
            draft.supply(draft.skills, skill.ja if japanese else skill.en, stats.rating(who, skill.en))


def _doubt_skills(draft: Draft) -> None:
    """A chase would roll Climb at its base value, beside the sheet's own "Climbing"."""
    at_base = {skills.identity(name) for name in draft.supplied}
    for name in draft.skills:
        if (meant := mistaken_for(name)) and skills.identity(meant) in at_base:
            draft.remark("nearly_a_skill", label=name, meant=meant)


def _palette(draft: Draft) -> str:
    """For a sheet that has none."""
    rolled = [label for label in draft.status if stats.meaning(label) in ("SAN", "Luck")]
    rolled += [label for label in draft.params if label in derived.CHARACTERISTICS]
    lines = [palette.check_line(label, f"{{{label}}}") for label in (*rolled, *draft.skills)]
    for weapon in draft.sheet.weapons if isinstance(draft.sheet, Sheet) else ():
        damage = re.sub(r"\+(DB/2|1/2DB)$", "+({DB})/2", weapon.damage)
        lines += [f"{re.sub('DB$', '{DB}', band)} 【{weapon.name}】" for band in amounts.by_range(damage)]
    return "\n".join(lines)
