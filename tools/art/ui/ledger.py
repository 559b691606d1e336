"""The paper, leather and wax of the ledger, the bill and the fence's remarks."""
from ..drawing.canvas import at, centred, still
from ..drawing.grids import load_grids
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/ledger")

# A tail overlaps the edge of its speech bubble, so that no line divides them.
TAIL_CORNERS = {"speech_tail.left": (-5, 0), "speech_tail.down": (0, -2)}


def sprites() -> list[Sprite]:
    return [still(name, at(grid, *TAIL_CORNERS[name]) if name in TAIL_CORNERS else centred(grid))
            for name, grid in GRIDS.items()]
