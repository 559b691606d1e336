"""What the enemies share: their parts, the warning outline and the climb from a grave."""
from ..drawing.canvas import above, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture

EARTH = load_grids("enemies/digging")

# For each frame of a climb, where the thrown clods are.
CLOD_FLIGHTS = (
    (),
    ((-6, -8), (7, -7)),
    ((-9, -13), (10, -11)),
    ((-10, -8), (10, -5)),
    ((-10, -2),),
)


def climb(stages: list[tuple[Picture, int]]) -> list[Picture]:
    """Each stage is a figure and how many px of it are still underground."""
    mound = outlined(top_at(EARTH["mound"], -4), edge="d")
    frames = []
    for (figure, depth), flight in zip(stages, CLOD_FLIGHTS):
        clods = [outlined(centred(EARTH["clod"], x, y), edge="d") for x, y in flight]
        frames.append(stack(above(moved(figure, 0, depth), -1), mound, *clods))
    return frames
