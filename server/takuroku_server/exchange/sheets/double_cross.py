"""Sheets of Double Cross, and of Cthulhufica, which is built on it. Their `{DB}` is no damage bonus."""

import re
from typing import Any

from takuroku_protocol.characters import Profile
from takuroku_server.exchange.sheets import palette
from takuroku_server.exchange.sheets.draft import Draft, tidy
from takuroku_server.exchange.text import narrow, whole_number
from takuroku_server.rules.cthulhufica import terms
from takuroku_server.rules.labels import by_meaning

RATES = ("侵蝕", "侵蝕率", "侵蝕値", "侵食", "侵食率", "侵食値")

_CTHULHUFICA = dict.fromkeys(RATES, terms.RATE) | {"RC": "異能", "芸術": "技術"}
_INITIATIVE = "行動値"
_BONUS_OF_THE_MOMENT = re.compile(r"\{([AD]B|[^{}]*(修正|ボーナス))\}")
_ROLL = re.compile(
    r"S?(?P<pool>\S*?)DX(?:\d+|\([^()]*\))?(?P<level>[-+][^@\s>]*)?\S*\s+[〈<【《]?(?P<name>[^〉>】》\s]+)",
    re.IGNORECASE,
)


def is_one(draft: Draft | Profile[Any]) -> bool:
    labels = {terms.canonical(label) for label in (*draft.params, *draft.status, *palette.definitions(draft.palette))}
    return len(labels & {*terms.STATS}) >= 3 or bool(labels & {*RATES, terms.RATE})


def complete(draft: Draft) -> None:
    variables = palette.Variables(draft)
    for label in list(draft.status):
        if terms.canonical(label) in terms.STATS or _is_skill(label):
            draft.add_param(label, str(draft.status.pop(label).value))
    for label, text in list(draft.params.items()):
        if not (_is_skill(label) or terms.canonical(label) in terms.STATS):
            continue
        if (number := variables.constant(text or "0")) is None:
            draft.remark("unread_param", label=label, text=text)
        elif _is_skill(label):
            del draft.params[label]
            draft.add_skill(label, str(number))
        else:
            draft.params[label] = str(number)
    known = {terms.canonical(label) for label in (*draft.params, *draft.skills)}
    for label, text in palette.definitions(draft.palette).items():
        if terms.canonical(label) not in known and (value := variables.constant(text or "0")) is not None:
            if terms.canonical(label) in terms.STATS:
                draft.add_param(label, str(value))
            elif _is_skill(label):
                draft.add_skill(label, str(value))
    _read_rolls(draft, variables)


def _is_skill(label: str) -> bool:
    family = terms.canonical(label).partition(":")[0].upper()
    return _CTHULHUFICA.get(family, family) in terms.SKILLS


def _read_rolls(draft: Draft, variables: palette.Variables) -> None:
    """Where a palette has numbers for variables: `(4+{DB})dx+2+{AB}@10 〈白兵〉判定`."""
    for line in draft.palette.split("\n"):
        found = _ROLL.match(narrow(line[:200]))
        name = tidy(found["name"]).removesuffix("判定") if found else ""
        is_stat = terms.canonical(name) in terms.STATS
        known = map(terms.canonical, draft.params if is_stat else draft.skills)
        if found and (is_stat or _is_skill(name)) and terms.canonical(name) not in known:
            number = variables.constant(_BONUS_OF_THE_MOMENT.sub("0", found["pool" if is_stat else "level"] or "0"))
            if number is None:
                draft.remark("unread_roll", line=line)
            elif is_stat:
                draft.add_param(name, str(number))
            else:
                draft.add_skill(name, str(number))


def to_cthulhufica(draft: Draft) -> None:
    """Cthulhufica has its own names for the encroachment rate and two skills."""
    renamed: dict[str, str] = {}
    for label in (*draft.status, *draft.skills):
        family, colon, subject = narrow(label).partition(":")
        new = _CTHULHUFICA.get(family.upper(), "") + colon + subject
        if family.upper() in _CTHULHUFICA and new not in (*draft.status, *draft.skills, *renamed.values()):
            renamed[label] = new
    draft.status = {renamed.get(label, label): status for label, status in draft.status.items()}
    draft.skills = {renamed.get(label, label): level for label, level in draft.skills.items()}
    for old, new in renamed.items():
        spellings = "|".join(map(re.escape, {old, narrow(old), old.replace("RC", "ＲＣ")}))
        pattern = rf"(?<=[{{〈:/])(?:{spellings})(?=[-+=}}〉])"
        draft.palette = re.sub(pattern, new.replace("\\", r"\\"), draft.palette)
    if renamed:
        draft.remark("renamed", skills=[f"{old} → {new}" for old, new in renamed.items()])
    _keep_initiative(draft)
    if missing := [stat for stat in terms.STATS if stat not in map(terms.canonical, draft.params)]:
        draft.remark("no_characteristics", missing=missing)


def initiative(params: dict[str, str]) -> int:
    """As a param states it, or else by the formula."""
    numbers = {term: whole_number(text) for term, text in by_meaning(params, terms.canonical).items()}
    stated = numbers.get(_INITIATIVE)
    return 2 * (numbers.get(terms.SENSE) or 0) + (numbers.get(terms.MIND) or 0) if stated is None else stated


def _keep_initiative(draft: Draft) -> None:
    """Sheets have it as a status, which a battle does not read."""
    status = draft.status.get("行動") or draft.status.get(_INITIATIVE)
    if status and status.value != initiative(draft.params):
        draft.add_param(_INITIATIVE, str(status.value))
