"""The one set of catalogues: every `catalogue*.toml` in the server, each beside the code that it speaks for."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from takuroku_protocol.phrases import Catalogue, Language


def wordings() -> Iterator[tuple[str, dict[str, str]]]:
    """Each key, with its text by language."""
    for path in sorted(Path(__file__).parent.rglob("catalogue*.toml")):
        yield from _flatten("", tomllib.loads(path.read_text(encoding="utf-8")))


def _flatten(prefix: str, section: dict[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
    if texts := {language: text for language, text in section.items() if isinstance(text, str)}:
        yield prefix.removesuffix("."), texts
    for name, child in section.items():
        if isinstance(child, dict):
            yield from _flatten(f"{prefix}{name}.", child)


@cache
def catalogue(language: Language) -> Catalogue:
    return {key: texts[language] for key, texts in wordings()}
