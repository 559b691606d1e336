"""The Weighing Angel, a blindfolded marble statue that holds a pair of brass scales."""
from dataclasses import dataclass, replace

import numpy as np

from ..drawing.canvas import blank, centred, looping, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import Point, X, Y, between, bevelled, filled, limb, line, polygon
from ..enemies.animation import Action
from ..enemies.projectiles import DIRECTIONS
from ..output.sprite_sheet import Sprite
from .common import FLOOR, boss_sprites, earth, entrance, polar
from .scenes import (
    Fragment, cracked, death_sprite, entrance_sprite, fallen, scattered, scene, shards,
)
from .wings import Plumage, Spread, wing

GRIDS = load_grids("bosses/angel")

MARBLE = "w54"
WARMING = ("w5432", "YBtEe")  # the stone's colours, and what they become when it kneels
PLUMAGE = Plumage(17, 21, "554", "w55", "443", "w55", "ww5", "2")
WING_ROOT = (4, -9)
SHUT, SPREAD, RAISED = Spread(-48, 84, 92), Spread(-52, -32, 88), Spread(-56, -44, 75)
BEAM_PX = 21  # from the pivot to each end
CHAIN_PX = 13
WEIGHT_FRAME_MS = 40


@dataclass(frozen=True)
class Pose:
    wings: Spread = SPREAD
    sink: int = 0  # px by which everything above the hem drops
    bow: int = 0  # px by which the head drops further
    hands: tuple[int, int] = (4, 3)  # where the hand on the right is; the other mirrors it
    scales: int | None = 5  # the y of the pivot; None when it does not hold them
    tilt: int = 0  # degrees by which the beam turns clockwise
    swing: int = 0  # px by which the pans swing to the right
    trail: int = 0  # px by which the hem lags
    glares: bool = False
    warm: bool = False  # whether the stone has come to life


def _robe(pose: Pose) -> Picture:
    top, flare = pose.sink - 12, 13 + max(pose.sink - 3, 0)
    waist, hem = top + 15, FLOOR - 1
    shape = polygon([(-8, top), (7, top), (9, top + 5), (6, waist), (flare - 3, hem - 9),
                     (flare - pose.trail, hem), (-flare - 1 - pose.trail, hem),
                     (2 - flare, hem - 9), (-7, waist), (-10, top + 5)], "k")
    down = np.clip((Y - waist) / (hem - waist), 0, 1)
    pleat = ((X + pose.trail * down ** 2) / (3.2 + down * flare / 5) + 0.2) % 1
    skirt = Y > waist
    cloth = masked(shape, filled(Y < hem + 1 - (pleat > 0.6) * 1, "k"))
    folds = stack(filled(skirt & (pleat < 0.3) & (X < 3), "w"), filled(skirt & (pleat > 0.6), "4"),
                  filled(skirt & (pleat > 0.75) & (down > 0.35), "3"))
    collar = line([(-6, top + 1), (-1, top + 6), (5, top + 1)], "3")
    return outlined(bevelled(cloth, MARBLE, 3), masked(folds, cloth), collar,
                    limb([(-6, waist), (6, waist)], 2, "433"),
                    centred(GRIDS["moss"], 4 - flare, hem - 3), centred(GRIDS["moss"], 8, hem - 1))


def _head(pose: Pose) -> Picture:
    face = top_at(GRIDS["head"], -29, 1)
    if pose.glares:
        face = stack(face, top_at(GRIDS["glare"], -22), top_at(GRIDS["mouth"], -16))
    return outlined(face)


def _halo(pose: Pose) -> Picture:
    """Draws a stone ring with a piece broken out."""
    distance = np.hypot(X, Y + 23)
    ring = filled((abs(distance - 12) < 1.3) & ~((X > 4) & (X < 8) & (Y < -23)), "k")
    return outlined(bevelled(ring, "YyO" if pose.warm else "w54"))


