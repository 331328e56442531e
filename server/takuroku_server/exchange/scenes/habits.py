"""What a Japanese keyboard does to YAML's punctuation. Lines keep their numbers, and texts their every character."""

import re
from collections.abc import Container

from takuroku_server.exchange.text import fold

_LEAD = re.compile(r"[ 　]*(?:[-－][ 　]+)*")
_KEY = re.compile(r"""("(?:[^"\\]|\\.)*+"|'[^']*+'|[^\s"'#\[{|>&*!?].*?):(?:[ \t]|$)""")
_FIRST_COLON = re.compile(r"([^:：]+)[:：](.*)")
_LAST_COLON = re.compile(r"""([^\s"'#\[{?].*)[:：](.*)""")
_BEFORE_BRACKET = re.compile(r"""([^\s"'#\[{?][^\[{]*)[:：]([ 　]*[\[{].*)""")
_OPENS_NOTHING = re.compile(r"(&\S+\s*)?([#\[{]|$)")


def straighten(text: str, fields: Container[str]) -> str:
    """`fields` are the format's own words, folded. A full-width space indents as far as two others."""
    lines = []
    text_past: int | None = None  # Lines indented further than this go on with the text before them.
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        if text_past is not None and (indent > text_past or not line.strip()):
            lines.append(line if indent > text_past else line.strip("\t　"))
            continue
        body = line.lstrip(" 　")
        spaces = line[: len(line) - len(body)].replace("　", "  ")
        if text_past is not None and len(spaces) > text_past:
            lines.append(spaces + body)
        elif not body.strip() or body.startswith(("#", "＃")):
            lines.append("#" if body.strip() else "")
        else:
            straight, text_past = _entry(spaces, body, fields)
            lines.append(straight)
    return "\n".join(lines)


def _entry(spaces: str, body: str, fields: Container[str]) -> tuple[str, int | None]:
    dashes = _LEAD.match(body)
    assert dashes
    lead = spaces + dashes[0].replace("－", "-").replace("　", " ")
    rest = body[dashes.end() :]
    key, value = _split(rest, fields, listed=bool(dashes[0]))
    if key is None:
        is_text = dashes[0] and not _OPENS_NOTHING.match(rest)
        return lead + rest, lead.rindex("-") if is_text else None
    value = value.strip(" \t　")
    return f"{lead}{key.rstrip()}: {value}", None if _OPENS_NOTHING.match(value) else len(lead)


def _split(rest: str, fields: Container[str], *, listed: bool) -> tuple[str | None, str]:
    """A line's key and value. A label may hold a colon itself: `知識：神話: 3`."""
    first, usual = _FIRST_COLON.fullmatch(rest), _KEY.match(rest)
    if first and fold(first[1]) in fields and (listed or not usual):
        return first[1], first[2]
    if not listed and (found := _BEFORE_BRACKET.fullmatch(rest)) and (not usual or usual.end(1) > found.end(1)):
        return found[1], found[2]
    if usual:
        return usual[1], rest[usual.end() :]
    if not listed and (found := _LAST_COLON.fullmatch(rest.partition(" #")[0])):
        return found[1], found[2]
    return None, rest
