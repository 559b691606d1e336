"""The Magpie King, a huge crowned magpie that is hung with stolen jewellery."""
from dataclasses import dataclass, replace

from ..drawing.canvas import at, blank, centred, looping, moved, outlined, stack
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, swap
from ..drawing.rotation import all_directions, rotated
from ..drawing.shapes import ball, limb, line, polygon
from ..enemies.animation import Action
from ..enemies.projectiles import DIRECTIONS
from ..output.sprite_sheet import Sprite
from .common import FLOOR, boss_sprites, polar
from .scenes import (
    Fragment, death_sprite, entrance_sprite, fallen, scattered, scene, turned,
)
from .wings import Plumage, Spread, feather, wing

GRIDS = load_grids("bosses/magpie")

PLUMAGE = Plumage(14, 21, "www", "322", "CCc", "Ccc", "322", "2")
SHOULDER = (4, 3)
RAISED, LEVEL, LOWERED = Spread(-58, -70, 55), Spread(-28, -28, 95), Spread(5, 28, 120)
# The downstroke is quick and wide, and the wing folds at the wrist on the way back up.
WING_BEAT = (RAISED, Spread(-44, -50, 75), LEVEL, LOWERED, Spread(-20, 45, 115),
             Spread(-55, -10, 90))
BOBS = (2, 1, -1, -3, -2, 0)
LOOSE_FEATHERS = (GRIDS["feather.white"], GRIDS["feather.blue"], GRIDS["magpie.part2"])


@dataclass(frozen=True)
class Pose:
    wings: Spread | None = LEVEL  # None when it stands with its wings folded
    sink: int = 0  # px by which everything but the feet of a standing bird drops
    head: tuple[int, int] = (5, -7)
    nod: int = 0  # degrees by which the head tips down
    gape: int = 0  # degrees by which the beak is open
    tail: int = 150  # degrees clockwise from east
    swell: int = 0
    talons: tuple[int, int] = (0, 0)  # px by which they reach forward and down
    eyes: str = "open"
    crown: int | None = 0  # px by which it jumps off the head; None once it is lost
    holds_coin: bool = False


def _tail(degrees: int) -> Picture:
    root = (-6, 16)
    plumes = [feather(root, degrees + turn, length, 5, ramp) for turn, length, ramp in (
        (-17, 22, "Vvv"), (17, 22, "cvv"), (-8, 28, "hGg"), (8, 28, "Ccv"), (0, 33, "Ccc"))]
    return outlined(*(outlined(plume, edge="1") for plume in plumes))


def _head(pose: Pose) -> Picture:
    """Draws the head, centred on the anchor."""
    colours = {"open": "yYw", "glaring": "mwm", "shut": "222"}[pose.eyes]
    skull = at(swap(GRIDS["head"], "yYw", colours), -10, -8)
    lower = moved(rotated(at(GRIDS["beak.lower"], 0, 0), pose.gape), 6, 2)
    throat = polygon([(5, 1), (15, 1), polar((6, 2), pose.gape, 8)],
                     "m" if pose.eyes == "glaring" else "R")
    coin = outlined(centred(GRIDS["coin"], 18, 5)) if pose.holds_coin else blank()
    bird = stack(skull, throat, lower, coin, at(GRIDS["beak.upper"], 6, -3))
    crown = blank() if pose.crown is None else at(GRIDS["crown"], -9, -15 - pose.crown)
    return outlined(rotated(stack(bird, outlined(crown) if pose.crown else crown), pose.nod))


def _body(pose: Pose) -> Picture:
    radii = (12 + pose.swell, 13 + pose.swell)
    trunk = ball((0, 12), radii, "3221")
    belly = masked(ball((2, 19), (radii[0] + 1, radii[1] - 3), "www5"), trunk)
    bib = polygon([(-7, 6), (12, 6), (11, 12), (8, 11), (5, 15), (2, 12), (-1, 13), (-3, 10)], "2")
    neck = limb([(2, 6), pose.head], 14, "321")
    return outlined(trunk, belly, masked(bib, trunk), neck)


