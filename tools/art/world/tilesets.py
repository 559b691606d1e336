"""Writes the ground and the scenery as Tiled tilesets."""
import math
import xml.etree.ElementTree as ET
from pathlib import Path

from ..pixels import PALETTE, Picture, blit, new
from .prop import Footprint, Prop, Rgb
from .wang import TILE, WANG_SETS, Tile

GROUND_COLUMNS = 24
# Tiled lists a tile's corners clockwise from the top right; ours run in reading order.
CLOCKWISE_CORNERS = (1, 3, 2, 0)

Value = bool | float | str | Rgb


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


def _add_wang_sets(tileset: ET.Element, tiles: list[Tile]) -> None:
    wang_sets = _add(tileset, "wangsets")
    for group, terrains in WANG_SETS.items():
        wang_set = _add(wang_sets, "wangset", name=group, type="corner", tile=-1)
        for name, letter in terrains.values():
            color = _hex(PALETTE[letter][:3])
            _add(wang_set, "wangcolor", name=name, color=color, tile=-1, probability=1)
        numbers = {terrain: number for number, terrain in enumerate(terrains, 1)}
        for tile_id, tile in enumerate(tiles):
            if tile.group == group:
                # Each corner follows an edge, which a corner set leaves at 0.
                pairs = (f"0,{numbers[tile.corners[corner]]}" for corner in CLOCKWISE_CORNERS)
                _add(wang_set, "wangtile", tileid=tile_id, wangid=",".join(pairs))


def write_ground(folder: Path, tiles: list[Tile]) -> None:
    rows = math.ceil(len(tiles) / GROUND_COLUMNS)
    sheet = new(GROUND_COLUMNS * TILE, rows * TILE)
    tileset = _tileset("ground", (TILE, TILE), rows * GROUND_COLUMNS, GROUND_COLUMNS)
    _add(tileset, "image", source="ground.png", width=sheet.width, height=sheet.height)
    for tile_id, tile in enumerate(tiles):
        row, column = divmod(tile_id, GROUND_COLUMNS)
        blit(sheet, tile.picture, column * TILE, row * TILE)
        if tile.surface or tile.probability != 1:
            element = _add(tileset, "tile", id=tile_id, probability=tile.probability)
            _add_properties(element, {"surface": tile.surface} if tile.surface else {})
    _add_wang_sets(tileset, tiles)

    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / "ground.png", optimize=True)
    _save(tileset, folder / "ground.tsx")


def _properties_of(prop: Prop) -> dict[str, Value]:
    """Only those that are set: the game reads an absent one as zero or false."""
    values: dict[str, Value] = {
        "shadow": prop.shadow, "flat": prop.is_flat}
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


def _add_animation(tile: ET.Element, prop: Prop, first_frame: int) -> None:
    """Each frame's tile plays the same loop from itself, so neighbours need not move in step."""
    if not prop.animation:
        return
    start = [frame for frame, _ in prop.animation].index(first_frame)
    animation = _add(tile, "animation")
    for frame, duration_ms in prop.animation[start:] + prop.animation[:start]:
        _add(animation, "frame", tileid=prop.id + frame, duration=duration_ms)


def _with_even_width(picture: Picture) -> Picture:
    """Objects stand on the middle of their bottom edge, which must not split a pixel."""
    padded = new(picture.width + picture.width % 2, picture.height)
    blit(padded, picture, 0, 0)
    return padded


def write_scenery(folder: Path, props: list[Prop]) -> None:
    ids = [prop.id + frame for prop in props for frame in range(len(prop.frames))]
    repeated = sorted({tile_id for tile_id in ids if ids.count(tile_id) > 1})
    if repeated:
        raise ValueError(f"scenery ids {repeated} are used twice; each frame needs its own")

    sizes = [_with_even_width(prop.frames[0]).size for prop in props]
    largest = (max(width for width, _ in sizes), max(height for _, height in sizes))
    tileset = _tileset("scenery", largest, len(ids), columns=0)
    tileset.set("objectalignment", "bottom")
    _add(tileset, "grid", orientation="orthogonal", width=1, height=1)

    (folder / "scenery").mkdir(parents=True, exist_ok=True)
    for prop in sorted(props, key=lambda prop: prop.id):
        for frame, picture in enumerate(map(_with_even_width, prop.frames)):
            source = f"scenery/{prop.name}_{frame}.png" if frame else f"scenery/{prop.name}.png"
            picture.save(folder / source, optimize=True)
            tile = _add(tileset, "tile", id=prop.id + frame)
            _add_properties(tile, _properties_of(prop))
            _add(tile, "image", width=picture.width, height=picture.height, source=source)
            _add_footprints(tile, prop.footprints, picture)
            _add_animation(tile, prop, frame)
    _save(tileset, folder / "scenery.tsx")
