"""The bat. Its anchor is the bottom of its body; the game lifts it off the ground."""
from PIL import Image, ImageOps

from ..drawing.canvas import FACINGS, at, looping, moved, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite
from .animation import WARNING_EDGES, WARNING_FRAME_MS

GRIDS = load_grids("enemies/bat")

BODY_TOP = -10
WINGS_TOP = -10
MOUTH_ROW = 7
WING_BEAT = (0, 1, 2, 1)  # high, level, low, level


def _pair(left: Picture) -> Picture:
    """Adds a wing's mirror image.

    The body's width is odd, so the axis is half a pixel to the left.
    """
    return stack(left, moved(flip(left), -1, 0))


def _body(facing: str, eyes: str) -> Picture:
    """`eyes` holds the letters of the iris and the pupil."""
    body = GRIDS[f"body.{facing}"].copy()
    above_mouth = body.crop((0, 0, body.width, MOUTH_ROW))
    body.paste(swap(above_mouth, "yk", eyes))
    return top_at(body, BODY_TOP, 3 if facing == "side" else 0)


def _flying(facing: str, beat: int, eyes: str = "yk", bones: str = "5") -> Picture:
    wing = swap(GRIDS[f"wing{beat}"], "5", bones)
    # The body rises as the wings press down.
    body = moved(_body(facing, eyes), 0, -beat + 1)
    if facing == "side":
        far_wing = at(swap(flip(wing), "V5", "vV"), 3, WINGS_TOP - 1)
        return stack(far_wing, body, at(wing, -9, WINGS_TOP))
    if facing == "up":
        return stack(body, _pair(at(swap(wing, "Vv", "vV"), -12, WINGS_TOP)))
    return stack(_pair(at(wing, -13, WINGS_TOP)), body)


def _diving(facing: str, tuck: int) -> Picture:
    wing = swap(GRIDS["wing.swept"], "5", "m")
    body = _body(facing, "wm")
    if facing == "side":
        trailing = wing.transpose(Image.TRANSPOSE)
        return stack(at(trailing, -7, -12 + tuck), body, at(trailing, -10, -8 + tuck))
    if facing == "down":
        return stack(_pair(at(wing, -10 + tuck, -13)), moved(body, 0, 1))
    return stack(_pair(at(ImageOps.flip(wing), -10 + tuck, -9)), moved(body, 0, -2))


def _facing_sprites(facing: str) -> list[Sprite]:
    flight = [outlined(_flying(facing, beat)) for beat in WING_BEAT]
    rear = [outlined(moved(_flying(facing, 0, eyes="wm", bones="m"), 0, -1 - lift), edge=edge)
            for lift, edge in enumerate(WARNING_EDGES)]
    return [
        looping(f"bat.idle.{facing}", flight, 110),
        looping(f"bat.move.{facing}", flight, 70),
        looping(f"bat.warn.{facing}", rear, WARNING_FRAME_MS),
        once(f"bat.attack.{facing}", [outlined(_diving(facing, tuck)) for tuck in (0, 1)], 100),
        still(f"bat.hurt.{facing}", outlined(_flying(facing, 2, eyes="kV"))),
    ]


def sprites() -> list[Sprite]:
    wrapped = [outlined(top_at(GRIDS[f"wrapped{breath}"], BODY_TOP)) for breath in (0, 1)]
    woken = outlined(top_at(GRIDS["wrapped0"], BODY_TOP),
                     top_at(GRIDS["body.down"].crop((0, 0, 7, 6)), BODY_TOP))
    loosening = outlined(_pair(at(GRIDS["wing2"], -10, WINGS_TOP)), _body("down", "yk"))
    unfurl = [wrapped[1], woken, loosening,
              *(outlined(_flying("down", beat)) for beat in (2, 1, 0))]
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(facing)),
        looping("bat.sleep", wrapped, 700),
        once("bat.rise", unfurl, 130),
        debris("bat", GRIDS),
    ]