def _jewellery(pose: Pose) -> Picture:
    swing = pose.sink // 2
    pearls = [centred(GRIDS["pearl"], x, 7 - (x - 3) ** 2 / 22) for x in range(-6, 14, 3)]
    chain = line([(-7, 5), (-3, 11), (4 + swing, 15), (10, 11), (12, 6)], "y")
    return stack(chain, *pearls, outlined(centred(GRIDS["pendant"], 4 + swing, 17)))


def _talons(pose: Pose) -> Picture:
    legs = []
    for x in (6, -3):
        ankle = (x + pose.talons[0], 28 + pose.talons[1])
        claws = swap(GRIDS["talons"], "w", "m" if pose.eyes == "glaring" else "w")
        legs.append(outlined(limb([(x, 22), ankle], 3, "543"), centred(claws, *ankle)))
    return stack(*legs)


def _flying(pose: Pose, spread: Spread) -> Picture:
    right = wing(SHOULDER, spread, PLUMAGE)
    wrist = polar(SHOULDER, spread.arm, PLUMAGE.arm_px)
    watch = stack(line([wrist, (wrist[0], wrist[1] + 7)], "y"),
                  outlined(centred(GRIDS["watch"], wrist[0], wrist[1] + 9)))
    return stack(right, _tail(pose.tail), flip(stack(right, watch)), _body(pose), _talons(pose),
                 _jewellery(pose), moved(_head(pose), *pose.head))


def _folded_wing() -> Picture:
    plumes = [feather((1, 7 + down), 172 - down * 2, 24 - down, 5, ramp)
              for down, ramp in ((6, "ww5"), (3, "Ccc"), (0, "Ccc"))]
    return outlined(*(outlined(plume, edge="1") for plume in plumes),
                    feather((4, 5), 172, 15, 7, "ww5"))


def _figure(pose: Pose) -> Picture:
    if pose.wings:
        return moved(_flying(pose, pose.wings), 0, pose.sink)
    legs = [outlined(limb([(x, 22), (x - 2, 29), (x, FLOOR - 3)], 3, "543"),
                     centred(GRIDS["foot"], x + 1, FLOOR - 2)) for x in (5, -5)]
    bird = stack(_tail(pose.tail), _body(pose), _jewellery(pose), moved(_folded_wing(), -3, 0),
                 moved(_head(pose), *pose.head))
    return stack(*legs, moved(bird, 0, pose.sink))


def _beat(base: Pose) -> list[Pose]:
    return [replace(base, wings=spread, sink=bob, tail=base.tail - bob * 2, crown=int(bob > 1))
            for spread, bob in zip(WING_BEAT, BOBS)]


LANDED = Pose(None, 2, tail=205, swell=2)
FLIGHT = Action(_beat(Pose(head=(8, -5), tail=160, talons=(-4, -1))), 75)
ACTIONS = {
    "idle": Action(_beat(Pose()), 100),
    "move": FLIGHT,
    "fly": FLIGHT,
    "warn": Action([Pose(Spread(-58 - 6 * shake, -66 - 8 * shake, 55), -1, (3, -9), -15, 40, 140,
                         talons=(6, -1), eyes="glaring", crown=shake) for shake in (0, 1)]),
    "attack": Action((Pose(Spread(-70, -85, 15), 1, (12, 0), 20, 35, 195, talons=(11, 1),
                           eyes="glaring", crown=2),
                      Pose(Spread(-55, -62, 35), 2, (11, 0), 15, 15, 185, talons=(8, 1),
                           eyes="glaring")), 130, loops=False),
    "cast": Action(_beat(Pose(head=(4, -9), nod=-30, gape=40, eyes="glaring")), 60),
    "hurt": Action((Pose(Spread(-35, 20, 95), 0, (1, -8), -25, 35, 148, talons=(4, -1),
                         eyes="shut", crown=4),)),
    "eat": Action((
        replace(LANDED, head=(15, 6), nod=35, gape=30, tail=220),
        replace(LANDED, head=(16, 15), nod=55, gape=15, tail=238, sink=3, crown=1),
        replace(LANDED, head=(16, 14), nod=55, gape=15, tail=232, sink=3, holds_coin=True),
        replace(LANDED, head=(12, 1), nod=10, gape=20, tail=215, holds_coin=True),
        replace(LANDED, head=(8, -6), nod=-45, gape=35, eyes="shut", holds_coin=True),
        replace(LANDED, head=(8, -4), nod=-25, eyes="shut", swell=4, sink=1)), 120),
}


