from itertools import combinations, pairwise

import pygame
import pytest
from pygame import FRect, Vector3

from game.ui.art.dice import Roll
from game.ui.art.dice_motion import BOUNCES, STAGGER
from game.ui.art.dice_paint import MOVING, STILL, paint
from game.ui.art.dice_shapes import CUBE, PIPS, TETRAHEDRON, UP, WHITE_CORNERS

pytestmark = pytest.mark.usefixtures("display")

FELT = "#16544f"
AREA = FRect(60, 60, 300, 170)
SIZES = [(100, 55), (300, 170), (170, 300), (200, 200), (700, 120), (700, 400)]
THROWS = [((4,), 6), ((6, 1), 6), ((3,), 4)]


def picture(roll, progress=1, area=AREA, spent=()):
    surface = pygame.Surface(area.inflate(120, 120).size)
    surface.fill(FELT)
    roll.draw(surface, area, progress, spent)
    return surface


def patches(surface, colour, tolerance, smallest):
    mask = pygame.mask.from_threshold(surface, colour, (tolerance,) * 3)
    return sorted((patch.centroid() for patch in mask.connected_components(smallest)), key=lambda point: point[0])


def top_pips(surface):
    """The round, dark holes in the ivory. The pips on the sides are flatter and paler."""
    ivory = pygame.mask.from_threshold(surface, "#faf6ec", (130, 130, 160))
    ivory.invert()
    holes = [hole for hole in ivory.get_bounding_rects() if 12 < hole.height < 40]
    return [hole.center for hole in holes if surface.get_at(hole.center).r < 80]


def difference(one, other):
    """The share of pixels that differ to the eye."""
    same = pygame.mask.from_threshold(one, 0, (40, 40, 40), other).count()
    return 1 - same / (one.width * one.height)


def value_up(pose):
    return 1 + max(range(6), key=lambda face: pose.turned(CUBE.faces[face].normal).z)


def test_opposite_faces_add_up_to_seven():
    for one, other in combinations(range(6), 2):
        opposite = CUBE.faces[one].normal == -CUBE.faces[other].normal
        assert opposite == (len(PIPS[one]) + len(PIPS[other]) == 7)


@pytest.mark.parametrize("left", range(1, 7))
def test_the_picture_shows_the_pips_that_were_thrown(left):
    for seed, right in enumerate((left, left % 6 + 1, 7 - left)):
        pips = top_pips(picture(Roll((left, right), 6, 10 * left + seed)))
        assert (sum(x < AREA.centerx for x, _ in pips), sum(x > AREA.centerx for x, _ in pips)) == (left, right)


@pytest.mark.parametrize("marks", range(5))
def test_the_picture_shows_as_many_white_tips_as_marks(marks):
    for seed in range(3):
        roll = Roll((marks,), 4, seed)
        assert len(patches(picture(roll), "white", 60, smallest=30)) == marks
        poses = roll.poses(AREA.size, 1)
        tips = [pose.turned(TETRAHEDRON.corners[corner]).normalize() for pose in poses for corner in WHITE_CORNERS]
        assert (len(poses), tips.count(UP)) == (4, marks)


@pytest.mark.parametrize(("dice", "sides"), THROWS)
@pytest.mark.parametrize("size", SIZES)
def test_dice_come_to_rest_inside_their_area_and_fill_it(dice, sides, size):
    area = FRect((60, 60), size)
    surface = pygame.Surface(area.inflate(120, 120).size, pygame.SRCALPHA)
    Roll(dice, sides, sum(size)).draw(surface, area, 1)
    solid = surface.get_bounding_rect(min_alpha=245)
    assert area.contains(solid)
    assert max(solid.width / area.width, solid.height / area.height) > 0.7


@pytest.mark.parametrize(("dice", "sides"), THROWS)
def test_dice_move_without_jumps_and_pass_through_nothing(dice, sides):
    for seed, size in enumerate(SIZES):
        roll = Roll(dice, sides, seed)
        frames = [roll.poses(size, step / 90) for step in range(91)]
        for poses in frames:
            assert all(a.centre.distance_to(b.centre) >= 2 * roll.shape.reach for a, b in combinations(poses, 2))
            for pose in poses:
                lowest = min((pose.centre + pose.turned(corner)).z for corner in roll.shape.corners)
                assert lowest - roll.shape.rounding > -1e-9
        for before, after in pairwise(frames):
            for old, new in zip(before, after, strict=True):
                assert old.centre.distance_to(new.centre) < 0.25
                assert max(map(Vector3.distance_to, old.axes, new.axes)) < 0.35


