"""RFC 6902 patches between two views, each with its inverse."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any, Literal

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from takuroku_protocol.fields import Data


class Operation(Data):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


Patch = list[Operation]
Patches = tuple[Patch, Patch]  # There, and back.


def diff(before: object, after: object, path: str = "") -> Patches:
    """The patch from `before` to `after`, and the one back. No path lies within another, so order is free."""
    patch: Patch = []
    inverse: Patch = []
    if before != after:
        _compare(before, after, path, patch, inverse)
    return patch, inverse


def _compare(old: Any, new: Any, path: str, patch: Patch, inverse: Patch) -> None:
    shape: type | None = type(old) if type(old) is type(new) else None
    keys: Sequence[object]
    if shape is dict:
        _compare_maps(old, new, path, patch, inverse)
        return
    if keys := _keys(shape):
        old, new = astuple(old), astuple(new)
    elif shape is tuple and len(old) == len(new) and old and isinstance(old[0], Struct):
        keys = range(len(old))
    else:
        patch.append(Operation("replace", path, new))
        inverse.append(Operation("replace", path, old))
        return
    # Most fields are the very same object, and this passes them without running a line of Python.
    for index in compress(count(), map(is_not, old, new)):
        if old[index] != new[index]:
            _compare(old[index], new[index], f"{path}/{keys[index]}", patch, inverse)


@cache
def _keys(shape: type | None) -> tuple[str, ...]:
    """Of a struct whose every field is on the wire, and so can be named by a path."""
    if shape and issubclass(shape, Struct) and not shape.__struct_config__.omit_defaults:
        return shape.__struct_encode_fields__
    return ()


def _compare_maps(old: dict[str, Any], new: dict[str, Any], path: str, patch: Patch, inverse: Patch) -> None:
    for key, was in old.items():
        now = new.get(key, UNSET)
        if now is UNSET:
            patch.append(Operation("remove", _child(path, key)))
            inverse.append(Operation("add", _child(path, key), was))
        elif was is not now and was != now:
            _compare(was, now, _child(path, key), patch, inverse)
    if old.keys() != new.keys():
        for key, now in new.items():
            if key not in old:
                patch.append(Operation("add", _child(path, key), now))
                inverse.append(Operation("remove", _child(path, key)))


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def apply(view: Any, patch: Patch) -> Any:
    """The patched view, as plain maps and lists. It shares what did not change with `view`, which stays."""
    for operation in patch:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in operation.path.split("/")[1:]]
        view = _put(view, keys, operation.value)
    return view


def _put(node: Any, keys: list[str], value: Any) -> Any:
    if not keys:
        return value
    key, rest = int(keys[0]) if isinstance(node, list) else keys[0], keys[1:]
    node = node.copy()
    if rest:
        node[key] = _put(node[key], rest, value)
    elif value is UNSET:
        del node[key]
    else:
        node[key] = value
    return node
