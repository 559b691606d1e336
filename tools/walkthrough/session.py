"""Talks to `gravegoods run --script -`, and keeps the inputs as the shortest script it can."""
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from .scene import Point, Scene, read_scene

TICKS_PER_SECOND = 60


class Session:
    def __init__(self, commands: IO[str], answers: IO[str]) -> None:
        self._commands = commands
        self._answers = answers
        self._stick = Point()
        self._held: set[str] = set()
        self.script: list[str] = []
        self.scene = self._read_state()
        self._least_hp = self.scene.hp
        self._hp_lost = 0
        self._most_foes = 0

    def _read_state(self) -> Scene:
        print("state", file=self._commands, flush=True)
        answer = self._answers.readline()
        if not answer:
            raise ChildProcessError("the game stopped answering")
        return read_scene(answer)

    def _send(self, line: str) -> None:
        print(line, file=self._commands)
        self.script.append(line)

    def move(self, stick: Point) -> None:
        if stick != self._stick:
            self._stick = stick
            self._send(f"move {round(stick.real)} {round(stick.imag)}")

    def aim(self, point: Point) -> None:
        self._send(f"aim {round(point.real)} {round(point.imag)}")

    def press(self, button: str) -> None:
        self._send(f"press {button}")

    def holds(self, button: str) -> bool:
        return button in self._held

    def hold(self, button: str) -> None:
        if not self.holds(button):
            self._held.add(button)
            self._send(f"hold {button}")

    def release(self, button: str) -> None:
        if self.holds(button):
            self._held.remove(button)
            self._send(f"release {button}")

    def step(self, ticks: int) -> None:
        print(f"step {ticks}", file=self._commands)
        if self.script and self.script[-1].startswith("step "):
            ticks += int(self.script.pop().split()[1])
        self.script.append(f"step {ticks}")

        before, self.scene = self.scene, self._read_state()
        self._hp_lost += max(0, before.hp - self.scene.hp)
        self._least_hp = min(self._least_hp, self.scene.hp)
        self._most_foes = max(self._most_foes, len(self.scene.foes))

    def summary(self) -> str:
        scene = self.scene
        opened = sum(chest.state == "open" for chest in scene.chests)
        outcome = "gave up" if scene.outcome == "playing" else scene.outcome
        return (f"{outcome:7} {scene.tick // TICKS_PER_SECOND:3} s, {opened} chests, "
                f"{scene.coins:3} coins, {scene.kills:3} kills, "
                f"{self._most_foes:2} foes at most, {self._hp_lost:3} hp lost, "
                f"{self._least_hp:3} hp at least")


@contextmanager
def open_session(program: Path, level: Path, seed: int) -> Iterator[Session]:
    command = [str(program.resolve()), "run", str(level), "--seed", str(seed), "--script", "-"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
        assert game.stdin and game.stdout
        yield Session(game.stdin, game.stdout)
