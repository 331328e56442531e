import zipfile

import pytest

from tests.exchange.samples import Sheet, picture, read, room, sample, widened, zipped
from tests.support.table import refused

XML = sample("udonarium.xml")


def test_a_resource_has_its_maximum_as_text_and_labels_are_found_at_any_depth():
    sheet = Sheet(XML)
    assert sheet.profile["name"] == "灯台守" and sheet.profile["memo"] == "経歴: 三十年、岬を離れたことがない。"
    assert sheet.status == {"HP": (9, 14), "MP": (10, 10), "SAN": (44, 99)}
    assert [sheet.params[name] for name in ("STR", "DEX", "MOV", "BLD", "DB")] == ["80", "70", "7", "1", "+1D4"]
    assert sheet.learnt == {"水泳": 70, "灯台の手入れ": 85, "目星": 60, "登攀": 55}
    assert not sheet.remarks


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + XML.replace("\n", "\r\n"),
        "\n\n" + XML,
        widened(XML.partition("\n")[2], "0123456789"),
        XML.replace("currentValue", "CurrentValue")
        .replace('"STR"', '"str"')
        .replace("character ", "Character ")
        .replace("/character", "/Character"),
        zipped({"data.xml": XML}),
        zipped({"灯台守/DATA.XML": XML, "__MACOSX/灯台守/._DATA.XML": b"\0\xff", "chat.xml": "<"}, zipfile.ZIP_STORED),
    ],
    ids=["bom and crlf", "blank lines", "full-width", "case", "zip", "zipped again on a Mac"],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    clean, sheet = Sheet(XML), Sheet(saved)
    assert (sheet.status, sheet.params, sheet.skills) == (clean.status, clean.params, clean.skills)


def test_a_room_gives_all_its_characters_and_a_shared_portrait_once():
    contents = read(zipped({"data.xml": room("船頭", "網元", image="ab12"), "ab12.png": picture()}))
    assert [found.profile["name"] for found in contents.characters] == ["船頭", "網元"]
    assert list(contents.pictures.values()) == [picture()]


def test_a_portrait_that_is_absent_or_no_picture_is_reported():
    assert Sheet(room("船頭", image="ab12")).remarks == ["missing_portrait"]
    assert Sheet(zipped({"data.xml": room("船頭", image="ab12"), "ab12.png": "<svg/>"})).remarks == ["bad_portrait"]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (XML.replace("&lt;", "<"), "sheet.bad_xml"),
        ("<room/>", "sheet.nobody"),
        (zipped({"data.xml": XML})[:-30], "sheet.bad_zip"),
        (zipped({"data.xml": XML}, zipfile.ZIP_BZIP2), "sheet.bad_zip"),
        (zipped({"notes.txt": "hello"}), "sheet.zip_without_xml"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><character>&b;</character>', "sheet.xml_doctype"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_refusal_names_its_cause(source, code):
    with refused(code):
        read(source)
