"""Compares freshly generated art with the files in a checkout."""
from pathlib import Path

from PIL import Image

GENERATED_SUFFIXES = (".png", ".tsx", ".xml")


def _decoded(path: Path) -> tuple[tuple[int, int], bytes]:
    with Image.open(path) as picture:
        return picture.size, picture.convert("RGBA").tobytes()


def _difference(generated: Path, committed: Path) -> str | None:
    """Describes how a committed file differs from the generated one, or returns None."""
    if not committed.is_file():
        return "is missing"
    if not generated.is_file():
        return "is not made by any generator"
    if generated.suffix != ".png":
        is_same = generated.read_bytes() == committed.read_bytes()
        return None if is_same else "differs from the generated text"
    # Pictures are compared as pixels, because versions of zlib compress them differently.
    expected = _decoded(generated)
    try:
        return None if _decoded(committed) == expected else "differs from the generated pixels"
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises all three for a bad PNG.
        return f"cannot be decoded: {error}"


def differences(generated_root: Path, committed_root: Path) -> list[str]:
    """Returns a message for each file that is changed, missing or left over.

    A file is left over if it is in a folder that the generators write to, but they do not make it.
    """
    generated = {path.relative_to(generated_root)
                 for path in generated_root.rglob("*") if path.is_file()}
    committed = {path.relative_to(committed_root)
                 for folder in {path.parent for path in generated}
                 for path in (committed_root / folder).glob("*")
                 if path.suffix in GENERATED_SUFFIXES}
    return [f"{path.as_posix()} {difference}" for path in sorted(generated | committed)
            if (difference := _difference(generated_root / path, committed_root / path))]
