"""One board, for scripts and notebooks."""

import warnings
from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from waka import _native
from waka._arguments import StrPath, Switches, path_of, settings_of, text, whole, whole_or_none
from waka._files import Source, reading, writing
from waka._records import Actor, Decision, Game, Ghost, Tile

SAMPLE_RATE: int = 96_000


class Snapshot:
    """A moment of a `Machine`, from its `snapshot`. It never changes."""

    __slots__ = ("_saved",)
    _saved: _native.Snapshot | bytes

    def __init__(self) -> None:
        raise TypeError("take a snapshot with Machine.snapshot()")

    @classmethod
    def _of(cls, saved: _native.Snapshot | bytes) -> Self:
        snapshot = cls.__new__(cls)
        snapshot._saved = saved
        return snapshot

    def __getstate__(self) -> bytes:
        return self._saved if isinstance(self._saved, bytes) else self._saved.encode()

    def __setstate__(self, state_file: bytes) -> None:
        self._saved = state_file

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class Machine:
    """The board at power-on, with a set's chips in it.

    `rom` is whatever `waka run` takes, and Glimmer if absent. `set`, `profile`, `symbols` and
    `patches` are that command's options, and `switches` is its `--dip`, as in `{"lives": 5}`.
    """

    def __init__(
        self,
        rom: StrPath | None = None,
        *,
        set: str | None = None,
        profile: StrPath | None = None,
        symbols: StrPath | Iterable[StrPath] = (),
        patches: StrPath | Iterable[StrPath] = (),
        switches: Switches | None = None,
    ) -> None:
        source = Source.of(rom, set, profile, symbols, patches)
        self._power_on(source, source.load())
        self._native.set_switches(settings_of(switches))

    def _power_on(self, source: Source, rom: _native.Rom) -> None:
        self._source = source
        self._rom = rom
        self._native = _native.Machine(rom)

    @classmethod
    def _of(cls, source: Source, rom: _native.Rom) -> Self:
        machine = cls.__new__(cls)
        machine._power_on(source, rom)
        return machine

    def __repr__(self) -> str:
        return f"<waka.Machine {self._rom.name}, after {self.frames} frames>"

    # Running.

    def hold(self, *controls: str) -> None:
        """Holds these controls from now on, and no others. It takes over from a replay.

        They are named as in an input script: up, down, left, right, coin, start1 and so on.
        """
        self._native.hold([text("a control", control) for control in controls])

    def run(self, frames: SupportsIndex = 1) -> None:
        """Runs until this many more frames have ended."""
        self._native.run(whole("frames", frames))

    def step(self, instructions: SupportsIndex = 1) -> None:
        """Runs instructions. The entry to an interrupt counts as one, and so does a HALT's wait."""
        self._native.step(whole("instructions", instructions))

    def run_until(
        self, breakpoint: SupportsIndex | str, max_frames: SupportsIndex | None = None
    ) -> bool:
        """Runs to an address, or to anything that the debugger's `break` takes.

        Returns False if `max_frames` ended first.
        """
        rule = breakpoint if isinstance(breakpoint, str) else f"${self._address(breakpoint):04X}"
        return self._native.run_until(rule, whole_or_none("max_frames", max_frames))

    def start_game(self, level: SupportsIndex = 1) -> None:
        """Inserts a coin, presses start, and runs until play begins. It ends a game that is on."""
        self._native.start_game(whole("level", level, 1, 256))

    def autoplay(
        self,
        pilot: str = "rays",
        *,
        seed: SupportsIndex = 0,
        max_frames: SupportsIndex | None = None,
        until_level: SupportsIndex | None = None,
    ) -> None:
        """Lets an autopilot play to the end of the game. It starts one if none is on."""
        warning = self._native.autoplay(
            text("pilot", pilot),
            whole("seed", seed, 0, 2**64 - 1),
            whole_or_none("max_frames", max_frames),
            whole_or_none("until_level", until_level, 1, 256),
        )
        if warning:
            warnings.warn(warning, stacklevel=2)

    def record_sound(
        self, frames: SupportsIndex = 1, model: str = "digital"
    ) -> NDArray[np.float32]:
        """Runs frames, and returns their sound: mono, from -1 to 1, at `SAMPLE_RATE`.

        `model` is digital or cabinet, as for `waka run --sound`.
        """
        samples = self._native.record_sound(whole("frames", frames), text("model", model))
        return np.frombuffer(samples, np.float32)

    def record_decisions(self, frames: SupportsIndex = 1) -> list[Decision]:
        """Runs frames, and returns every choice that a ghost made in them."""
        rows = self._native.record_decisions(whole("frames", frames))
        return [
            Decision(frame, ghost, mode, Tile(*origin), Tile(*target) if target else None, *rest)
            for frame, ghost, mode, origin, target, *rest in rows
        ]

    # The board.

    @property
    def frames(self) -> int:
        """How many have ended since power-on."""
        return self._native.position()[0]

    @property
    def t_states(self) -> int:
        """The Z80's clock, since power-on."""
        return self._native.position()[1]

    @property
    def registers(self) -> dict[str, int]:
        """A copy of the Z80's, by the debugger's names."""
        return self._native.registers()

    @property
    def switches(self) -> dict[str, str]:
        """A copy of each switch's setting."""
        return self._native.switches()

    @property
    def symbols(self) -> dict[str, int]:
        """A copy of the program's labels and constants."""
        return self._native.symbols()

    @property
    def ram(self) -> NDArray[np.uint8]:
        """A read-only copy of 4000-4FFF."""
        return np.frombuffer(self._native.ram(), np.uint8)

    def peek(self, address: SupportsIndex | str) -> int:
        """The byte at a number, a symbol, or an expression such as `"score + 1"`."""
        return self._native.peek(self._address(address))

    def poke(self, address: SupportsIndex | str, value: SupportsIndex) -> None:
        """Writes a byte to RAM, or to a register of the board. It takes over from a replay."""
        self._native.poke(self._address(address), whole("value", value, 0, 0xFF))

    def _address(self, address: SupportsIndex | str) -> int:
        if isinstance(address, str):
            return self._native.address_of(address)
        return whole("address", address, 0, 0xFFFF)

    def picture(self) -> NDArray[np.uint8]:
        """The upright screen in RGB, of shape (288, 224, 3)."""
        picture = np.empty(_native.shape_of("rgb", False), np.uint8)
        self._native.picture(picture)
        return picture

    # The game, for a program that has a profile.

    @property
    def game(self) -> Game:
        """The score, the actors and so on, as they are now."""
        mode, stage, level, lives, score, dots, ghost_mode, player, rows = self._native.game()
        ghosts = tuple(
            Ghost(x, y, Tile(*tile), direction, name, state)
            for (x, y, tile, direction), name, state in rows
        )
        x, y, tile, direction = player
        actor = Actor(x, y, Tile(*tile), direction)
        return Game(mode, stage, level, lives, score, dots, ghost_mode, actor, ghosts)

    def maze(self) -> NDArray[np.uint8]:
        """A `Cell` for each tile, of shape (36, 28)."""
        cells = np.empty(_native.shape_of("features", False)[1:], np.uint8)
        self._native.maze(cells)
        return cells

    def overlay(
        self, layers: str | Iterable[str] | None = None, scale: SupportsIndex = 3
    ) -> NDArray[np.uint8]:
        """The enlarged screen in RGB, with why each ghost turns. `layers` is all, unless given."""
        names = layers if layers is None or isinstance(layers, str) else ",".join(layers)
        width, words = self._native.overlay(names, whole("scale", scale, 1, 12))
        channels = np.frombuffer(words, np.uint32).astype(">u4").view(np.uint8)
        return channels.reshape(-1, width, 4)[:, :, 1:].copy()

    # Snapshots and files.

    def snapshot(self) -> Snapshot:
        """This moment, for `restore`."""
        return Snapshot._of(self._native.snapshot())

    def restore(self, snapshot: Snapshot) -> None:
        """Goes to a snapshot of any machine with these ROMs. The history starts again there."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"snapshot must be a waka.Snapshot, not {type(snapshot).__name__}")
        if isinstance(snapshot._saved, bytes):
            self._native.load_state(snapshot._saved)
        else:
            self._native.restore(snapshot._saved)

    def save_state(self, path: StrPath) -> None:
        """Writes a state that the program opens."""
        self._save(path_of("path", path), replay=False)

    def save_replay(self, path: StrPath) -> None:
        """Writes the history until now: from power-on, or from what was last restored or loaded."""
        self._save(path_of("path", path), replay=True)

    def _save(self, path: str, replay: bool) -> None:
        with writing(path):
            for warning in self._native.save(path, replay):
                warnings.warn(warning, stacklevel=3)

    def load_state(self, path: StrPath) -> None:
        """Goes to a state that the program, or `save_state`, wrote."""
        self._load(path_of("path", path), replay=False)

    def load_replay(self, path: StrPath) -> None:
        """Goes to the start of a replay. Running then plays it, and checks it."""
        self._load(path_of("path", path), replay=True)

    def _load(self, path: str, replay: bool) -> None:
        with reading(path):
            self._native.load(path, replay)

    @property
    def replaying(self) -> bool:
        """Whether a loaded replay has more to play."""
        return self._native.position()[2]

    # A copy runs the history again, so that it has the same past and the same future.

    def __copy__(self) -> Self:
        twin = self._of(self._source, self._rom)
        twin._native.resume(self._native.history(), self.t_states)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()

    def __getstate__(self) -> tuple[dict[str, Any], bytes, int]:
        return vars(self._source), self._native.history(), self.t_states

    def __setstate__(self, state: tuple[dict[str, Any], bytes, int]) -> None:
        source = Source(**state[0])
        self._power_on(source, source.load())
        self._native.resume(state[1], state[2])
