"""The mimic, drawn as the chest's lid and box with a mouth between. Its anchor is the chest's."""
import math
from dataclasses import dataclass

from PIL import ImageOps

from ..drawing.canvas import (
    FACINGS, at, centred, looping, moved, once, outlined, painted, stack, still, top_at,
)
from ..drawing.grids import load_grids
from ..drawing.objects import GLINT_FRAME_MS, debris, glinting, standing
from ..drawing.pixels import Picture, blit, flip, new, swap
from ..drawing.rotation import rotated
from ..output.sprite_sheet import Sprite
from ..props.chest import CHEST_FRONT, CHEST_GLINT_COLUMNS, CHEST_LID_ROWS, chest_halves
from .animation import WARNING_EDGES, WARNING_FRAME_MS

GRIDS = load_grids("enemies/mimic")

BOX_TOP = CHEST_FRONT - 9
HINGE_LEFT = -8
JAW_LENGTH = 16
DEGREES_PER_GAPE = 4.5
EYE_REACH, EYE_DEGREES = 11, 22  # from the hinge, with the lid shut
GLIMPSES = (0, 0, 1, 1, 1, 0)


@dataclass(frozen=True)
class Pose:
    gape: int  # px by which the lid is lifted
    hop: int = 0  # px above the ground
    tongue: int = 0
    eyes: str = "open"  # open, glaring or shut
    edge: str = "k"


def _eye(pose: Pose) -> Picture:
    if pose.eyes == "glaring":
        return swap(GRIDS["eye.open"], "yY", "mw")
    return GRIDS[f"eye.{pose.eyes}"]


def _throat_letter(pose: Pose) -> str:
    return "m" if pose.eyes == "glaring" else "r"


def _from_front(pose: Pose) -> Picture:
    lid, box = chest_halves()
    lip = BOX_TOP - pose.gape
    throat = stack(top_at(new(lid.width - 2, pose.gape, _throat_letter(pose)), lip),
                   top_at(new(lid.width - 6, pose.gape, "k"), lip))
    eye = at(_eye(pose), -8, lip - 6)
    tongue = top_at(GRIDS[f"tongue{pose.tongue}"], BOX_TOP - 2, 2 * pose.tongue - 1)
    return stack(throat, top_at(box, BOX_TOP), top_at(GRIDS["teeth.lower"], BOX_TOP - 2), tongue,
                 top_at(GRIDS["teeth.upper"], lip), top_at(lid, lip - lid.height), eye, flip(eye))


def _from_behind(pose: Pose) -> Picture:
    """The lid tips towards the camera, so its teeth show over the top."""
    lid, _ = chest_halves()
    lift = pose.gape // 3
    top = BOX_TOP - lid.height - lift
    teeth = swap(GRIDS["teeth.far"], "r", _throat_letter(pose))
    teeth_top = top - min(pose.gape // 2, teeth.height - 1)
    tongue = top_at(ImageOps.flip(GRIDS[f"tongue{pose.tongue}"]), teeth_top - 2,
                    4 - 3 * pose.tongue)
    return stack(top_at(teeth, teeth_top), tongue,
                 top_at(lid, top + lift), top_at(lid.crop((0, 0, lid.width, lid.height - 2)), top),
                 top_at(GRIDS["box.back"], BOX_TOP))


def _from_side(pose: Pose) -> Picture:
    degrees = pose.gape * DEGREES_PER_GAPE

    def throat(x: float, y: float) -> str | None:
        reach = math.hypot(x, y)
        if not 0 < math.degrees(math.atan2(-y, x)) < degrees + 5 or reach > JAW_LENGTH - 3:
            return None
        return "k" if reach < JAW_LENGTH - 6 else _throat_letter(pose)

    lid = stack(at(GRIDS["lid.side"], -1, -CHEST_LID_ROWS), at(GRIDS["teeth.upper.side"], 5, 0))
    # The eye is too small to rotate cleanly, so only its position is rotated.
    to_eye = math.radians(degrees + EYE_DEGREES)
    eye = centred(flip(_eye(pose)), math.cos(to_eye) * EYE_REACH, -math.sin(to_eye) * EYE_REACH)
    about_hinge = stack(painted(throat), at(GRIDS["box.side"], -1, 0),
                        at(GRIDS["teeth.lower.side"], 6, -3),
                        at(GRIDS[f"tongue.side{pose.tongue}"], 9, -2), rotated(lid, -degrees), eye)
    return moved(about_hinge, HINGE_LEFT, BOX_TOP)


def _figure(facing: str, pose: Pose) -> Picture:
    draw = {"side": _from_side, "down": _from_front, "up": _from_behind}[facing]
    return outlined(moved(draw(pose), 0, -pose.hop), edge=pose.edge)


def _peeking(glimpse: int) -> Picture:
    """Draws the chest slightly open.

    The lid loses a row as it lifts, so the outline is unchanged.
    """
    lid, _ = chest_halves()
    chest = load_grids("props/chest")["chest.closed"].copy()
    blit(chest, lid.crop((0, lid.height - 3, lid.width, lid.height)), 0, lid.height - 4)
    blit(chest, GRIDS[f"glimpse{glimpse}"], 0, lid.height - 1)
    return chest


def _sleep() -> Sprite:
    frames = glinting(load_grids("props/chest")["chest.closed"], CHEST_GLINT_COLUMNS)
    midway = len(frames) // 2
    frames[midway:midway] = [_peeking(glimpse) for glimpse in GLIMPSES]
    return looping("mimic.sleep", [standing(frame, CHEST_FRONT) for frame in frames],
                   GLINT_FRAME_MS)


def _facing_sprites(facing: str) -> list[Sprite]:
    def frames(*poses: Pose) -> list[Picture]:
        return [_figure(facing, pose) for pose in poses]

    hop = frames(Pose(3), Pose(6, hop=3, tongue=1), Pose(7, hop=5, tongue=1), Pose(5, hop=2))
    gape = frames(*(Pose(8 + index, tongue=index, eyes="glaring", edge=edge)
                    for index, edge in enumerate(WARNING_EDGES)))
    bite = frames(Pose(9, hop=3, tongue=1, eyes="glaring"), Pose(2))
    return [
        looping(f"mimic.idle.{facing}", frames(Pose(5), Pose(6, tongue=1)), 300),
        looping(f"mimic.move.{facing}", hop, 100),
        looping(f"mimic.warn.{facing}", gape, WARNING_FRAME_MS),
        once(f"mimic.attack.{facing}", bite, 120),
        still(f"mimic.hurt.{facing}", _figure(facing, Pose(7, hop=1, tongue=1, eyes="shut"))),
    ]


def sprites() -> list[Sprite]:
    waking = (Pose(2, eyes="shut"), Pose(3), Pose(8, hop=3, tongue=1), Pose(9, hop=4), Pose(5))
    rise = [standing(_peeking(1), CHEST_FRONT), *(_figure("down", pose) for pose in waking)]
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(facing)),
        _sleep(),
        once("mimic.rise", rise, 130),
        debris("mimic", GRIDS),
    ]
