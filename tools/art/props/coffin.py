"""The coffin of a job. It turns freely, so its outline is extruded for each direction."""
from ..drawing.canvas import looping, moved, outlined, painted, stack
from ..drawing.pixels import Picture
from ..drawing.rotation import along_and_across
from ..drawing.shapes import bevelled
from ..output.sprite_sheet import Sprite

DIRECTIONS = 24
HALF_LENGTH = 14.5
SHOULDER = 6.0  # how far it is from the middle, toward the head
HALF_WIDTHS = (4.2, 7.6, 4.8)  # at the foot, the shoulder and the head
FORESHORTENING = 0.85
# The letter of each pixel row of the sides, from the ground up. Brass runs round the middle.
SIDE = "drrOr"
LID_LIFT = 3


def _half_width(along: float) -> float:
    foot, shoulder, head = HALF_WIDTHS
    if along > SHOULDER:
        return shoulder + (head - shoulder) * (along - SHOULDER) / (HALF_LENGTH - SHOULDER)
    return foot + (shoulder - foot) * (along + HALF_LENGTH) / (SHOULDER + HALF_LENGTH)


def _plan(degrees: float, letter: str, inset: float = 0) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        along, across = along_and_across(x, y / FORESHORTENING, degrees)
        is_inside = abs(along) < HALF_LENGTH - inset and abs(across) < _half_width(along) - inset
        return letter if is_inside else None
    return painted(letter_at)


def _cross(degrees: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        along, across = along_and_across(x, y / FORESHORTENING, degrees)
        is_upright = -7 < along < 10 and abs(across) < 1.1
        is_arm = abs(along - 5) < 1.1 and abs(across) < 4.2
        return "y" if is_upright or is_arm else None
    return painted(letter_at)


def _lid(degrees: float) -> Picture:
    return stack(bevelled(_plan(degrees, "t"), "StE"), _plan(degrees, "o", 1.8),
                 bevelled(_cross(degrees), "Yyy"))


def _coffin(degrees: float, lift: int) -> Picture:
    """With the lid lifted, the gold inside shows through the gap."""
    layers = [moved(_plan(degrees, letter), 0, -row) for row, letter in enumerate(SIDE)]
    layers += [moved(_plan(degrees, "Y", 1), 0, -len(SIDE) - row) for row in range(lift)]
    return outlined(*layers, moved(_lid(degrees), 0, -len(SIDE) - lift))


def sprites() -> list[Sprite]:
    turns = [index * 360 / DIRECTIONS for index in range(DIRECTIONS)]
    return [looping(name, [_coffin(degrees, lift) for degrees in turns])
            for name, lift in (("job_coffin", 0), ("job_coffin.ajar", LID_LIFT))]
