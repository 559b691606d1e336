"""The parts of the game's state that the player looks at."""
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

# Points are complex numbers, x + yj, which gives sums and distances for free.
Point = complex


@dataclass(frozen=True)
class Thing:
    position: Point
    kind: str
    state: str


@dataclass(frozen=True)
class Scene:
    tick: int
    outcome: str
    is_gate_open: bool
    kills: int
    position: Point
    hp: int
    coins: int
    can_shoot: bool
    can_drink: bool
    foes: list[Thing]  # only those that are awake
    loot: list[Thing]
    chests: list[Thing]
    hazards: list[Thing]
    barrels: list[Thing]
    projectiles: list[Thing]


def _things(entries: list[dict[str, Any]], kind: str = "kind", state: str = "state") -> list[Thing]:
    return [Thing(Point(entry["x"], entry["y"]), entry.get(kind, ""), entry.get(state, ""))
            for entry in entries]


def read_scene(line: str) -> Scene:
    state = json.loads(line)
    player = state["players"][0]
    weapon = player["weapon"]
    return Scene(
        tick=state["tick"],
        outcome=state["outcome"],
        is_gate_open=state["gate_open"],
        kills=state["kills"],
        position=Point(player["x"], player["y"]),
        hp=player["hp"],
        coins=player["coins"],
        can_shoot=weapon is not None and weapon["rounds"] > 0 and not player["reloading"],
        can_drink=any(slot and slot["item"] == "potion" for slot in player["bag"]),
        foes=[foe for foe in _things(state["enemies"]) if foe.state != "asleep"],
        loot=_things(state["loot"], kind="item", state="motion"),
        chests=_things(state["chests"], kind="class"),
        hazards=_things(state["hazards"]),
        barrels=_things(state["barrels"]),
        projectiles=_things(state["projectiles"]),
    )


def near(things: Iterable[Thing], point: Point, reach: float) -> list[Thing]:
    """Those within reach, the nearest first."""
    found = [thing for thing in things if abs(thing.position - point) <= reach]
    return sorted(found, key=lambda thing: abs(thing.position - point))
