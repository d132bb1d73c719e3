"""The column beside the board: the large face, the last turns and the rivals' words."""

from pygame import Color

from game.play import temper
from game.play.match import Player
from game.scenes.faces import Portrait
from game.scenes.table.mime import BUBBLE_SECONDS
from game.scenes.table.stage import LARGE_FACE
from game.ui.palette import PAINTS
from tests.driver import Keys, Mouse, layout_faults


def large_face(box):
    (face,) = (each for each in box.scene.form.widgets if isinstance(each, Portrait) and each.size == LARGE_FACE)
    return face


def test_the_large_face_and_the_last_turns_follow_play_and_undo(box):
    players = [Player("Anna", colour="green"), Player("Bram", colour="purple")]
    box.sit("ganzenbord", {"players": "2"}, players, script=["roll:2+4"])
    Mouse(box).pick("choice:throw")
    box.settle()
    assert {"Anna threw 6: on the bridge", "2 chips"} <= set(box.words())
    Mouse(box).pick("choice:cross")
    box.settle()
    assert "Anna threw 6: crossed the bridge, paid 2" in box.words()
    corner = box.app.canvas.pixels(large_face(box).box).move(3, 3).topleft
    assert (large_face(box).face.colour, box.app.window.surface.get_at(corner)) == (
        "purple",
        Color(PAINTS["purple"].dark),
    )
    Keys(box).press("x")
    box.settle()
    assert ("Anna threw 6: on the bridge" in box.words(), large_face(box).face.colour) == (True, "green")


def test_a_rival_has_his_say_for_a_while(box, monkeypatch):
    monkeypatch.setattr(temper, "CHATTINESS", 1)
    table = box.sit(
        "ganzenbord", {"players": "2"}, [Player("", 4), Player("Anna")], position="28:18|3:18", script=["roll:1+2"]
    )
    lines = {box.services.texts(f"banter.4.unlucky.{line}") for line in temper.LINES}
    assert (len(lines & set(box.words())), layout_faults(box)) == (1, [])
    assert "rivals/cat-worried" in {each.face.picture for each in table.form.widgets if isinstance(each, Portrait)}
    box.wait(BUBBLE_SECONDS + 0.1)
    assert not lines & set(box.words())