def _entrance() -> Sprite:
    """It stoops with its wings shut, flares them, and screams while its crown catches up."""
    stoop = _figure(Pose(None, tail=200, head=(14, 8), nod=20, crown=None))
    falling = [turned(stoop, 65, (x, y), (0, 12))
               for x, y in ((-16, -48), (-11, -36), (-6, -16), (-2, 4))]
    flare = [replace(pose, crown=crown, gape=gape, nod=-gape // 2) for pose, crown, gape in zip(
        (_beat(Pose()) * 2)[2:], (None, None, 14, 10, 4, 0, 2, 0, 0, 0),
        (0, 0, 0, 0, 0, 20, 45, 45, 40, 10))]
    moult = scattered(LOOSE_FEATHERS, (0, 10), 7)
    frames = [*falling, _figure(Pose(RAISED, 3, (6, -2), talons=(4, 1), crown=None))]
    frames += [scene(fallen(moult, index / 6) if index < 6 else blank(), _figure(pose))
               for index, pose in enumerate(flare)]
    return entrance_sprite("magpie", frames)


def _death() -> Sprite:
    """It swells with all that it has eaten, bursts, and lands on its back."""
    def throe(frame: int) -> Picture:
        return _figure(Pose(WING_BEAT[frame * 2 % 6], -2, (5, -8 - frame), -8 * frame, 40,
                            swell=round(frame * 1.5), talons=(0, frame // 2), crown=frame // 2,
                            eyes="shut" if frame < 2 else "open"))

    heart = (0, 10)
    stiff = [outlined(limb([(x, 24), (x + lean, 13)], 3, "543"),
                      centred(GRIDS["talons"].rotate(180), x + lean, 11))
             for x, lean in ((-5, -2), (3, 2))]
    head = _head(Pose(gape=25, eyes="shut", crown=None)).rotate(180)
    corpse = stack(moved(_tail(180), 0, 13), moved(_folded_wing(), 0, 20), *stiff,
                   outlined(ball((0, 27), (14, 8), "3221"), ball((0, 24), (12, 6), "www5")),
                   moved(flip(head), 16, 27))
    crown = swap(outlined(at(GRIDS["crown"], -4, -32)), "YyOo", "BtEe")
    pieces = [*scattered(LOOSE_FEATHERS, heart, 20),
              Fragment(moved(corpse, 0, -18), (-3, 22), 0, 10, end=0.6),
              Fragment(crown, (-24, 20), -380, 20)]
    return death_sprite("magpie", throe, heart, lambda progress: fallen(pieces, progress))


def _quill(degrees: float) -> Picture:
    return outlined(outlined(rotated(centred(GRIDS["quill"]), degrees), edge="m"))


def sprites() -> list[Sprite]:
    roosting = [_figure(replace(LANDED, sink=5, head=(6, -3 + nod), nod=25, tail=175, eyes="shut"))
                for nod in (0, 1)]
    rise = [roosting[0], _figure(LANDED), *(_figure(pose) for pose in _beat(Pose())[:4])]
    return [*boss_sprites("magpie", _figure, ACTIONS, sleep=roosting, rise=rise),
            debris("magpie", GRIDS), _entrance(), _death(),
            looping("quill", all_directions(DIRECTIONS, _quill))]
