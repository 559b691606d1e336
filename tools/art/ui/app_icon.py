"""The application's icon, at each size that desktops ask for."""
from pathlib import Path

from PIL import Image

from ..drawing.grids import load_grids
from ..drawing.pixels import outline

GRIDS = load_grids("ui/app_icon")

SIZES = (32, 64, 128, 256)  # whole multiples of the outlined grid, so that pixels stay square


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    face = outline(GRIDS["face"])
    for size in SIZES:
        enlarged = face.resize((size, size), Image.NEAREST)
        enlarged.save(folder / f"gravegoods-{size}.png", optimize=True)
