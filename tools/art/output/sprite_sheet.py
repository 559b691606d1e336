"""Packs sprites into a PNG and the XML that describes it (docs/modding/sprites.md)."""
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import quoteattr

from PIL import Image

from ..drawing.pixels import Picture, blit, new

SHEET_WIDTH = 512
PALETTE_SIZE = 256


@dataclass(frozen=True)
class Sprite:
    """An animation whose frames have one size.

    The anchor is the pixel corner that the game draws at the entity's position.
    """

    id: str
    frames: list[Picture]
    anchor: tuple[int, int]
    frame_ms: int = 100
    loops: bool = True


def trimmed(sprite: Sprite) -> Sprite:
    """Returns the sprite without the margin that is transparent in every frame."""
    union = new(*sprite.frames[0].size)
    for frame in sprite.frames:
        if frame.size != union.size:
            raise ValueError(f"the frames of {sprite.id} differ in size")
        blit(union, frame, 0, 0)
    box = union.getchannel("A").getbbox()
    if box is None:
        raise ValueError(f"{sprite.id} is blank")
    frames = [frame.crop(box) for frame in sprite.frames]
    anchor = (sprite.anchor[0] - box[0], sprite.anchor[1] - box[1])
    return Sprite(sprite.id, frames, anchor, sprite.frame_ms, sprite.loops)


def _element(sprite: Sprite, x: int, y: int) -> str:
    width, height = sprite.frames[0].size
    text = (f'  <sprite id={quoteattr(sprite.id)} x="{x}" y="{y}" width="{width}" '
            f'height="{height}" anchor_x="{sprite.anchor[0]}" anchor_y="{sprite.anchor[1]}"')
    if len(sprite.frames) > 1:
        text += f' frames="{len(sprite.frames)}" frame_ms="{sprite.frame_ms}"'
    if not sprite.loops:
        text += ' loops="false"'
    return text + "/>"


def with_palette(sheet: Picture) -> Picture:
    """Converts a sheet to indexed colour if it fits, which quarters what the game loads and keeps.
    """
    palette = sorted(set(sheet.getdata()))
    if len(palette) > PALETTE_SIZE:
        return sheet
    places = {color: place for place, color in enumerate(palette)}
    indexed = Image.frombytes("P", sheet.size, bytes(places[color] for color in sheet.getdata()))
    indexed.putpalette(bytes(part for color in palette for part in color), "RGBA")
    return indexed


def write_sheet(folder: Path, name: str, sprites: list[Sprite]) -> None:
    """Lays each sprite out as a strip of frames, in shelves, and writes name.png and name.xml."""
    sprites = [trimmed(sprite) for sprite in sprites]
    strip_widths = [sprite.frames[0].width * len(sprite.frames) for sprite in sprites]
    sheet_width = max(SHEET_WIDTH, *strip_widths)

    places = []
    x = y = shelf_height = 0
    for sprite, strip_width in zip(sprites, strip_widths):
        if x + strip_width > sheet_width:
            x, y, shelf_height = 0, y + shelf_height, 0
        places.append((x, y))
        x += strip_width
        shelf_height = max(shelf_height, sprite.frames[0].height)

    sheet = new(sheet_width, y + shelf_height)
    lines = ["<!-- Written by tools/make-art. -->", f'<sprites image="{name}.png">']
    for sprite, (left, top) in zip(sprites, places):
        for index, frame in enumerate(sprite.frames):
            blit(sheet, frame, left + index * frame.width, top)
        lines.append(_element(sprite, left, top))
    lines.append("</sprites>")

    folder.mkdir(parents=True, exist_ok=True)
    with_palette(sheet).save(folder / f"{name}.png", optimize=True)
    (folder / f"{name}.xml").write_text("\n".join(lines) + "\n", encoding="utf-8")
