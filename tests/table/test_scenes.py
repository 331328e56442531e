import pytest

from tests.support.freeform import FREEFORM
from tests.support.table import MemoryTable, refused


@pytest.mark.parametrize("written", ["山田\u3000太郎", "山田 太郎", "山田太郎"])
def test_a_player_character_keeps_their_wounds_however_a_scene_spaces_the_name(written):
    table = MemoryTable(FREEFORM)
    id = table.do("add_character", name="山田\u3000太郎", status={"HP": {"value": 3}})
    scene = {"title": "港", "characters": [{"name": written, "status": {"HP": {"value": 12}}}]}
    table.do(
        "start_scene",
        scene=table.do("prepare_scenes", scenes=[scene | {"secrets": [{"title": "x", "holder": written}]}]),
    )
    assert {id: one.status["HP"].value for id, one in table.game.characters.items()} == {id: 3}
    assert [handout.holder for handout in table.game.handouts.values()] == [id]


def test_two_of_one_scene_cannot_differ_only_in_spacing():
    with refused("ambiguous_name"):
        MemoryTable(FREEFORM).do(
            "prepare_scenes", scenes=[{"title": "港", "characters": [{"name": "Ｘ 1"}, {"name": "X1"}]}]
        )
