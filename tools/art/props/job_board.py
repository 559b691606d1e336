"""The notice board that offers a job. The game draws the job's icon on its paper."""
from ..drawing.canvas import looping, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/job_board")

PAPER_TOP = -28
# The paper's corner lifts in the draught now and then.
FLUTTER = (0, 0, 0, 0, 0, 1, 0, 1)


def sprites() -> list[Sprite]:
    board = standing(GRIDS["board"])
    frames = [stack(board, top_at(GRIDS[f"paper{frame}"], PAPER_TOP, 1)) for frame in FLUTTER]
    return [looping("stall.job", frames, 180), still("stall.job.empty", board)]
