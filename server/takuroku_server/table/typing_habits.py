"""What a typed line means beyond dice: `{SAN}` and `:HP-3`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from takuroku_protocol import limits
from takuroku_protocol.refusal import Refusal
from takuroku_server.dice import Sum, parse_sum
from takuroku_server.rules.game import Character

VARIABLE = re.compile(r"[{｛]([^{}｛｝\n]{1,100})[}｝]")
_DEFINITION = re.compile(r"^[ \t　]*[/／]{2}([^=＝\n]+)[=＝](.*)$", re.MULTILINE)
_MOST_NESTED = 8

# An IME offers any of these for the minus key.
_MINUS = "-−ー‐–—"
_EDIT = re.compile(
    rf":(?P<label>[^:+={_MINUS[:2]}\s][^:+=]*?) ?(?P<sign>[+={_MINUS}]) ?(?P<amount>[-+]?[\d({{dD][^\s:]*)\s*"
)


class TypedEdit(NamedTuple):
    status: str
    relative: bool
    amount: Sum


def fold(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().strip()


def expand(text: str, character: Character[Any]) -> str:
    """Variables that the character does not have stay as they are: braces are also just punctuation."""
    if not VARIABLE.search(text):
        return text
    defined = {name: value.strip() for name, value in _DEFINITION.findall(character.palette)}
    statuses = {label: status.value for label, status in character.status.items()}
    sources: Iterable[dict[str, Any]] = (character.skills, defined, character.params, statuses)
    values = {fold(label): str(value) for source in sources for label, value in source.items()}
    for _ in range(_MOST_NESTED):
        names = [fold(name) for name in VARIABLE.findall(text)]
        if len(text) + sum(len(values.get(name, "")) for name in names) > 2 * limits.TEXT_LENGTH:
            raise Refusal("too_long", field="text", limit=limits.TEXT_LENGTH)
        if not any(name in values for name in names):
            break
        text = VARIABLE.sub(lambda variable: values.get(fold(variable[1]), variable[0]), text)
    return text


def is_edit(text: str) -> bool:
    return bool(_EDIT.match(unicodedata.normalize("NFKC", text[:200])))


def read_edits(text: str, character: Character[Any]) -> list[TypedEdit]:
    """The edits at the start of a line. What follows them is a comment."""
    labels = {fold(label): label for label in character.status}
    line, edits = unicodedata.normalize("NFKC", text), []
    while typed := _EDIT.match(line[:200]):
        label = labels.get(fold(typed["label"]))
        if label is None:
            raise Refusal("unknown_status", who=character, status=typed["label"])
        if variable := VARIABLE.search(typed["amount"]):
            raise Refusal("unknown_variable", name=variable[1])
        sign = "-" if typed["sign"] in _MINUS else ""
        edits.append(TypedEdit(label, typed["sign"] != "=", parse_sum(sign + typed["amount"])))
        if len(edits) > limits.EDITS_PER_LINE:
            raise Refusal("too_many_edits", limit=limits.EDITS_PER_LINE)
        line = line[typed.end() :]
    return edits
