"""A square canvas with the anchor at its centre, so that parts are placed relative to the anchor.

Staged pictures stack, flip and turn without any bookkeeping; the sheet writer trims the margin.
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
    """Stages a part with its top left corner at an offset from the anchor."""
    canvas = blank()
    blit(canvas, part, CENTRE + left, CENTRE + top)
    return canvas


def top_at(part: Picture, top: int, shift: int = 0) -> Picture:
    """Stages a part on the anchor's vertical line, or `shift` px to the right of it."""
    return at(part, shift - (part.width + 1) // 2, top)


def centred(part: Picture, x: float = 0, y: float = 0) -> Picture:
    return at(part, x - part.width // 2, y - part.height // 2)


def moved(canvas: Picture, right: int, down: int) -> Picture:
    return at(canvas, right - CENTRE, down - CENTRE)


def stack(*layers: Picture) -> Picture:
    """Later layers cover earlier ones."""
    canvas = blank()
    for layer in layers:
        canvas.alpha_composite(layer)
    return canvas


def outlined(*layers: Picture, edge: str = "k") -> Picture:
    """Stacks the layers and draws one outline round them all."""
    return outline(stack(*layers), edge).crop((1, 1, SIZE + 1, SIZE + 1))


def above(canvas: Picture, line: int) -> Picture:
    """Only what is higher than a line, which is measured down from the anchor."""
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
