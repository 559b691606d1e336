"""Feathered wings, for the magpie and the angel."""
from dataclasses import dataclass
from functools import cache

from ..drawing.canvas import outlined, stack
from ..drawing.pixels import Picture, masked
from ..drawing.shapes import Point, between, bevelled, limb, oval, polygon
from .common import polar

FEATHERS = 8
SECONDARIES = 3  # how many of the feathers, counted from the body, are not primaries


@dataclass(frozen=True)
class Plumage:
    """A wing's size in px, and its colours as ramps of three letters."""

    arm_px: int
    feather_px: int
    primaries: str
    tips: str
    secondaries: str
    coverts: str
    arm: str
    edge: str  # the letter of the line between two feathers


@dataclass(frozen=True)
class Spread:
    """The angles of a right-hand wing's arm, outermost feather and innermost feather."""

    arm: float
    outer: float
    inner: float


def feather(root: Point, degrees: float, length: float, width: float, ramp: str) -> Picture:
    def side(sign: int) -> list[Point]:
        return [polar(polar(root, degrees, length * along), degrees + sign * 90, width * across)
                for along, across in ((0, 0.25), (0.5, 0.5), (0.85, 0.4))]

    corners = [*side(1), polar(root, degrees, length), *reversed(side(-1))]
    return bevelled(polygon([(round(x), round(y)) for x, y in corners], "k"), ramp)


@cache
def wing(shoulder: Point, spread: Spread, plumage: Plumage) -> Picture:
    """Draws the wing on the right of the picture."""
    wrist = polar(shoulder, spread.arm, plumage.arm_px)
    quills, coverts = [], []
    for index in range(FEATHERS):
        share = index / (FEATHERS - 1)
        root = between(shoulder, wrist, min(1, 0.15 + share * 1.2))
        degrees = spread.inner + (spread.outer - spread.inner) * share
        length = plumage.feather_px * (0.7 + 0.3 * share)
        quill = feather(root, degrees, length, 5,
                        plumage.secondaries if index < SECONDARIES else plumage.primaries)
        if index >= SECONDARIES:
            tip = oval(polar(root, degrees, length), (3.2, 3.2), "k")
            quill = stack(quill, masked(bevelled(quill, plumage.tips), tip))
        quills.append(outlined(quill, edge=plumage.edge))
        coverts.append(feather(root, degrees, length * 0.3, 4.5, plumage.coverts))
    return outlined(*quills, outlined(*coverts, edge=plumage.edge),
                    limb([shoulder, wrist, polar(wrist, spread.outer, 2)], 4, plumage.arm))