def _arms(pose: Pose) -> Picture:
    shoulder = (9, -8)
    elbow = between(shoulder, pose.hands, 0.4, (5, 6))
    sleeve = polygon([shoulder, (elbow[0] + 2, elbow[1]), (elbow[0], elbow[1] + 9), pose.hands],
                     "k")
    arm = stack(sleeve, limb([shoulder, elbow, pose.hands], 5, MARBLE))
    return stack(outlined(bevelled(arm, "543", 2)), outlined(bevelled(flip(arm), MARBLE)))


def _hands(pose: Pose) -> Picture:
    hand = centred(GRIDS["hand.open" if pose.scales is None else "hand"], *pose.hands)
    pair = outlined(hand, flip(hand), edge="1")
    return swap(pair, *WARMING) if pose.warm else pair


def _pan(hook: Point, swing: int, floor: int) -> Picture:
    x, y = round(hook[0]) + swing, min(round(hook[1]) + CHAIN_PX, floor - 3)
    chains = stack(*(line([hook, (x + side, y)], "O") for side in (-6, 5)))
    return stack(moved(swap(chains, "O", "k"), 1, 0), chains, outlined(top_at(GRIDS["pan"], y, x)))


def _scales(pose: Pose) -> Picture:
    if pose.scales is None:
        return blank()
    pivot = (0, pose.scales)
    ends = [polar(pivot, pose.tilt, side * BEAM_PX) for side in (-1, 1)]
    curls = [(x, y - 2) for x, y in ends]
    beam = outlined(limb([curls[0], ends[0], ends[1], curls[1]], 2.6, "yOo"),
                    centred(GRIDS["finial"], *pivot))
    brass = stack(*(_pan(end, pose.swing, FLOOR - pose.sink) for end in ends), beam)
    return swap(brass, "YyOo", "wwmv") if pose.glares else brass


def _wings(pose: Pose) -> Picture:
    right = wing(WING_ROOT, pose.wings, PLUMAGE)
    return moved(stack(flip(right), swap(right, "w", "5")), 0, pose.sink)


