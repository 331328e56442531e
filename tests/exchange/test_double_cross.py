from tests.exchange.samples import Sheet, piece, sample

STATS = {"肉体": "4", "感覚": "2", "精神": "3", "社会": "1"}


def test_a_double_cross_sheet_keeps_its_labels_and_its_dice_bonus():
    sheet = Sheet(sample("ytsheet-dx3.json"))
    assert sheet.status == {"HP": (31, 31), "侵蝕": (34, 0), "行動": (6, 0)}
    assert sheet.skills == {"白兵": 4, "回避": 1, "RC": 2, "意志": 1, "情報:裏社会": 2, "調達": 2, "知覚": 3}
    assert (sheet.params["肉体"], sheet.params["DB"], sheet.found.supplied) == ("4", "0", [])


def test_at_a_cthulhufica_table_it_takes_that_games_names_in_its_palette_too():
    sheet = Sheet(sample("ytsheet-dx3.json"), "cthulhufica")
    assert (sheet.status["崩壊率"], sheet.skills["異能"], sheet.remarks) == ((34, 0), 2, ["renamed"])
    assert sheet.params["行動値"] == "6"
    assert ":崩壊率+4" in sheet.profile["palette"] and "dx+{異能}+" in sheet.profile["palette"]


def test_a_sheet_of_another_game_is_said_to_be_one():
    assert Sheet(sample("ytsheet-dx3.json"), "coc7").remarks == ["other_game"]
    nurse = Sheet(sample("dholes-house.json"), "cthulhufica")
    assert "other_game" in nurse.remarks and "sheet" not in nurse.profile


def test_a_palette_with_numbers_for_variables_gives_the_stats_too():
    rolls = [f"({dice}+{{DB}})dx+{{AB}}@(10+{{CB}}) 【{stat}】判定" for stat, dice in STATS.items()]
    sheet = Sheet(piece(*rolls, params={}, status=[("侵蝕値", 34), ("行動", 7)]), "cthulhufica")
    assert (sheet.params, sheet.status["崩壊率"], sheet.remarks) == (STATS, (34, 0), ["renamed"])


def test_stats_and_skills_may_be_statuses_or_sums_and_one_that_is_neither_is_reported():
    params = {"肉体": "3+1", "感覚": "鋭い", "白兵": "2+1"}
    sheet = Sheet(piece(params=params, status=[("精神", 3, 3), ("社会", 1, 1), ("回避", 2, 2)]), "cthulhufica")
    assert (sheet.params, sheet.skills) == (STATS | {"感覚": "鋭い"}, {"白兵": 3, "回避": 2})
    assert (sheet.status, sheet.remarks) == ({}, ["unread_param"])
