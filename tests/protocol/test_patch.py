"""Checked against an independent implementation of RFC 6902."""

import jsonpatch
from hypothesis import given
from hypothesis import strategies as st

from takuroku_protocol import patch
from takuroku_protocol.characters import Status
from takuroku_protocol.phrases import Phrase
from tests.support.table import plain

# Few keys and values, so that two views have much in common.
keys = st.sampled_from(["HP", "a/b", "~", "~1", "0", "幸運"])
numbers = st.integers(2, 4)
statuses = st.builds(Status, numbers, numbers)
phrases = st.builds(Phrase, keys, st.dictionaries(keys, numbers, max_size=1))
leaves = st.none() | st.booleans() | numbers | keys | statuses | phrases
rows = st.lists(statuses, max_size=2).map(tuple)
nodes = st.recursive(leaves | rows, lambda inner: st.dictionaries(keys, inner) | st.tuples(inner), max_leaves=12)
views = st.dictionaries(keys, nodes)


@given(views, views)
def test_a_patch_leads_to_the_new_view_and_its_inverse_back(before, after):
    forward, inverse = patch.diff(before, after)
    assert jsonpatch.apply_patch(plain(before), plain(forward)) == plain(after)
    assert jsonpatch.apply_patch(plain(after), plain(inverse)) == plain(before)


@given(views, views)
def test_applying_a_patch_leaves_the_old_view_as_it_was(before, after):
    view = plain(before)
    assert plain(patch.apply(view, patch.diff(before, after)[0])) == plain(after)
    assert view == plain(before)


def test_a_patch_names_only_what_changed():
    before, after = ({"HP": Status(value, 12), "MP": Status(9, 9)} for value in (12, 7))
    assert plain(patch.diff(before, after)[0]) == [{"op": "replace", "path": "/HP/value", "value": 7}]
