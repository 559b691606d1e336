"""The Drowned Bishop, who wears barnacled vestments and a kelp beard and floats on a waterspout."""
import math
from dataclasses import dataclass

import numpy as np

from ..drawing.canvas import above, at, blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, masked, new, swap
from ..drawing.shapes import (
    X, Y, ball, between, bevelled, filled, limb, line, oval, polygon, stroke,
)
from ..enemies.animation import Action, with_eyes
from ..output.sprite_sheet import Sprite
from .common import FLOOR, boss_sprites, entrance
from .scenes import Fragment, death_sprite, entrance_sprite, fallen, scattered, scene

GRIDS = load_grids("bosses/drowned_bishop")

VIOLET = "VVv"
BEATS = 4  # frames in one rotation of the water
SPOUT_TOP = 17
SHOULDER = (12, -3)
CROZIER_PX = 40
BODY_SHIFT = -2  # makes room for the crozier and keeps the figure centred


@dataclass(frozen=True)
class Pose:
    beat: int = 0
    sink: int = 0  # px by which everything above the water drops
    lean: int = 0  # px by which the head leads
    trail: int = 0  # px by which the hem lags
    hand: tuple[int, int] = (-19, 2)
    grip: tuple[int, int] = (19, 4)  # where the other hand holds the crozier
    chants: bool = False
    eyes: str = "open"
    tide: bool = False  # whether a ring of water surrounds the bishop


def _spout(pose: Pose) -> Picture:
    """Draws a funnel of water whose bands climb as it turns."""
    turn = math.tau * pose.beat / BEATS
    down = (Y - SPOUT_TOP) / (FLOOR - SPOUT_TOP)
    across = (X - np.sin(down * 5 + turn) * 2 * down) / (14 - 11 * np.clip(down, 0, 1))
    band = (Y / 6 + across ** 2 * 0.4 + across * 0.35 + pose.beat / BEATS) % 1
    funnel = (down > 0) & (down < 1) & (abs(across) < 1 + 0.15 * (band < 0.4))
    return outlined(filled(funnel, "c"), filled(funnel & (band < 0.55) & (across < 0.75), "C"),
                    filled(funnel & (band < 0.2) & (across < 0.4), "i"))


def _ragged(corners: list[tuple[int, int]], hem: int, pose: Pose) -> Picture:
    """Draws cloth with a tattered hem, which moves with `pose.beat`."""
    tatters = hem + abs((X + pose.beat) % 8 - 4) * 0.8 + np.cos(X / 9) * 2
    return masked(polygon(corners, "k"), filled(Y < tatters, "k"))


def _vestments(pose: Pose) -> Picture:
    lag = -pose.trail
    alb = _ragged([(-6, -6), (8, -6), (11 + lag, 28), (-9 + lag, 28)], 19, pose)
    layers = [outlined(bevelled(alb, "wBb", 2))]
    for side in (-1, 1):
        inner_top, inner_foot = (1 + side * 4, -6), (1 + side * 8 + lag, 28)
        panel = _ragged([inner_top, (side * 13, -7), (side * 16, 0), (side * 20 + lag, 28),
                         inner_foot], 20, pose)
        folds = [line([(side * x, 6), (side * (x + 3) + lag, 26)], letter)
                 for x, letter in ((9, "v"), (12, "v"), (13, "v"))]
        trim = limb([inner_top, inner_foot], 5, "yyO")
        layers.append(outlined(bevelled(panel, VIOLET, 2), masked(stack(*folds, trim), panel)))
    mantle = masked(ball((0, -1), (17, 9), "5Vv2"), filled(Y < 3 - abs(X) / 6, "k"))
    fringe = masked(moved(mantle, 0, 2), filled(Y > -2, "k"))
    return stack(*layers, outlined(bevelled(fringe, "yyO"), mantle),
                 outlined(centred(GRIDS["barnacles"], -12, -6), edge="1"),
                 outlined(centred(GRIDS["barnacle"], 12, -6), edge="1"),
                 outlined(centred(GRIDS["barnacles"], 13 + lag, 17), edge="1"),
                 outlined(centred(GRIDS["starfish"], -13 + lag, 16), edge="1"),
                 centred(GRIDS["cross"], 2, 13))


