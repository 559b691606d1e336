"""The Tax Collector, a long-legged figure with a tall hat, a ledger and a fanged bellows-bag."""
import math
from dataclasses import dataclass

from PIL import Image

from ..drawing.canvas import SIZE, at, blank, centred, moved, outlined, stack
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, swap
from ..drawing.shapes import X, Y, ball, between, bevelled, filled, limb, line, oval, polygon
from ..enemies.animation import Action, with_eyes
from ..output.sprite_sheet import Sprite
from .common import FLOOR, boss_sprites, earth, entrance
from .scenes import Fragment, death_sprite, entrance_sprite, fallen, scattered, scene, turned

GRIDS = load_grids("bosses/tax_collector")

CLOTH, TROUSERS = "VVv", "w54"
HIPS = ((-10, 14), (-5, 14))
LEDGER_SHOULDER, BAG_SHOULDER = (-15, 1), (1, 1)
BAG_MOUTH_X = 20
PLEATS = 5
WRITS = 18
# Each entry is the figure's share of its full width and height in one frame of its unfolding.
FOLDS = ((0.2, 0.3), (0.2, 0.6), (0.2, 1.0), (0.45, 1.0), (0.75, 1.0))


@dataclass(frozen=True)
class Pose:
    feet: tuple[tuple[int, int], ...] = ((-4, 0), (2, 0))  # px forward and up, for each
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads
    hat: int = 0  # px by which the hat jumps off the head
    jaw: str = "grin"  # grin or shout
    eyes: str = "open"
    ledger: tuple[int, int] = (-19, 9)  # the centre of the ledger
    reads: bool = False  # whether the ledger is open
    bag_y: int = 17
    swell: int = 0  # px by which the bag is inflated
    gape: int = 6  # px from the middle of the bag's mouth to its lip
    draught: int | None = None  # the frame of the air streaks that the bag sucks in
    stamps: bool = False  # whether the near leg is raised in front of the bag


def _legs(pose: Pose) -> list[Picture]:
    legs = []
    for (x, y), (forward, lift) in zip(HIPS, pose.feet):
        hip, ankle = (x, y + pose.sink), (x + forward, FLOOR - 4 - lift)
        knee = between(hip, ankle, bend=(1 + (lift + max(pose.sink, 0)) * 0.7, -lift * 0.6))
        legs.append(outlined(limb([hip, knee, ankle], 4, TROUSERS),
                             at(GRIDS["shoe"], ankle[0] - 3, ankle[1])))
    return legs


def _coat(pose: Pose) -> Picture:
    flap = pose.feet[0][0] // 2
    tails = polygon([(-14, 10), (-4, 10), (-9, 21), (-15 + flap, 27), (-15, 21), (-21 + flap, 26)],
                    "r")
    return outlined(moved(tails, 2, 0), bevelled(tails, "Vv2"), at(GRIDS["coat"], -17, -4))


def _head(pose: Pose) -> Picture:
    face = stack(at(with_eyes(GRIDS["face"], pose.eyes, "OY"), -15, -18),
                 at(GRIDS[f"jaw.{pose.jaw}"], -15, -6))
    head = stack(outlined(face), outlined(at(GRIDS["hat"], -16, -31 - pose.hat)))
    return moved(head, pose.lean, 0)


def _ledger_arm(pose: Pose) -> Picture:
    x, y = pose.ledger
    wrist = (x - 1, y + 6)
    elbow = between(LEDGER_SHOULDER, wrist, bend=(-6, 0))
    book = centred(GRIDS["ledger.open" if pose.reads else "ledger.shut"], x, y)
    return stack(outlined(limb([LEDGER_SHOULDER, elbow, wrist], 4, CLOTH)), outlined(book),
                 outlined(centred(GRIDS["hand"], x - 3, y + 6)))


def _bellows(pose: Pose) -> Picture:
    """Draws the leather bag, centred on the anchor.

    Its pleats curve like the meridians of a globe.
    """
    centre, radii = (9 - pose.swell / 2, 0), (12 + pose.swell / 2, 11 + pose.swell)
    along = (X - centre[0]) / radii[0] - 0.45 * (Y / radii[1]) ** 2
    fold = along * PLEATS / 2 % 1
    return stack(ball(centre, radii, "ttEe"),
                 masked(ball(centre, radii, "tEed"), filled(fold > 0.5, "k")),
                 masked(ball(centre, radii, "eddd"), filled(fold > 0.8, "k")),
                 centred(GRIDS["patch"], 4, 5))


