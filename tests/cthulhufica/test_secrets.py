"""What a player may not learn of hidden and masked characters."""

from tests.cthulhufica.fighting import Table, asset, battle, effect, npc, pc, spell, weapon, zap
from tests.support.table import refused

WARD = spell("Secret Ward", effect("reduce", by=3), timing="damage")


def all_that_reaches(table, seat):
    return str((table.diffs(seat), table.options(seat), table.story(seat)))


def test_a_masked_npcs_numbers_pool_and_working_stay_hidden():
    ghoul = npc("Ghoul", weapon(attack=4321), stats=(17, 1, 1, 1), hp=7654, params={"装甲値": "987"}, masked=True)
    table, ghoul, aoi = battle(ghoul, pc("Aoi", zap(2000), hp=9999))
    seat = aoi.seat()
    ghoul.attack(aoi)
    aoi.decline().use("Zap", on=ghoul)
    story = " ".join(table.story(seat))
    assert not [number for number in ("17dx", "+4321", "7654", "987", "1013") if number in story]
    assert table.view(seat)["scene"]["fighters"][ghoul.id]["numbers"] is None
    assert table.said("17dx") and table.said("armour 987")


def test_a_prompt_does_not_give_away_a_masked_characters_asset():
    table, aoi, ghoul = battle(pc("Aoi", zap(5)), npc("Ghoul", WARD, masked=True))
    seat = aoi.seat()
    aoi.use("Zap", on=ghoul)
    view, prompt = table.view(seat), ghoul.prompt
    assert view["scene"]["prompts"] == {}
    assert [(wait["character"], wait["what"]["key"]) for wait in view["waiting"]] == [(None, "battle.wait.gm")]
    ghoul.decline()
    assert not [secret for secret in ("Secret Ward", prompt, "declined") if secret in all_that_reaches(table, seat)]


def test_a_masked_characters_window_is_not_shown():
    table, aoi, _ = battle(pc("Aoi"), npc("Ghoul", asset("Omen", "setup", effect("flight")), masked=True))
    assert table.turn == "Ghoul: setup"
    assert table.view(aoi.seat())["scene"]["turn"] is None


def test_a_hidden_attacker_is_only_someone():
    rifle = weapon(
        "Secret Rifle",
        range="sight",
        effects=[effect("dice", by=-1, lasts="round"), effect("inflict", status="hatred")],
    )
    table, sniper, aoi, _ = battle(
        npc("Sniper", rifle, hidden=True), pc("Aoi"), npc("Ghoul"), sides={"Sniper": "Cabal"}, apart=10
    )
    seat = aoi.seat()
    sniper.attack(aoi, "Secret Rifle", dice=[6])
    assert table.view(seat)["scene"]["action"][0]["score"] == 6
    aoi.decline(1)
    seen = all_that_reaches(table, seat)
    assert "Someone attacks Aoi" in seen
    assert not [secret for secret in ("Sniper", f"'{sniper.id}'", "Secret Rifle", "Cabal") if secret in seen]


def test_a_hidden_character_changes_nothing_that_a_player_is_offered():
    def offered(*lurkers):
        table, aoi, *_ = battle(pc("Aoi", zap(1, target="area"), weapon()), npc("Ghoul"), *lurkers, apart=20)
        for lurker in lurkers:
            table.do("set_fighter", character=lurker["name"], at={"x": 0})
        seat = aoi.seat()
        return [(command, table.notes(command, seat)) for command in table.options(seat)], table.view(seat)["scene"]

    assert offered(npc("Lurker", hidden=True)) == offered()


def test_a_hidden_character_cannot_be_named_but_an_area_hits_it():
    table, aoi, ghoul, lurker = battle(pc("Aoi", zap(2, target="area")), npc("Ghoul"), npc("Lurker", hidden=True))
    seat = aoi.seat()
    with refused("unknown_character"):
        aoi.do("use", seat, assets=["Zap"], targets=[lurker])
    aoi.do("use", seat, assets=["Zap"], targets=[ghoul])
    assert lurker.hp == 21 and "Lurker" not in all_that_reaches(table, seat)


def test_only_its_holder_reads_a_prizes_text():
    table, aoi, ghoul = battle(pc("Aoi"), npc("Ghoul"))
    seat = aoi.seat()
    key = table.do("give_prize", prize={"name": "Key", "holder": "Ghoul", "text": "Turn it twice"})
    assert table.view(seat)["rules"]["prizes"][key] == {"name": "Key", "holder": ghoul.id, "text": ""}
    table.do("give_prize", prize={"name": "Key", "holder": "Aoi"})
    assert table.view(seat)["rules"]["prizes"][key]["text"] == "Turn it twice"


def test_a_prompt_at_cleanup_does_not_give_away_that_a_masked_character_could_revive():
    table, aoi, ghoul = battle(pc("Aoi"), npc("Ghoul", burster=True, masked=True))
    seat = aoi.seat()
    ghoul.hurt(99).decline()
    table.end_turns()
    assert ghoul.asked == "downed"
    assert table.view(seat)["scene"]["prompts"] == {}
    ghoul.decline()
    assert not [sign for sign in ("wait.downed", "declined") if sign in all_that_reaches(table, seat)]


def test_a_spoils_prompt_does_not_tell_the_table_who_has_a_secret():
    table, aoi, ren, ghoul = battle(pc("Aoi"), pc("Ren"), npc("Ghoul"))
    table.do("write_handout", title="Her past", holder=ren.id)
    table.do("end_battle", winner="NPC")
    assert table.view(aoi.seat())["scene"]["prompts"][ghoul.prompt]["subjects"] == []


def test_the_gm_alone_is_told_that_a_hidden_characters_whereabouts_are_of_no_use_yet():
    table = Table()
    aoi, lurker = table.add(pc("Aoi")), table.add(npc("Lurker", hidden=True))
    seat = aoi.seat()
    aoi.do("set_whereabouts", of=[lurker])
    assert table.said("until you show them") and "Lurker" not in all_that_reaches(table, seat)


def test_a_hidden_characters_main_process_looks_like_a_masked_ones_window():
    def seen(ghoul, *lurkers):
        table, aoi, *_ = battle(pc("Aoi"), *lurkers, ghoul)
        if not lurkers:
            table.do("pass", character=table.scene["turn"]["character"], window="initiative")
        table.end_turns()
        view = table.view(aoi.seat())
        return view["scene"]["process"], view["scene"]["turn"], view["waiting"]

    omen = asset("Omen", "initiative", effect("flight"))
    assert seen(npc("Ghoul", masked=True), npc("Lurker", hidden=True)) == seen(npc("Ghoul", omen, masked=True))
