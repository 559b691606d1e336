"""A square canvas with the anchor at its centre, so that parts are placed relative to the anchor.

All canvases have the same size, so they can be stacked, flipped and rotated without tracking
offsets. The sheet writer trims the empty margin.
"""
from collections.abc import Callable

from ..output.sprite_sheet import Sprite
from .pixels import Picture, blit, cells, new, outline, put

SIZE = 80
CENTRE = SIZE // 2
FACINGS = ("side", "down", "up")


def blank() -> Picture:
    return new(SIZE, SIZE)


def at(part: Picture, left: float, top: float) -> Picture:
    """Returns a canvas with the part's top left corner at an offset from the anchor."""
    canvas = blank()
    blit(canvas, part, CENTRE + left, CENTRE + top)
    return canvas


def top_at(part: Picture, top: int, shift: int = 0) -> Picture:
    """Returns a canvas with the middle of the part's top edge at (shift, top) from the anchor."""
    return at(part, shift - (part.width + 1) // 2, top)


def centred(part: Picture, x: float = 0, y: float = 0) -> Picture:
    return at(part, x - part.width // 2, y - part.height // 2)


def moved(canvas: Picture, right: int, down: int) -> Picture:
    return at(canvas, right - CENTRE, down - CENTRE)


def stack(*layers: Picture) -> Picture:
    """Merges canvases. Later layers cover earlier ones."""
    canvas = blank()
    for layer in layers:
        canvas.alpha_composite(layer)
    return canvas


def outlined(*layers: Picture, edge: str = "k") -> Picture:
    """Stacks the layers and draws one outline round them all."""
    return outline(stack(*layers), edge).crop((1, 1, SIZE + 1, SIZE + 1))


def above(canvas: Picture, line: int) -> Picture:
    """Returns the part of a canvas that is above y = `line`, measured down from the anchor."""
    return at(canvas.crop((0, 0, SIZE, CENTRE + line)), -CENTRE, -CENTRE)


def painted(letter_at: Callable[[float, float], str | None]) -> Picture:
    """Colours each pixel by a function of its centre's offset from the anchor."""
    canvas = blank()
    for x, y in cells(SIZE, SIZE):
        letter = letter_at(x + 0.5 - CENTRE, y + 0.5 - CENTRE)
        if letter:
            put(canvas, x, y, letter)
    return canvas


def looping(sprite_id: str, frames: list[Picture], frame_ms: int = 100) -> Sprite:
    return Sprite(sprite_id, frames, (CENTRE, CENTRE), frame_ms)


def once(sprite_id: str, frames: list[Picture], frame_ms: int) -> Sprite:
    return Sprite(sprite_id, frames, (CENTRE, CENTRE), frame_ms, loops=False)


def still(sprite_id: str, frame: Picture) -> Sprite:
    return looping(sprite_id, [frame])


def numbered(grids: dict[str, Picture], name: str, count: int) -> list[Picture]:
    """Returns the grids <name>0, <name>1 and so on, each centred on a canvas."""
    return [centred(grids[f"{name}{index}"]) for index in range(count)]