def _head(pose: Pose) -> Picture:
    mouth = top_at(GRIDS["mouth"], -7, 1) if pose.chants else blank()
    face = outlined(top_at(with_eyes(GRIDS["face"], pose.eyes, "ZY"), -17),
                    top_at(GRIDS[f"beard{pose.beat // 2}"], -8), mouth)
    mitre = outlined(top_at(GRIDS["mitre"], -34), centred(GRIDS["barnacles"], 6, -22),
                     centred(GRIDS["barnacle"], -6, -22))
    return moved(stack(face, mitre), 1 + pose.lean, 0)


def _sleeve(side: int, wrist: tuple[int, int]) -> Picture:
    shoulder = (side * SHOULDER[0], SHOULDER[1] + 5)
    x, y = between(shoulder, wrist, 0.85)
    drape = polygon([shoulder, (x, y - 2), (x + side * 2, y + 4), (x, y + 10),
                     (shoulder[0], shoulder[1] + 6)], "k")
    cloth = bevelled(stack(stroke([shoulder, (x, y)], 6, "k"), drape), "Vv2", 2)
    return outlined(cloth, limb([(x + side, y - 2), (x + side * 2, y + 3), (x, y + 9)], 2, "yyO"))


def _crozier(pose: Pose) -> Picture:
    x, y = pose.grip
    crook = GRIDS["crook"]
    if pose.eyes == "glaring":
        crook = swap(crook, "yYOoRs", "mwmvww")
    top = y - 28
    staff = stack(at(new(1, CROZIER_PX, "y"), x, top + crook.height),
                  at(new(1, CROZIER_PX, "o"), x + 1, top + crook.height),
                  at(crook, x - 2, top), centred(GRIDS["barnacle"], x + 1, y + 15))
    return stack(outlined(staff), outlined(centred(GRIDS["hand.gripping"], x + 1, y + 1)))


def _wave(half_width: int, beat: int) -> Picture:
    """Draws a ring of surf, centred on the anchor."""
    distance = np.hypot(X / half_width, Y / (half_width / 4))
    crest = np.sin(np.arctan2(Y * 4, X) * 7 + math.tau * beat / BEATS)
    ring = filled((distance < 1) & (distance > 0.72), "C")
    foam = filled((distance < 1) & (distance > 0.8) & (crest > 0.2), "w")
    return outlined(swap(moved(ring, 0, 1), "C", "c"), ring, moved(foam, 0, -1), moved(foam, 0, -2),
                    edge="1")


def _tide(pose: Pose) -> tuple[Picture, Picture]:
    """Returns the parts of the summoned water that are behind the bishop and in front of him."""
    if not pose.tide:
        return blank(), blank()
    level = 25
    wave = moved(_wave(27, pose.beat), 0, level)
    leap = math.pi * (pose.beat + 0.5) / BEATS
    fish = centred(GRIDS["fish"], round(6 * math.cos(leap)) - 19, round(21 - 9 * math.sin(leap)))
    return wave, stack(masked(wave, filled(Y > level, "k")), outlined(fish))


def _figure(pose: Pose) -> Picture:
    hand = centred(GRIDS["hand.blessing"], pose.hand[0], pose.hand[1] - 3)
    bubble = centred(GRIDS["bubble"], -15 - pose.beat % 2, -15 - 4 * pose.beat)
    upper = stack(_vestments(pose), _sleeve(-1, pose.hand), outlined(hand), _sleeve(1, pose.grip),
                  _head(pose), _crozier(pose), bubble)
    behind, in_front = _tide(pose)
    return stack(behind, moved(stack(_spout(pose), moved(upper, 0, pose.sink)), BODY_SHIFT, 0),
                 in_front)


