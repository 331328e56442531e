"""Most seats see most of a table alike, so their views share the work of building and comparing those parts."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import astuple

from takuroku_protocol import patch
from takuroku_protocol.views import View
from takuroku_server.rules.ruleset import AnyRuleSet
from takuroku_server.rules.sight import Sight
from takuroku_server.table import views
from takuroku_server.table.state import AnyTable

T = TypeVar("T")

_PATHS = [f"/{name}" for name in View.__struct_fields__]


class _Witness(Sight):
    """The public sight, noting whose secrets it is asked about."""

    asked: tuple[str | None, ...] = ()
    was_asked = was_searched = False

    @property
    def everything(self) -> bool:
        self.was_asked = True
        return False

    @property
    def keys(self) -> frozenset[str]:
        self.was_asked = self.was_searched = True
        return frozenset()

    def holds(self, *keys: str | None) -> bool:
        self.was_asked = True
        self.asked += keys
        return False


class SharedViews(dict[Sight, views.AnyView]):
    """One state's views, by sight. Only what was built for the public is handed to another sight, so nothing leaks."""

    def __init__(self, rules: AnyRuleSet, table: AnyTable) -> None:
        self._rules = rules
        self.table = table
        self._public: dict[object, tuple[Any, _Witness]] = {}

    def __missing__(self, sight: Sight) -> views.AnyView:
        view = self[sight] = views.view(self._rules, self.table, sight, self._part)
        return view

    def _part(self, build: Callable[..., T], sight: Sight, *source: object) -> T:
        """The public's, if this sight would have answered each of its questions alike."""
        public: T
        if build in self._public:
            public, witness = self._public[build]
        else:
            witness = _Witness()
            public = build(*source, witness)
            self._public[build] = public, witness
        if not witness.was_asked:
            return public
        everything, keys = sight
        if everything or (keys and (witness.was_searched or not keys.isdisjoint(witness.asked))):
            return build(*source, sight)
        return public


class SharedPatches:
    """For one entry, while its views are kept: parts are known by their addresses."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, int, int], tuple[patch.Patch, patch.Patch]] = {}

    def between(self, before: views.AnyView, after: views.AnyView) -> tuple[patch.Patch, patch.Patch]:
        forward: patch.Patch = []
        inverse: patch.Patch = []
        for path, was, now in zip(_PATHS, astuple(before), astuple(after), strict=True):
            if was is not now and was != now:
                key = path, id(was), id(now)
                there, back = self._known.get(key) or self._known.setdefault(key, patch.diff(was, now, path))
                forward += there
                inverse += back
        return forward, inverse
