"""The animation of an enemy that climbs out of the ground."""
from ..drawing.canvas import above, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture

EARTH = load_grids("enemies/digging")

# Each entry holds the positions of the thrown clods in one frame of a climb.
CLOD_FLIGHTS = (
    (),
    ((-6, -8), (7, -7)),
    ((-9, -13), (10, -11)),
    ((-10, -8), (10, -5)),
    ((-10, -2),),
)


def climb(stages: list[tuple[Picture, int]]) -> list[Picture]:
    """Returns the frames of a climb. Each stage is a figure and its depth underground in px."""
    mound = outlined(top_at(EARTH["mound"], -4), edge="d")
    frames = []
    for (figure, depth), flight in zip(stages, CLOD_FLIGHTS):
        clods = [outlined(centred(EARTH["clod"], x, y), edge="d") for x, y in flight]
        frames.append(stack(above(moved(figure, 0, depth), -1), mound, *clods))
    return frames
