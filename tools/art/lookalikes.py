"""Finds scenery that is coloured like loot, which a player would try to pick up."""
import colorsys
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from .drawing.pixels import Picture, cells
from .output.tileset import TILE

# About a third of a coin. Less than this is a speck, such as a beak or a petal.
MAX_PIXELS = 12
TOO_LARGE_TO_TAKE = ("organ", "great_pumpkin")


def _is_gold(hue_degrees: float, saturation: float, value: float) -> bool:
    return 25 <= hue_degrees <= 60 and saturation > 0.6 and value > 0.85


def _is_bone(hue_degrees: float, saturation: float, value: float) -> bool:
    return 15 <= hue_degrees <= 60 and 0.1 < saturation < 0.3 and value > 0.6


def _has_much(picture: Picture, matches: Callable[[float, float, float], bool]) -> bool:
    count = 0
    for red, green, blue, alpha in picture.getdata():
        hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
        count += alpha == 255 and matches(hue * 360, saturation, value)
    return count > MAX_PIXELS


def _load(path: Path) -> Picture:
    with Image.open(path) as picture:
        return picture.convert("RGBA")


def _in_floor(path: Path) -> Iterator[str]:
    sheet = _load(path)
    for index, (column, row) in enumerate(cells(sheet.width // TILE, sheet.height // TILE)):
        tile = sheet.crop((column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
        if _has_much(tile, _is_gold) or _has_much(tile, _is_bone):
            yield f"tile {index} of {path.name} has gold or bone as bright as loot"


def _in_props(tileset: Path) -> Iterator[str]:
    for tile in ET.parse(tileset).iterfind("tile"):
        is_flame = tile.find("properties/property[@name='flicker']") is not None
        for image in tile.iterfind("image"):
            path = tileset.parent / image.attrib["source"]
            if is_flame or path.stem in TOO_LARGE_TO_TAKE:
                continue
            if _has_much(_load(path), _is_gold):
                yield f"{image.attrib['source']} has gold as bright as loot"


def loot_lookalikes(folder: Path) -> list[str]:
    """Returns a message for each offending floor tile and prop. Loot never lies on a wall."""
    floors = [path for path in sorted(folder.glob("*.png")) if not path.stem.endswith("_walls")]
    return [*(message for path in floors for message in _in_floor(path)),
            *(message for path in sorted(folder.glob("*.tsx")) for message in _in_props(path))]
