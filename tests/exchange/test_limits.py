import struct
import tracemalloc

import pytest

from takuroku_protocol import files
from tests.exchange.samples import piece, read, room, zipped
from tests.support.table import refused

PAST_A_LIMIT = {
    "size": (lambda: b" " * (files.FILE_BYTES + 1), "file.too_large"),
    "scene size": (lambda: "ruleset: coc7\n" + "#" * files.TEXT_BYTES, "file.text_too_large"),
    "open fence": (lambda: "```" + "a" * (files.FILE_BYTES - 3), "file.unknown_format"),
    "json depth": (lambda: "[" * 21 + "]" * 21, "file.too_deep"),
    "json abyss": (lambda: "[" * 1_000_000, "file.too_deep"),
    "json values": (lambda: "[" + "[]," * 1_000_000 + "0]", "file.too_full"),
    "xml depth": (lambda: "<a>" * 1_000_000, "file.too_deep"),
    "xml elements": (lambda: "<room>" + "<a/>" * files.XML_ELEMENTS, "file.too_full"),
    "expansion": (lambda: zipped({"data.xml": " " * (files.UNPACKED_BYTES + 1)}), "sheet.zip_too_large"),
    "members": (lambda: zipped({f"{n}.png": "" for n in range(files.ZIP_MEMBERS + 1)}), "sheet.zip_too_full"),
    "characters": (lambda: room(*map(str, range(201))), "too_many_characters"),
    "params": (lambda: piece(params={f"p{n}": "1" for n in range(301)}), "too_many_fields"),
    "palette": (lambda: piece("CC<=5 x\n" * 10_000), "too_long"),
    "assets": (lambda: "".join(f"《{n}》\n崩壊値:1\n" for n in range(101)), "printed.too_many"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(limit):
    make, code = PAST_A_LIMIT[limit]
    with refused(code):
        read(make())


@pytest.mark.parametrize(
    ("scenes", "key"),
    [
        ("[" * 50_000, "file.too_deep"),
        ("[&a0 [], " + ", ".join(f"&a{n + 1} [*a{n}]" for n in range(100)) + "]", "file.too_deep"),
        ("&a [*a]", "scene_file.unknown_alias"),
        ("[&a0 [x, x], " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(40)) + "]", "scene_file.too_full"),
        (f"[&a {'x' * 9_000}{', *a' * 100}]", "scene_file.too_full"),
        ("[" + '\\"' * 200_000, "scene_file.unclosed"),
        ("!!python/object/apply:print [1]", "scene_file.tag"),
    ],
    ids=[
        "depth",
        "depth by aliases",
        "a cycle",
        "aliases of aliases",
        "aliases of a long text",
        "open quotes",
        "a tag",
    ],
)
def test_yaml_cannot_grow_or_run(scenes, key):
    contents = read(f"ruleset: coc7\nscenes: {scenes}")
    assert ([remark.phrase.key for remark in contents.remarks], contents.scenes) == ([key], [])


def test_a_zip_that_understates_its_size_is_not_unpacked():
    size = 32 << 20
    lying = zipped({"data.xml": " " * size}).replace(struct.pack("<I", size), struct.pack("<I", 100))
    tracemalloc.start()
    try:
        with refused("sheet.bad_zip"):
            read(lying)
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()
