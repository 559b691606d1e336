"""Loads the small pictures that are typed as grids of letters in the files under grids/.

A line "@a b c" names the grids that follow it side by side. Each letter is a palette colour, "." is
transparent, and "#" starts a comment line.
"""
from functools import cache

from .pixels import ART_DIR, CLEAR, PALETTE, Picture, from_pixels


def _picture(rows: list[str]) -> Picture:
    pixels = (PALETTE.get(letter, CLEAR) for row in rows for letter in row)
    return from_pixels((len(rows[0]), len(rows)), pixels)


@cache
def load_grids(file_name: str) -> dict[str, Picture]:
    """Returns the grids of grids/<file_name>.txt, by name."""
    path = ART_DIR / "grids" / f"{file_name}.txt"
    grids: dict[str, list[str]] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        where = f"{path}:{number}"
        if line.startswith("@"):
            names = line[1:].split()
            for name in names:
                if name in grids:
                    raise ValueError(f"{where}: {name} is defined twice")
                grids[name] = []
        elif line.strip() and not line.startswith("#"):
            if len(line.split()) != len(names):
                raise ValueError(f"{where}: expected {len(names)} grids side by side")
            for name, row in zip(names, line.split()):
                if set(row) - set(PALETTE) - {"."}:
                    raise ValueError(f"{where}: {name} has a letter that is not in the palette")
                if grids[name] and len(row) != len(grids[name][0]):
                    raise ValueError(f"{where}: the rows of {name} differ in width")
                grids[name].append(row)
    return {name: _picture(rows) for name, rows in grids.items()}
