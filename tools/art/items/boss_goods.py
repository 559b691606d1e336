"""The grave goods that only the bosses drop, at rest and in flight."""
import math

import numpy as np

from ..drawing.canvas import above, at, centred, moved, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, flip, masked
from ..drawing.rotation import along_and_across, rotated
from ..drawing.shapes import Point, X, Y, filled
from ..output.sprite_sheet import Sprite
from .goods import FLIGHT_FRAMES, flight, icon

GRIDS = load_grids("items/boss_goods")


def _swing(frame: int) -> float:
    return math.sin(math.tau * frame / FLIGHT_FRAMES)


def _wax_seal(frame: int) -> Picture:
    """Flutters on its letter."""
    return rotated(centred(GRIDS["wax_seal"]), 25 * _swing(frame))


def _magpie_egg(frame: int) -> Picture:
    """Rocks, while the chick lifts the top of the shell to look out."""
    egg = centred(GRIDS["magpie_egg"])
    lift = (0, 0, 3, 5, 5, 5, 3, 0)[frame]
    cap = filled(Y < abs(X % 4 - 2) - 2, "k")
    cup = filled(Y >= abs(X % 4 - 2) - 2, "k")
    chick = top_at(GRIDS["magpie_egg.chick"], -lift - 1, 2)
    hatching = stack(above(chick, 1), masked(egg, cup), moved(masked(egg, cap), 0, -lift))
    return hatching if lift else rotated(egg, (-25, 25)[frame % 2])


def _wishbone(frame: int) -> Picture:
    return rotated(centred(GRIDS["wishbone"]), frame * 360 / FLIGHT_FRAMES)


def _gauntlet(frame: int) -> Picture:
    """Snatches at the air."""
    return rotated(centred(GRIDS["gauntlet.fist" if frame % 4 > 1 else "gauntlet"]),
                   20 * _swing(frame))


def _mitre(frame: int) -> Picture:
    """Rocks, with its two ribbons flapping behind."""
    lappets = [moved(rotated(top_at(GRIDS["mitre.lappet"], 0), 45 * _swing(frame + side + 2)),
                     3 * side, 5) for side in (-1, 1)]
    return rotated(stack(*lappets, centred(GRIDS["mitre"], 0, -1)), 15 * _swing(frame))


def _ring(radii: Point, degrees: float) -> Picture:
    """Draws a thin, pale ring, so that it is not taken for a coin."""
    cosine, sine = along_and_across(1, 0, -degrees)
    along, across = X * cosine + Y * sine, Y * cosine - X * sine
    ring = ((np.hypot(along / radii[0], across / radii[1]) <= 1)
            & (np.hypot(along / (radii[0] - 2), across / (radii[1] - 1.8)) > 1))
    return stack(filled(ring, "y"), filled(ring & (along < 4), "Y"),
                 filled(ring & (along < 1) & (across > 0), "w"))


def _halo(frame: int) -> Picture:
    """Wobbles on a pair of small wings."""
    wing = moved(rotated(at(GRIDS["halo.wing"], -5, -4), -35 * _swing(2 * frame)), -8, 0)
    return stack(wing, flip(wing), _ring((9, 5), 14 * _swing(frame)))


def sprites() -> list[Sprite]:
    halo = stack(_ring((7, 4.6), -15), centred(GRIDS["halo.spark"], 4, -5))
    # Each good has its picture at rest, its frames in flight and their duration in ms.
    goods = {
        "wax_seal": (centred(GRIDS["wax_seal"]), _wax_seal, 60),
        "magpie_egg": (centred(GRIDS["magpie_egg"]), _magpie_egg, 80),
        "wishbone": (centred(GRIDS["wishbone"]), _wishbone, 45),
        "gauntlet": (centred(GRIDS["gauntlet"]), _gauntlet, 70),
        "mitre": (centred(GRIDS["mitre"]), _mitre, 60),
        "halo": (halo, _halo, 60),
    }
    return [
        *(icon(f"good.{name}", at_rest) for name, (at_rest, _, _) in goods.items()),
        *(flight(f"good.{name}.flying", draw, ms) for name, (_, draw, ms) in goods.items()),
    ]
