"""Writes Tiled tilesets: a sheet of tiles on the grid, or a collection of props."""
import math
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..drawing.pixels import Picture, Rgba, blit, new
from .prop import Footprint, Prop, Rgb

TILE = 16
COLUMNS = 24
FRAME_MS = 280
# Tiled lists a tile's corners clockwise from the top right, while this code uses reading order.
CLOCKWISE_CORNERS = (1, 3, 2, 0)

Value = bool | float | str | Rgb
Box = tuple[int, int, int, int]  # x, y, width, height


@dataclass(frozen=True)
class WangSet:
    """A set of terrain brushes in Tiled. Its terrains are numbered from 1."""

    name: str
    terrains: tuple[tuple[str, Rgba], ...]  # the name and the colour that Tiled shows
    kind: str = "corner"


@dataclass(frozen=True)
class SheetTile:
    """A tile on a sheet. Any further frames use the ids that follow its own."""

    frames: list[Picture]
    properties: dict[str, Value] = field(default_factory=dict)
    boxes: Sequence[Box] = ()  # its collision shapes
    probability: float | None = None  # None selects Tiled's default of 1
    wang_set: str = ""
    wang_id: tuple[int, ...] = ()  # the terrains' numbers, clockwise from the top edge


def corner_wang_id(numbers: Sequence[int]) -> tuple[int, ...]:
    """Builds a Wang id from the corners' terrains.

    The edge before each corner is 0 in a corner set.
    """
    return tuple(number for corner in CLOCKWISE_CORNERS for number in (0, numbers[corner]))


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _hex(color: tuple[int, ...]) -> str:
    return "#" + bytes(color).hex()


def _add_properties(tile: ET.Element, values: dict[str, Value]) -> None:
    if not values:
        return
    properties = _add(tile, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, str):
            _add(properties, "property", name=name, value=value)
        elif isinstance(value, bool):
            _add(properties, "property", name=name, type="bool", value=str(value).lower())
        elif isinstance(value, tuple):
            _add(properties, "property", name=name, type="color", value=_hex((255, *value)))
        else:
            _add(properties, "property", name=name, type="float", value=value)


def _tileset(name: str, tile_size: tuple[int, int], count: int, columns: int) -> ET.Element:
    return ET.Element("tileset", version="1.8", name=name, tilewidth=str(tile_size[0]),
                      tileheight=str(tile_size[1]), tilecount=str(count), columns=str(columns))


def _save(tileset: ET.Element, path: Path) -> None:
    ET.indent(tileset, " ")
    path.write_bytes(ET.tostring(tileset, "UTF-8", xml_declaration=True) + b"\n")


def _add_animation(tile: ET.Element, frames: Iterable[tuple[int, int]]) -> None:
    """Each frame is a tile's id and a time in ms."""
    animation = _add(tile, "animation")
    for tile_id, duration_ms in frames:
        _add(animation, "frame", tileid=tile_id, duration=duration_ms)


def _add_sheet_tile(tileset: ET.Element, tile_id: int, tile: SheetTile) -> None:
    is_animated = len(tile.frames) > 1
    if not (tile.properties or tile.boxes or is_animated or tile.probability is not None):
        return
    element = _add(tileset, "tile", id=tile_id)
    if tile.probability is not None:
        element.set("probability", str(tile.probability))
    _add_properties(element, tile.properties)
    if tile.boxes:
        shapes = _add(element, "objectgroup", draworder="index")
        for number, (x, y, width, height) in enumerate(tile.boxes, 1):
            _add(shapes, "object", id=number, x=x, y=y, width=width, height=height)
    if is_animated:
        _add_animation(element, ((tile_id + frame, FRAME_MS) for frame in range(len(tile.frames))))


def _add_wang_set(parent: ET.Element, wang_set: WangSet, tiles: dict[int, SheetTile]) -> None:
    element = _add(parent, "wangset", name=wang_set.name, type=wang_set.kind, tile=-1)
    for name, color in wang_set.terrains:
        _add(element, "wangcolor", name=name, color=_hex(color[:3]), tile=-1, probability=1)
    for tile_id, tile in tiles.items():
        if tile.wang_set == wang_set.name:
            _add(element, "wangtile", tileid=tile_id, wangid=",".join(map(str, tile.wang_id)))


