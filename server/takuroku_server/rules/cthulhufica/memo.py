"""State is immutable and shared, so what was worked out from the same objects can be used again."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

_KEPT = 4_096

P = ParamSpec("P")
T = TypeVar("T")


def by_identity(function: Callable[P, T]) -> Callable[P, T]:
    """Unlike `lru_cache`, it takes positional arguments that hold dicts, and never walks them."""
    results: dict[tuple[int, ...], tuple[T, object]] = {}

    @wraps(function)
    def remembered(*arguments: P.args, **keywords: P.kwargs) -> T:
        key = tuple(map(id, arguments))
        if not (found := results.get(key)):
            if len(results) >= _KEPT:
                results.clear()
            # Keeping the arguments alive keeps their ids from being given to other objects.
            found = results[key] = (function(*arguments, **keywords), arguments)
        return found[0]

    return remembered
