from ..output.sprite_sheet import Sprite


def sprites() -> list[Sprite]:
    return []