def write_tiles(folder: Path, name: str, tiles: list[SheetTile], wang_sets: list[WangSet],
                columns: int = COLUMNS) -> None:
    """Writes name.png and name.tsx. Maps store a tile's index, so add new tiles only at the end."""
    pictures: list[Picture] = []
    tiles_by_id = {}
    for tile in tiles:
        tiles_by_id[len(pictures)] = tile
        pictures += tile.frames

    rows = math.ceil(len(pictures) / columns)
    sheet = new(columns * TILE, rows * TILE)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        blit(sheet, picture, column * TILE, row * TILE)

    tileset = _tileset(name, (TILE, TILE), rows * columns, columns)
    _add(tileset, "image", source=f"{name}.png", width=sheet.width, height=sheet.height)
    for tile_id, tile in tiles_by_id.items():
        _add_sheet_tile(tileset, tile_id, tile)
    if wang_sets:
        parent = _add(tileset, "wangsets")
        for wang_set in wang_sets:
            _add_wang_set(parent, wang_set, tiles_by_id)

    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / f"{name}.png", optimize=True)
    _save(tileset, folder / f"{name}.tsx")


def _properties_of(prop: Prop) -> dict[str, Value]:
    """Returns only the properties that are set. The game reads a missing one as zero or false."""
    values: dict[str, Value] = {"shadow": prop.shadow, "flat": prop.is_flat}
    if prop.light:
        values["light_radius"] = prop.light.radius
        values["light_color"] = prop.light.color
        values["light_power"] = prop.light.power
        values["light_height"] = prop.light.height
        values["flicker"] = prop.light.flicker
    return {name: value for name, value in values.items() if value}


def _add_footprints(tile: ET.Element, footprints: tuple[Footprint, ...], picture: Picture) -> None:
    if not footprints:
        return
    shapes = _add(tile, "objectgroup", draworder="index")
    for number, footprint in enumerate(footprints, 1):
        left = (picture.width - footprint.width) // 2
        top = picture.height - footprint.setback - footprint.depth
        shape = _add(shapes, "object", id=number, x=left, y=top,
                     width=footprint.width, height=footprint.depth)
        if footprint.is_round:
            _add(shape, "ellipse")


def _add_loop(tile: ET.Element, prop: Prop, first_frame: int) -> None:
    """Gives each frame's tile the same loop, starting at that frame, so that neighbouring props can
    be out of phase.
    """
    if not prop.animation:
        return
    start = [frame for frame, _ in prop.animation].index(first_frame)
    loop = prop.animation[start:] + prop.animation[:start]
    _add_animation(tile, ((prop.id + frame, duration_ms) for frame, duration_ms in loop))


def _with_even_width(picture: Picture) -> Picture:
    """Pads a picture to an even width, so that the anchor at the middle of its bottom edge does not
    split a pixel.
    """
    padded = new(picture.width + picture.width % 2, picture.height)
    blit(padded, picture, 0, 0)
    return padded


def write_scenery(folder: Path, name: str, props: list[Prop]) -> None:
    ids = [prop.id + frame for prop in props for frame in range(len(prop.frames))]
    repeated = sorted({tile_id for tile_id in ids if ids.count(tile_id) > 1})
    if repeated:
        raise ValueError(f"{name} ids {repeated} are used twice; each frame needs its own")

    sizes = [_with_even_width(prop.frames[0]).size for prop in props]
    largest = (max(width for width, _ in sizes), max(height for _, height in sizes))
    tileset = _tileset(name, largest, len(ids), columns=0)
    tileset.set("objectalignment", "bottom")
    _add(tileset, "grid", orientation="orthogonal", width=1, height=1)

    (folder / name).mkdir(parents=True, exist_ok=True)
    for prop in sorted(props, key=lambda prop: prop.id):
        for frame, picture in enumerate(map(_with_even_width, prop.frames)):
            source = f"{name}/{prop.name}_{frame}.png" if frame else f"{name}/{prop.name}.png"
            picture.save(folder / source, optimize=True)
            tile = _add(tileset, "tile", id=prop.id + frame)
            _add_properties(tile, _properties_of(prop))
            _add(tile, "image", width=picture.width, height=picture.height, source=source)
            _add_footprints(tile, prop.footprints, picture)
            _add_loop(tile, prop, frame)
    _save(tileset, folder / f"{name}.tsx")
