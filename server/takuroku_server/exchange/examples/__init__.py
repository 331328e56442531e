"""The examples. `NAME.yaml` is a scene file in Japanese; `NAME.en.yaml` gives the English for its texts."""

from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from takuroku_protocol.phrases import Language
from takuroku_protocol.refusal import Refusal

_FOLDER = Path(__file__).parent


def example_names(ruleset: str) -> list[str]:
    names = (path.stem for path in sorted(_FOLDER.glob("*.yaml")) if "." not in path.stem)
    return [name for name in names if _load(name)["ruleset"] == ruleset]


def example(name: str, ruleset: str, language: Language = "ja") -> dict[str, Any]:
    """The `prepare_scenes` command that loads it."""
    if name not in example_names(ruleset):
        raise Refusal("unknown_example", example=name, known=example_names(ruleset))
    glossary = _load(f"{name}.en") if language == "en" else {}
    return {"kind": "prepare_scenes", "scenes": _translate(_load(name)["scenes"], glossary)}


@cache
def _load(stem: str) -> Any:
    return YAML(typ="safe").load(_FOLDER / f"{stem}.yaml")


def _translate(node: Any, glossary: dict[str, str]) -> Any:
    match node:
        case dict():
            return {glossary.get(key, key): _translate(value, glossary) for key, value in node.items()}
        case list():
            return [_translate(item, glossary) for item in node]
        case str():
            return glossary.get(node, node)
    return node