def test_dice_hit_the_table_when_their_bounces_sound():
    roll = Roll((2,), 6, 5)
    lifts = [roll.poses(AREA.size, step / 200)[0].lift for step in range(201)]
    hits = [step / 200 for step in range(1, 200) if lifts[step - 1] > lifts[step] <= lifts[step + 1]]
    assert hits == pytest.approx(BOUNCES, abs=STAGGER + 0.005)
    assert lifts[0] > 1
    assert lifts[-1] == 0


def test_the_outcome_is_not_on_top_until_late():
    rolls = [Roll((6,), 6, seed) for seed in range(40)]
    for progress in (0, 0.2, 0.4, 0.6, 0.7):
        assert sum(value_up(roll.poses(AREA.size, progress)[0]) == 6 for roll in rolls) < 20
    assert all(value_up(roll.poses(AREA.size, 1)[0]) == 6 for roll in rolls)


@pytest.mark.parametrize(("dice", "sides"), THROWS)
def test_the_last_tumbling_frame_looks_like_the_rest(dice, sides):
    roll = Roll(dice, sides, 3)
    assert difference(picture(roll, 0.995), picture(roll)) < 0.005
    assert difference(picture(roll, 0.7), picture(roll)) > 0.02


@pytest.mark.parametrize(("dice", "sides"), THROWS)
def test_each_die_is_painted_with_care_once_and_in_a_frame_of_its_own(monkeypatch, dice, sides):
    roll, careful, frames = Roll(dice, sides, 3), [], 44

    def noting(*arguments):
        if arguments[-1] is STILL:
            careful.append(frame)
        return paint(*arguments)

    monkeypatch.setattr("game.ui.art.dice.paint", noting)
    for frame in range(frames + 1):
        watched = picture(roll, frame / frames)
    assert len(careful) == len(set(careful)) == len(roll.poses(AREA.size, 1))
    assert difference(watched, picture(Roll(dice, sides, 3))) == 0


@pytest.mark.parametrize(("dice", "sides"), THROWS)
@pytest.mark.parametrize("finish", [MOVING, STILL])
def test_the_picture_of_a_die_holds_all_of_it_and_little_more(dice, sides, finish):
    roll = Roll(dice, sides, 2)
    for step in range(21):
        die, _ = paint(roll.shape, roll.poses(AREA.size, step / 20)[0], 90, pygame.Vector2(step / 7, -step / 3), finish)
        solid = die.get_bounding_rect(min_alpha=128)
        assert die.get_rect().inflate(-2, -2).contains(solid)
        assert solid.inflate(10, 10).contains(die.get_rect())


def test_only_spent_dice_are_dimmed_and_they_light_up_again():
    roll = Roll((2, 5), 6, 1)
    fresh = picture(roll)
    lit = patches(picture(roll, spent=[0]), "#faf6ec", 30, smallest=500)
    assert [x > AREA.centerx for x, _ in lit] == [True]
    assert difference(fresh, picture(roll)) == 0


def test_dice_at_rest_are_not_painted_again_to_dim_one(monkeypatch):
    dimmed = picture(Roll((2, 5), 6, 1), spent=[0])
    roll = Roll((2, 5), 6, 1)
    picture(roll, spent=[1])
    monkeypatch.delattr("game.ui.art.dice.paint")
    assert difference(dimmed, picture(roll, spent=[0])) == 0


def test_dice_at_rest_follow_the_size_of_their_area():
    roll = Roll((2, 5), 6, 1)
    picture(roll, area=AREA.scale_by(0.5))
    assert difference(picture(Roll((2, 5), 6, 1)), picture(roll)) == 0


def test_dice_at_rest_are_not_painted_again_when_their_area_slides(monkeypatch):
    roll = Roll((2, 5), 6, 1)
    before = top_pips(picture(roll))
    monkeypatch.delattr("game.ui.art.dice.paint")
    assert top_pips(picture(roll, area=AREA.move(9, 0))) == [(x + 9, y) for x, y in before]


@pytest.mark.parametrize(("dice", "sides"), THROWS)
def test_an_area_without_room_leaves_all_but_a_speck_untouched(dice, sides):
    for progress in (-1, 0.5, 2):
        surface = pygame.Surface((40, 40), pygame.SRCALPHA)
        Roll(dice, sides, 0).draw(surface, FRect(20, 20, 0, 0), progress)
        assert surface.get_bounding_rect(min_alpha=128).width < 12


@pytest.mark.parametrize(("dice", "sides"), [((0,), 6), ((7, 1), 6), ((), 6), ((5,), 4), ((1, 1), 4), ((1,), 8)])
def test_an_impossible_throw_is_refused(dice, sides):
    with pytest.raises(ValueError, match="is not a throw"):
        Roll(dice, sides, 0)
