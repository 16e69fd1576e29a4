"""What a machine reports. Places count from the top left of the upright screen."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


class Tile(NamedTuple):
    """One of 28 x 36 tiles. A target, or an actor in a tunnel, may lie off the screen."""

    col: int
    row: int


class Cell(IntEnum):
    """The values in `Machine.maze`. The ghosts' house counts as wall."""

    WALL = 0
    EMPTY = 1
    DOT = 2
    ENERGIZER = 3


@dataclass(frozen=True)
class Actor:
    """The player, or a ghost. `x` and `y` are pixels; `direction` is up, down, left or right."""

    x: int
    y: int
    tile: Tile
    direction: str


@dataclass(frozen=True)
class Ghost(Actor):
    """`state` is in_house, leaving, scatter, chase, frightened or eyes."""

    name: str
    state: str


@dataclass(frozen=True)
class Game:
    """RAM, as the profile reads it.

    `mode` is boot, attract, credit or game. `stage` is ready, playing, paused, dying, cleared,
    game_over or other; the actors mean something only in the first four. `ghost_mode` is scatter,
    chase or frightened. `lives` counts the one in play.
    """

    mode: str
    stage: str
    level: int
    lives: int
    score: int
    dots_left: int
    ghost_mode: str
    player: Actor
    ghosts: tuple[Ghost, ...]


@dataclass(frozen=True)
class Decision:
    """A ghost's choice of an exit, as in `waka run --decisions`, and a sentence that says why."""

    frame: int
    ghost: str
    mode: str
    origin: Tile
    target: Tile | None
    heading: str
    chosen: str
    explanation: str
