"""Helpers for loot, containers and props: standing on the anchor, glinting, and debris."""
from ..output.sprite_sheet import Sprite
from .canvas import centred, looping, outlined, top_at
from .pixels import Picture, cells, get, put

FRAMES_BETWEEN_GLINTS = 14
GLINT_FRAME_MS = 90
GLINT_LETTERS = {"o": "y", "O": "Y", "y": "w", "Y": "w", "t": "B", "c": "C"}


def standing(picture: Picture, front: int = 0) -> Picture:
    """Outlines a picture and puts the outline's bottom edge `front` px below the anchor."""
    return outlined(top_at(picture, front - picture.height - 1))


def _lit_band(picture: Picture, column: int) -> Picture:
    lit = picture.copy()
    for x, y in cells(*picture.size):
        letter = get(picture, x, y)
        if abs(x + y - column) <= 1 and letter in GLINT_LETTERS:
            put(lit, x, y, GLINT_LETTERS[letter])
    return lit


def glinting(picture: Picture, columns: tuple[int, ...]) -> list[Picture]:
    """Returns frames that pause and then sweep a bright diagonal band across the picture.

    The band meets the top row at each of `columns` in turn.
    """
    return [picture] * FRAMES_BETWEEN_GLINTS + [_lit_band(picture, x) for x in columns]


def debris(kind: str, grids: dict[str, Picture]) -> Sprite:
    """Returns a sprite with one frame for each grid named <kind>.part<n>."""
    pieces = [piece for name, piece in grids.items() if name.startswith(f"{kind}.part")]
    return looping(f"{kind}.parts", [outlined(centred(piece)) for piece in pieces])
