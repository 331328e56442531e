"""The examples. `NAME.yaml` is a scene file in Japanese; `NAME.en.yaml` gives the English for its texts."""

from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from takuroku_protocol.phrases import Language
from takuroku_protocol.refusal import Refusal
from takuroku_server.exchange.scenes.reader import read_scenes

_FOLDER = Path(__file__).parent


def example_names(ruleset: str) -> list[str]:
    names = (path.stem for path in sorted(_FOLDER.glob("*.yaml")) if "." not in path.stem)
    return [name for name in names if _load(name)["ruleset"] == ruleset]


def example(name: str, ruleset: str, language: Language = "ja") -> dict[str, Any]:
    """The `prepare_scenes` command that loads it."""
    if name not in example_names(ruleset):
        raise Refusal("unknown_example", example=name, known=example_names(ruleset))
    command = _command(name)
    return command | {"scenes": _translate(command["scenes"], _load(f"{name}.en") if language == "en" else {})}


@cache
def _command(name: str) -> dict[str, Any]:
    read = read_scenes((_FOLDER / f"{name}.yaml").read_bytes())
    if not read.scenes:
        raise ValueError(f"{name}.yaml: {read.remarks}")
    return read.command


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