def _figure(pose: Pose) -> Picture:
    nod = pose.sink + pose.bow
    stone = stack(_wings(pose), moved(_halo(pose), 0, nod), _robe(pose), moved(_head(pose), 0, nod),
                  moved(_arms(pose), 0, pose.sink))
    if pose.warm:
        stone = cracked(swap(stone, *WARMING), (0, 14 + pose.sink // 2), 15 + 2 * pose.bow)
    return stack(stone, moved(stack(_scales(pose), _hands(pose)), 0, pose.sink))


def _opened(share: float) -> Spread:
    """Returns the wings part of the way from shut (0) to spread (1)."""
    return Spread(SHUT.arm + (SPREAD.arm - SHUT.arm) * share,
                  SHUT.outer + (SPREAD.outer - SHUT.outer) * share,
                  SHUT.inner + (SPREAD.inner - SHUT.inner) * share)


WEEPING = Pose(SHUT, 2, 2, (4, -17), None)
KNEELING = Pose(Spread(-40, 25, 100), 10, 2, tilt=20, warm=True)
ACTIONS = {
    "idle": Action([Pose(_opened(share), swing=swing)
                    for share, swing in ((1, 0), (1, 1), (0.96, 0), (0.96, -1))], 320),
    "move": Action([Pose(_opened(share), sink, swing=swing, trail=trail) for share, sink, swing,
                    trail in ((1.05, 0, -1, 2), (0.9, -1, -2, 3), (0.75, -1, -3, 2),
                              (0.9, 0, -2, 1))], 170),
    "warn": Action([Pose(RAISED, 0, -1, (4, -5 - shake), -3 - shake, 6 * shake - 3, glares=True)
                    for shake in (0, 1)]),
    "attack": Action((Pose(_opened(0.55), 3, 1, (4, 5), 7, -20, 7, 2, True),
                      Pose(_opened(0.75), 2, 1, tilt=10, swing=-4)), 130, loops=False),
    "cast": Action([Pose(_opened(share), 0, -1, (4, -1), 1, tilt, swing) for share, tilt, swing in (
        (1.12, -18, 6), (0.9, -8, 3), (0.6, 8, -3), (0.45, 18, -6), (0.6, 8, -3), (0.9, -8, 3))]),
    "hurt": Action((Pose(_opened(0.7), 1, -2, tilt=-10, swing=3, trail=-2),)),
    "stunned": Action([replace(KNEELING, bow=2 + breath, tilt=20 + 2 * breath)
                       for breath in (0, 1)], 280),
}


def _entrance() -> Sprite:
    """It lowers its hands from its face and spreads its wings, and the scales rise to meet them."""
    poses = [WEEPING, replace(WEEPING, trail=1), replace(WEEPING, bow=1, hands=(5, -16)),
             Pose(SHUT, 1, 1, (9, -13), None), Pose(SHUT, 1, 0, (12, -8), None),
             Pose(_opened(0.1), 2, 0, (14, -3), None), Pose(_opened(0.4), 1, -1, (16, -1), None),
             Pose(_opened(0.8), 0, -1, (18, -3), None), Pose(RAISED, -1, -1, (19, -6), None),
             Pose(RAISED, -1, -1, (14, -4), None), Pose(_opened(1.05), hands=(6, 2), tilt=-14),
             Pose(tilt=10, swing=-3), Pose(tilt=-6, swing=2), Pose(tilt=2, swing=-1), Pose()]
    heights = (FLOOR - 3,) * 6 + (28, 22, 14, 8)
    chips = scattered([GRIDS["angel.part4"], GRIDS["moss"], GRIDS["angel.part0"]], (0, -14), 8)
    frames = []
    for index, pose in enumerate(poses):
        loose = _scales(Pose(scales=heights[index])) if pose.scales is None else blank()
        shed = fallen(chips, (index - 6) / 6) if 6 < index < 13 else blank()
        frames.append(scene(shed, _figure(pose), loose))
    return entrance_sprite("angel", frames)


def _death() -> Sprite:
    """It drops the scales and reaches up. Its wings break off, and it crumbles to a stump."""
    def reaching(frame: int) -> Pose:
        return Pose(_opened(0.5 + frame / 9), 0, -min(frame, 2), (10 + frame, -2 - 3 * frame), None)

    def throe(frame: int) -> Picture:
        falling = Pose(scales=min(5 + frame * frame * 2, FLOOR - 3), tilt=max(0, 16 - 4 * frame))
        return stack(_figure(reaching(frame)), _scales(falling))

    last = reaching(6)
    robe, broken_off = _robe(last), Y < 10 + abs((X + 3) % 12 - 6) + X / 4
    stump = outlined(masked(robe, filled(~broken_off, "k")))
    right = wing(WING_ROOT, Spread(-52, -40, 20), PLUMAGE)
    beam = swap(_scales(Pose(scales=FLOOR - 3)), "YyOo", "ttEe")
    wings = [Fragment(right, (22, 24), 45, 6, end=0.8),
             Fragment(flip(right), (-23, 25), -45, 4, end=0.7)]
    rubble = shards(stack(masked(robe, filled(broken_off, "k")), _arms(last)))
    head = [Fragment(_head(last), (17, 28), 450, 20)]
    return death_sprite("angel", throe, (0, 0), lambda progress: scene(
        fallen(wings + rubble, progress), stump, beam, fallen(head, progress)))


def _brass_weight(degrees: float) -> Picture:
    weight = rotated(centred(GRIDS["weight"]), degrees)
    return outlined(outlined(outlined(weight, edge="m"), edge="m"))


def sprites() -> list[Sprite]:
    weeping = [_figure(replace(WEEPING, bow=bow)) for bow in (2, 3)]
    rise = [*entrance(weeping[0], earth), _figure(Pose(_opened(0.6)))]
    spin = [_brass_weight(360 * index / DIRECTIONS) for index in range(DIRECTIONS)]
    return [*boss_sprites("angel", _figure, ACTIONS, sleep=weeping, rise=rise),
            debris("angel", GRIDS), _entrance(), _death(),
            looping("brass_weight", spin, WEIGHT_FRAME_MS)]
