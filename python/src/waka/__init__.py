"""The 1980 Pac-Man arcade board, for scripts and for learning agents.

`Machine` runs a program. Importing this package also registers `waka/Maze-v0` with Gymnasium.
"""

import gymnasium

from waka import _native
from waka._env import MazeEnv
from waka._episodes import EpisodeState
from waka._machine import SAMPLE_RATE, Machine, Snapshot
from waka._records import Actor, Cell, Decision, Game, Ghost, Tile
from waka._vector import MazeVectorEnv

__all__ = [
    "SAMPLE_RATE",
    "Actor",
    "Cell",
    "Decision",
    "EpisodeState",
    "Game",
    "Ghost",
    "Machine",
    "MazeEnv",
    "MazeVectorEnv",
    "Snapshot",
    "Tile",
]
__version__: str = _native.VERSION

if "waka/Maze-v0" not in gymnasium.registry:
    gymnasium.register(
        "waka/Maze-v0", entry_point="waka:MazeEnv", vector_entry_point="waka:MazeVectorEnv"
    )
