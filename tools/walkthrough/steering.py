"""Picks one of a keyboard's eight directions, or none: toward a goal, and away from harm."""
from collections.abc import Iterator
from dataclasses import dataclass

from .scene import Point, Scene

STICKS = [Point(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]
STRIDE = 14  # about how far she runs between two decisions
# Keeping to one direction is worth this many pixels, which stops dithering and shortens the script.
STEADINESS = 2.5


@dataclass(frozen=True)
class Dread:
    """How far to keep from something, and how many pixels of detour each pixel nearer is worth."""

    reach: float
    weight: float


FOE = Dread(44, 1.6)
ATTACKER = Dread(56, 2.5)
BOLT = Dread(36, 2.5)
PIT = Dread(36, 8)
TRAP = Dread(36, 5)
BARREL = Dread(18, 2)
BUMP = Dread(14, 3)


def _worries(scene: Scene, bumps: list[Point]) -> Iterator[tuple[Point, Dread]]:
    for foe in scene.foes:
        yield foe.position, ATTACKER if foe.state in ("warning", "attacking") else FOE
    for hazard in scene.hazards:
        if hazard.kind == "pit":
            yield hazard.position, PIT
        elif hazard.state != "resting":
            yield hazard.position, TRAP
    yield from ((shot.position, BOLT) for shot in scene.projectiles if shot.kind == "hex_bolt")
    yield from ((barrel.position, BARREL) for barrel in scene.barrels)
    yield from ((bump, BUMP) for bump in bumps)


def _stride_from(position: Point, stick: Point) -> Point:
    return position + stick / abs(stick) * STRIDE if stick else position


class Steering:
    """The state shows no walls, so she learns of them by bumping into them."""

    REMEMBERED_BUMPS = 12

    def __init__(self) -> None:
        self._stick = Point()
        self._last_position = Point()
        self._bumps: list[Point] = []

    def toward(self, goal: Point, scene: Scene) -> Point:
        if self._stick and abs(scene.position - self._last_position) < STRIDE / 3:
            self._bumps.append(_stride_from(scene.position, self._stick))
            del self._bumps[:-self.REMEMBERED_BUMPS]
        worries = list(_worries(scene, self._bumps))

        def cost(stick: Point) -> float:
            place = _stride_from(scene.position, stick)
            harm = sum(dread.weight * max(0, dread.reach - abs(place - source))
                       for source, dread in worries)
            return abs(goal - place) + harm + (0 if stick == self._stick else STEADINESS)

        self._stick = min(STICKS, key=cost)
        self._last_position = scene.position
        return self._stick
