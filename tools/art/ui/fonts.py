"""The two capitals-only fonts. Accented letters are composed from a base letter and an accent."""
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, new

ROWS_ABOVE = 3
ROWS_BELOW = 2
ATLAS_WIDTH = 256

PRINTABLE_ASCII = range(0x20, 0x7F)
LATIN_1_AND_EXTENDED_A = range(0xA0, 0x180)
CYRILLIC = (*range(0x400, 0x460), 0x490, 0x491)
CHARACTERS = [*map(chr, (*PRINTABLE_ASCII, *LATIN_1_AND_EXTENDED_A, *CYRILLIC)), *"–—‘’‚“”„…€←↑→↓�"]

# These characters are drawn as others, in addition to the mappings of str.upper().
SPELLINGS = {"\N{NO-BREAK SPACE}": " ", "\N{SOFT HYPHEN}": "-", "Đ": "Ð", "Ĳ": "IJ", "ĸ": "K",
             "\N{MODIFIER LETTER APOSTROPHE}": "’"}
# These Cyrillic capitals use the Latin glyphs of the same shape.
LOOKALIKES = str.maketrans("АВЕКМНОРСТХЅІЈ", "ABEKMHOPCTXSIJ")
ACCENTS_BELOW = ("cedilla", "ogonek")


@dataclass(frozen=True)
class Font:
    name: str
    cap_height: int
    space: int

    @property
    def height(self) -> int:
        return ROWS_ABOVE + self.cap_height + ROWS_BELOW


SMALL = Font("small", cap_height=5, space=2)
BOLD = Font("bold", cap_height=7, space=3)


def _grids(font: Font) -> dict[str, Picture]:
    return load_grids(f"ui/font_{font.name}")


def _spelling(character: str) -> str:
    """Returns the capitals that stand for a character."""
    if character in _grids(SMALL):
        return character
    return "".join(SPELLINGS.get(capital, capital) for capital in character.upper())


def _plain(font: Font, character: str) -> Picture:
    if character == " ":
        return new(font.space, font.height)
    source = font if character in _grids(font) else SMALL
    grid = _grids(source)[character]
    cell = new(grid.width, font.height)
    blit(cell, grid, 0, ROWS_ABOVE + (font.cap_height - source.cap_height) // 2)
    return cell


def _accented(font: Font, base: Picture, mark: str) -> Picture:
    name = unicodedata.name(mark).removeprefix("COMBINING ").lower().replace(" ", "_")
    accent = _grids(font)[name]
    cell = new(max(base.width, accent.width), font.height)
    blit(cell, base, (cell.width - base.width) // 2, 0)
    spare = cell.width - accent.width
    left = spare if name == "ogonek" else (spare + (name == "acute_accent")) // 2
    blit(cell, accent, left, font.height - ROWS_BELOW if name in ACCENTS_BELOW else 0)
    return cell


def _glyph(font: Font, spelling: str) -> Picture:
    letters: list[Picture] = []
    for character in unicodedata.normalize("NFD", spelling).translate(LOOKALIKES):
        if unicodedata.combining(character):
            letters[-1] = _accented(font, letters[-1], character)
        else:
            letters.append(_plain(font, character))
    cell = new(sum(letter.width + 1 for letter in letters) - 1, font.height)
    x = 0
    for letter in letters:
        blit(cell, letter, x, 0)
        x += letter.width + 1
    return cell


def _write_font(folder: Path, font: Font) -> None:
    glyphs = {spelling: _glyph(font, spelling) for spelling in map(_spelling, CHARACTERS)}
    places = {}
    x = y = 0
    for spelling, glyph in glyphs.items():
        if x + glyph.width > ATLAS_WIDTH:
            x, y = 0, y + font.height + 1
        places[spelling] = (x, y)
        x += glyph.width + 1

    atlas = new(ATLAS_WIDTH, y + font.height)
    for spelling, glyph in glyphs.items():
        blit(atlas, glyph, *places[spelling])
    atlas.save(folder / f"{font.name}.png", optimize=True)

    lines = ["<!-- Written by tools/make-art. -->",
             f'<font image="{font.name}.png" height="{font.height}" cap_top="{ROWS_ABOVE}" '
             f'cap_height="{font.cap_height}">']
    for character in CHARACTERS:
        spelling = _spelling(character)
        x, y = places[spelling]
        lines.append(f'  <glyph code="{ord(character)}" x="{x}" y="{y}" '
                     f'width="{glyphs[spelling].width}"/>')
    lines.append("</font>")
    (folder / f"{font.name}.xml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_fonts(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for font in (SMALL, BOLD):
        _write_font(folder, font)