def _maw(pose: Pose) -> Picture:
    """Draws the bag's fanged brass clasp, in the same coordinates as _bellows."""
    centre, half_width = (BAG_MOUTH_X, 2), 3 + pose.gape / 3
    hole = oval(centre, (half_width, pose.gape), "r" if pose.draught is None else "m")
    throat = oval((BAG_MOUTH_X - 1, 2), (half_width - 1.5, pose.gape - 1.5), "k")
    fangs = []
    for offset in (-3, 0, 3):
        lip = pose.gape * math.sqrt(1 - (offset / (half_width + 1)) ** 2)
        fangs += [at(GRIDS["fang.upper"], BAG_MOUTH_X + offset - 1, 2 - lip),
                  at(GRIDS["fang.lower"], BAG_MOUTH_X + offset - 2, lip - 1)]
    clasp = bevelled(oval(centre, (half_width + 2, pose.gape + 2.5), "y"), "YyO")
    return stack(outlined(clasp), hole, throat, masked(stack(*fangs), hole))


def _draught(pose: Pose) -> Picture:
    """Draws streaks of air that close on the bag's mouth."""
    if pose.draught is None:
        return blank()
    streaks = []
    for index, spread in enumerate((-14, -6, 1, 8, 15)):
        source, share = (30, 2 + spread), (pose.draught + index * 2) % 3 / 4
        streaks.append(line([between(source, (BAG_MOUTH_X - 1, 2), share + length)
                             for length in (0, 0.3)], "w"))
    return stack(*streaks)


def _bag(pose: Pose) -> Picture:
    eye = GRIDS["bag.eye.shut" if pose.eyes == "shut" else "bag.eye"]
    if pose.eyes == "glaring":
        eye = swap(eye, "wB", "mm")
    bag = stack(outlined(_bellows(pose)), _maw(pose), centred(eye, 9, -3), _draught(pose))
    grip = (9, pose.bag_y - 12 - pose.swell)
    arm = limb([BAG_SHOULDER, between(BAG_SHOULDER, grip, bend=(3, -3)), grip], 4, CLOTH)
    return stack(outlined(arm), moved(bag, 0, pose.bag_y),
                 outlined(centred(flip(GRIDS["hand"]), grip[0], grip[1] + 1)))


def _figure(pose: Pose) -> Picture:
    upper = stack(_coat(pose), _bag(pose), _ledger_arm(pose), _head(pose))
    near_leg, far_leg = _legs(pose)
    if pose.stamps:
        return stack(far_leg, moved(upper, 0, pose.sink), near_leg)
    return stack(far_leg, near_leg, moved(upper, 0, pose.sink))


BRACED = ((-7, 0), (4, 0))
ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1, hat=1, swell=1, gape=7), Pose(sink=1, swell=1, gape=7),
                    Pose(gape=5)), 260),
    "move": Action((Pose(((-7, 0), (5, 1)), 1, 1, bag_y=15),
                    Pose(((-3, 5), (1, 0)), 0, 1, bag_y=16, gape=5),
                    Pose(((4, 6), (-3, 0)), -1, 0, bag_y=17, gape=5),
                    Pose(((7, 1), (-8, 0)), 1, 1, 1, bag_y=15, gape=7),
                    Pose(((2, 0), (-6, 5)), 0, 1, bag_y=16, gape=7),
                    Pose(((-3, 0), (1, 6)), -1, 0, bag_y=17)), 120),
    "warn": Action([Pose(((9, 12 + shake), (-4, 0)), -1, -1, 1 + shake, "shout", "glaring",
                         (-20, -17 - shake), True, 14, 1, 7, stamps=True) for shake in (0, 1)]),
    "attack": Action((Pose(BRACED, 5, 4, 4, "shout", "glaring", (-9, 11), True, 15, -1, 7),
                      Pose(BRACED, 3, 3, 0, "shout", ledger=(-13, 11))), 130, loops=False),
    "cast": Action([Pose(BRACED, 2, -2, beat % 2, "grin", "glaring", (-20, 7), False, 14, beat,
                         9 + beat % 2, beat) for beat in range(3)]),
    "hurt": Action((Pose(((-3, 0), (3, 3)), 1, -3, 4, "shout", "shut", (-21, 2), swell=-1,
                         gape=7),)),
}