def _pool(frame: int) -> Picture:
    water = stack(oval((0, 0), (21, 4), "c"), _wave(24 + frame // 2, frame))
    return moved(water, 0, FLOOR - 5)


ACTIONS = {
    "idle": Action([Pose(beat, sink) for beat, sink in enumerate((0, 1, 2, 1))], 200),
    "move": Action([Pose(beat, sink, 1, 2 + beat % 2)
                    for beat, sink in enumerate((0, 1, 2, 1))], 130),
    "warn": Action([Pose(beat, -1, -1, 0, (-21, -12), (19, -5 - beat // 2), True, "glaring")
                    for beat in (0, 2)]),
    "attack": Action((Pose(1, 3, 3, 3, (-14, 9), (20, 4), True, "glaring"),
                      Pose(2, 2, 1, 1, (-17, 6), chants=True)), 130, loops=False),
    "cast": Action([Pose(beat, -(beat // 2), 0, 0, (-21, -10 - beat % 2), (19, -5), True,
                         tide=True) for beat in range(BEATS)], 110),
    "hurt": Action((Pose(1, 1, -3, -2, (-22, -4), (20, 1), eyes="shut"),)),
}


def _submerged(figure: Picture, depth: int) -> Picture:
    return above(moved(figure, 0, depth), FLOOR - 4)


def _runoff(frame: int, top: int) -> Picture:
    """Draws the water that pours off the bishop, from y = `top` down to the pool."""
    column = np.floor(X)
    streams = (column % 7 == 3) & (abs(X) < 22) & (Y > top + abs(X) * 0.7) & (Y < FLOOR - 4)
    fall = (Y - frame * 5 + column * 3) % 14
    return stack(filled(streams & (fall < 7), "C"), filled(streams & (abs(fall - 6) < 1.5), "w"))


def _entrance() -> Sprite:
    """The mitre cuts the water like a fin. He pauses to look about, and then surges up."""
    frames = [moved(_wave(half_width, beat), 0, FLOOR - 5)
              for beat, half_width in enumerate((10, 18))]
    for frame, depth in enumerate((58, 50, 41, 40, 40, 28, 14, 3)):
        pose = Pose(frame % BEATS, hand=(-10, 8), eyes="shut" if frame < 3 else "open")
        frames.append(stack(_pool(frame % BEATS), _submerged(_figure(pose), depth),
                            _runoff(frame, depth - 14)))
    frames += [stack(_figure(pose), _runoff(frame, frame * 8 - 4))
               for frame, pose in enumerate(ACTIONS["cast"].poses)]
    return entrance_sprite("drowned_bishop", [*frames, _figure(Pose())])


def _death() -> Sprite:
    """He drains out of his vestments, and leaves them in a puddle with a stranded fish."""
    def throe(frame: int) -> Picture:
        return _figure(Pose(frame % BEATS, -(frame // 3), -1 - frame % 2, frame % 2 * 4 - 2,
                            (-22, max(-2 - 4 * frame, -16)), (20, 1 - frame), eyes="shut"))

    heart = (0, 4)
    mitre = swap(outlined(top_at(GRIDS["mitre"], -35)), "YyOow", "BtEeB")
    crozier = swap(_crozier(Pose()), "YyOoiCc", "BtEetEe")
    effects = [Fragment(crozier, (4, 27), 90, 5, end=0.8), Fragment(mitre, (-8, 22), -375, 18),
               *scattered([GRIDS["starfish"], GRIDS["barnacles"], GRIDS["fish"]], heart, 3)]

    def collapse(progress: float) -> Picture:
        reach = 18 + 14 * min(1, progress * 1.5)
        puddle = outlined(bevelled(oval((0, FLOOR - 5), (reach, reach / 4), "c"), "2cC"), edge="1")
        robes = _submerged(_vestments(Pose()), round(30 * min(1, progress * 1.3) ** 2))
        splash = _runoff(round(progress * 8), round(progress * 60) - 20)
        return scene(puddle, robes, splash, fallen(effects, progress))

    return death_sprite("drowned_bishop", throe, heart, collapse)


def sprites() -> list[Sprite]:
    praying = [_figure(Pose(2 * nod, 3 + nod, hand=(-10, 8), grip=(19, 1), eyes="shut"))
               for nod in (0, 1)]
    rise = [*entrance(_figure(Pose(eyes="shut")), _pool), _figure(Pose(chants=True))]
    return [*boss_sprites("drowned_bishop", _figure, ACTIONS, sleep=praying, rise=rise),
            debris("drowned_bishop", GRIDS), _entrance(), _death()]
