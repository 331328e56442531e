import json

from typer.testing import CliRunner

from takuroku_server.cli.main import app
from tests.exchange.samples import FILES, Sheet, piece, read, room, sample
from tests.support.server import run_takuroku


def takuroku(*arguments, given=None, language="C"):
    return CliRunner().invoke(app(), list(map(str, arguments)), given, env={"LC_ALL": language}, catch_exceptions=False)


def test_sheet_prints_json_and_its_warnings_go_to_stderr():
    done = run_takuroku("sheet", FILES / "dholes-house.json", "--json")
    sheet = json.loads(done.stdout)
    assert (done.returncode, sheet["name"], sheet["status"]["Luck"]) == (0, "Night Nurse", {"value": 45, "max": 0})
    assert (sheet["params"]["DEX"], sheet["skills"]["Spot Hidden"], sheet["skills"]["Climb"]) == ("65", 55, 20)
    assert "Road Flare" in done.stderr


def test_json_has_the_same_fields_whatever_the_sheet_holds():
    sheets = (sample("dholes-house.json"), room("船頭", "網元"), '{"kind": "character", "data": {"name": "Rat"}}')
    fields = "name status params skills palette memo color masked sheet supplied sixth_edition format characters"
    assert {" ".join(json.loads(takuroku("sheet", "-", "--json", given=one).stdout)) for one in sheets} == {fields}


def test_json_is_utf8_whatever_the_systems_encoding():
    done = CliRunner(charset="cp1252").invoke(app(), ["sheet", str(FILES / "iachara-7e.json"), "--json"])
    assert json.loads(done.stdout_bytes)["skills"]["目星"] == 65


def test_sheet_converts_only_when_asked():
    asked, unasked = (takuroku("sheet", FILES / "iachara-6e.json", *more) for more in (["--convert"], []))
    assert "DEX 60" in asked.stdout and "DEX 12" in unasked.stdout and "--convert" in unasked.stderr


def test_sheet_gives_all_of_a_room_or_the_one_named():
    both = json.loads(takuroku("sheet", "-", "--json", given=room("船頭", "網元")).stdout)
    assert [one["name"] for one in (both, *both["characters"])] == ["船頭", "船頭", "網元"]
    assert (
        json.loads(takuroku("sheet", "-", "--json", "--name", "網元", given=room("船頭", "網元")).stdout)["name"]
        == "網元"
    )


def test_sheet_writes_for_ccfolia_and_for_a_scene_file():
    nurse = Sheet(sample("dholes-house.json"))
    assert Sheet(takuroku("sheet", FILES / "dholes-house.json", "--ccfolia").stdout).skills == nurse.skills
    listed = takuroku("sheet", FILES / "dholes-house.json", "--yaml").stdout
    assert read(f"ruleset: coc7\nscenes:\n title: Ward\n characters:\n{listed}").scenes[0]["characters"] == [
        nurse.profile
    ]


def test_sheet_reads_printed_assets():
    assert len(json.loads(takuroku("sheet", FILES / "assets.txt", "--json").stdout)["assets"]) == 4


def test_a_sheet_cannot_command_the_terminal():
    for options in ([], ["--json"], ["--yaml"], ["--ccfolia"]):
        done = takuroku("sheet", "-", *options, given=json.dumps(piece("CC<=\x1b[2J", params={"a": "\x1b[2J\x9b"})))
        assert done.exit_code == 0 and not {"\x1b", "\x9b"} & {*done.output}


def test_a_file_that_cannot_be_read_ends_in_one_line():
    for arguments in (("sheet", FILES / "absent.json"), ("sheet", FILES / "chase.yaml"), ("check", FILES)):
        done = takuroku(*arguments)
        assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert done.stderr.startswith(str(arguments[1]))


def test_check_names_the_line_the_field_and_the_fix_in_the_users_language():
    assert takuroku("check", FILES / "chase.yaml").exit_code == 0
    wrong = sample("chase.yaml").replace("hidden", "hiden")
    done = takuroku("check", "-", given=wrong)
    assert done.exit_code == 1
    assert done.stderr == "-:21: error: scenes[1].characters[2].hiden: There is no such field. Did you mean “hidden”?\n"
    assert "「hidden」の誤り" in takuroku("check", "-", given=wrong, language="ja_JP.UTF-8").stderr


def test_check_prints_the_schema():
    assert "Hazard" in json.loads(takuroku("check", "--schema", "coc7").stdout)["$defs"]