def _whirl(frame: int) -> tuple[Picture, Picture]:
    """Returns the far and near halves of a drift of writs that whirls up and blows away."""
    halves: tuple[list[Picture], list[Picture]] = ([], [])
    for index in range(WRITS):
        age = max(0, frame - index % 6)
        if age > 7:
            continue
        angle = index * 2.4 + age * 0.9
        radius = 6 + index + age * 1.5
        place = (math.cos(angle) * radius,
                 FLOOR - 9 + index / 4 + math.sin(angle) * 4 - age * (6 + index % 5))
        writ = outlined(centred(GRIDS["writ"]))
        halves[math.sin(angle) > 0].append(turned(writ, 45 * (index + age), place))
    return scene(*halves[0]), scene(*halves[1])


def _folded(width: float, height: float) -> Picture:
    """Draws the collector as a sheet of paper that is not yet fully opened."""
    paper = swap(_figure(Pose(eyes="shut")), "12vVderRtEzGyO", "bbBwbbbBwBwBwB")
    size = (round(SIZE * width), round(SIZE * height))
    return outlined(at(paper.resize(size, Image.NEAREST), -size[0] // 2, FLOOR - size[1] * 15 / 16))


def _entrance() -> Sprite:
    bow = (Pose(sink=1, hat=3, eyes="shut"), Pose(BRACED, 4, 3, 8, eyes="shut"),
           Pose(BRACED, 5, 4, 10, ledger=(-21, 0), reads=True),
           Pose(BRACED, 2, 1, 5, "shout", ledger=(-20, -12), reads=True, gape=9),
           Pose(sink=1, jaw="shout", ledger=(-20, -14), reads=True, swell=2, gape=9),
           Pose(sink=1, hat=-1, ledger=(-20, 2)), Pose())
    figures = [blank()] * 3 + [_folded(*fold) for fold in FOLDS] + [_figure(pose) for pose in bow]
    whirls = (_whirl(frame) for frame in range(len(figures)))
    return entrance_sprite("tax_collector", [scene(far, figure, near)
                                             for figure, (far, near) in zip(figures, whirls)])


def _death() -> Sprite:
    """The bag swells until it bursts, and leaves his effects on a drift of writs."""
    def throe(frame: int) -> Picture:
        return _figure(Pose(BRACED, 0, -1 - frame // 2, 1 + frame, "shout",
                            "shut" if frame < 2 else "open", (-22, 4 - 3 * frame), frame > 2,
                            16 - frame // 2, round(frame * 1.5), 7 - frame // 2))

    heart = (6, 14)
    effects = [
        Fragment(outlined(at(GRIDS["coat"], -17, -4)), (-14, 25), -90, 4, end=0.6),
        *scattered([GRIDS["writ"]], heart, WRITS),
        Fragment(outlined(at(GRIDS["ledger.shut"], -27, -18)), (-24, 30), -360, 14, end=0.8),
        Fragment(outlined(at(GRIDS["shoe"], -6, 30)), (22, 31), 315, 26, end=0.7),
        Fragment(outlined(at(GRIDS["hat"], -19, -38)), (4, 20), 375, 22),
    ]
    return death_sprite("tax_collector", throe, heart, lambda progress: fallen(effects, progress))


def sprites() -> list[Sprite]:
    dozing = [_figure(Pose(sink=4, lean=1, hat=-2 - breath, eyes="shut", bag_y=19, swell=breath,
                           gape=3)) for breath in (0, 1)]
    rise = [*entrance(_figure(Pose()), earth), _figure(Pose(sink=1, hat=4))]
    return [*boss_sprites("tax_collector", _figure, ACTIONS, sleep=dozing, rise=rise),
            debris("tax_collector", GRIDS), _entrance(), _death()]
