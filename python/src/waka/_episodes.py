"""What the single environment and the vector have in common."""

import numbers
from collections.abc import Mapping, Sequence
from typing import Any, Self, SupportsIndex, TypedDict

import gymnasium
import numpy as np
from numpy.typing import NDArray

from waka import _native
from waka._arguments import StrPath, Switches, flag, settings_of, text, whole, whole_or_none
from waka._files import Source
from waka._machine import Machine

Observation = NDArray[np.uint8]

ACTION_MEANINGS = ("NOOP", "UP", "RIGHT", "LEFT", "DOWN")
INFO_KEYS = ("score", "lives", "level", "frames")
FRAMES_PER_SECOND = 3_072_000 / 50_688


class Options(TypedDict, total=False):
    """The keywords that both environments take. docs/python.md explains them."""

    set: str | None
    profile: StrPath | None
    patches: StrPath | Sequence[StrPath]
    targets: bool
    repeat_action_probability: float
    random_start: int
    skip_pauses: bool
    terminal_on_life_loss: bool
    max_frames: int | None


DEFAULTS: Options = {
    "set": None,
    "profile": None,
    "patches": (),
    "targets": False,
    "repeat_action_probability": 0.25,
    "random_start": 60,
    "skip_pauses": False,
    "terminal_on_life_loss": False,
    "max_frames": 108_000,
}


class EpisodeState:
    """An episode so far, from `clone_state`, with its random generator. It never changes."""

    __slots__ = ("_progress",)
    _progress: _native.Progress

    def __init__(self) -> None:
        raise TypeError("take a state with an environment's clone_state()")

    def __getstate__(self) -> bytes:
        return self._progress.encode()

    def __setstate__(self, encoded: bytes) -> None:
        try:
            self._progress = _native.decode_progress(encoded)
        except ValueError as refusal:
            raise ValueError(f"cannot load the episode's state: {refusal}") from None

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


def _probability(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not 0 <= float(value) <= 1:
        raise ValueError(f"{name} must be from 0 to 1, not {value}")
    return float(value)


def metadata_of(frame_skip: int) -> dict[str, Any]:
    return {"render_modes": ["rgb_array"], "render_fps": FRAMES_PER_SECOND / frame_skip}


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode must be 'rgb_array' or None, not {mode!r}")
    return mode


def check_reset_options(options: Mapping[str, Any] | None, *known: str) -> None:
    for name in options or ():
        if name not in known:
            raise ValueError(f"reset has no option {name!r}")


class Episodes:
    """The engine's episodes, with what is needed to make them again in a copy or a pickle."""

    def __init__(
        self,
        rom: StrPath | None,
        obs_type: str,
        frame_skip: int,
        given: Options,
        setups: Sequence[tuple[Switches | None, SupportsIndex]],
        max_steps: int | None = None,
        threads: int = 1,
    ) -> None:
        for name in given.keys() - DEFAULTS.keys():
            raise TypeError(f"there is no argument {name!r}; help(waka.MazeEnv) lists them")
        options = DEFAULTS | given
        self._rules: dict[str, Any] = {
            "observation": text("obs_type", obs_type),
            "targets": flag("targets", options["targets"]),
            "frame_skip": whole("frame_skip", frame_skip, 1, 1000),
            "stickiness": _probability(
                "repeat_action_probability", options["repeat_action_probability"]
            ),
            "random_start": whole("random_start", options["random_start"], 0, 1000),
            "skips_pauses": flag("skip_pauses", options["skip_pauses"]),
            "ends_at_lost_life": flag("terminal_on_life_loss", options["terminal_on_life_loss"]),
            "max_frames": whole_or_none("max_frames", options["max_frames"], 1),
            "max_steps": whole_or_none("max_episode_steps", max_steps, 1),
        }
        self._setups = [
            (settings_of(switches), whole("start_level", level, 1, 256))
            for switches, level in setups
        ]
        self._threads = threads
        self._source = Source.of(rom, options["set"], options["profile"], (), options["patches"])
        self._build(self._source.share())

    def _build(self, rom: _native.Rom) -> None:
        self._rom = rom
        rules = _native.make_rules(**self._rules)
        self.native = _native.Episodes(rom, rules, self._setups, self._threads)
        self.shape = tuple(_native.shape_of(self._rules["observation"], self._rules["targets"]))

    def space(self, *batch: int) -> gymnasium.spaces.Box:
        """A Box holds four arrays as large as an observation. These are views of one value."""
        most = 1 if self._rules["observation"] == "features" else 255
        box = gymnasium.spaces.Box(0, most, (1,), np.uint8)
        box._shape = (*batch, *self.shape)
        for bound in ("low", "high", "bounded_below", "bounded_above"):
            setattr(box, bound, np.broadcast_to(getattr(box, bound), box.shape))
        return box

    def planes(self) -> tuple[str, ...]:
        wanted = self._rules["observation"] == "features"
        return tuple(_native.plane_names(self._rules["targets"])) if wanted else ()

    def observe(self, index: int, obs_type: str | None = None) -> Observation:
        kind = obs_type or self._rules["observation"]
        observation = np.empty(_native.shape_of(kind, self._rules["targets"]), np.uint8)
        self.native.observe(index, kind, observation)
        return observation

    def report(self) -> NDArray[np.int64]:
        """Rows of rewards, terminations, truncations, and then one for each of `INFO_KEYS`."""
        table = np.empty((3 + len(INFO_KEYS), len(self._setups)), np.int64)
        self.native.report(table)
        return table

    def info(self, index: int) -> dict[str, Any]:
        return dict(zip(INFO_KEYS, self.report()[3:, index].tolist(), strict=True))

    def clone(self, index: int) -> EpisodeState:
        state = EpisodeState.__new__(EpisodeState)
        state._progress = self.native.clone(index)
        return state

    def restore(self, index: int, state: EpisodeState) -> tuple[Observation, dict[str, Any]]:
        if not isinstance(state, EpisodeState):
            raise TypeError(f"state must be a waka.EpisodeState, not {type(state).__name__}")
        self.native.restore(index, state._progress)
        return self.observe(index), self.info(index)

    def machine(self, index: int) -> Machine:
        machine = Machine._of(self._source, self._rom)
        self.native.play_on(index, machine._native)
        return machine

    def __getstate__(self) -> dict[str, Any]:
        return {
            "source": vars(self._source),
            "rules": self._rules,
            "setups": self._setups,
            "threads": self._threads,
            "states": [self.clone(index) for index in range(len(self._setups))],
        }

    def __setstate__(self, state: dict[str, Any], rom: _native.Rom | None = None) -> None:
        self._source = Source(**state["source"])
        self._rules, self._setups, self._threads = state["rules"], state["setups"], state["threads"]
        self._build(rom or self._source.share())
        for index, member in enumerate(state["states"]):
            self.native.restore(index, member._progress)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = self.__new__(type(self))
        twin.__setstate__(self.__getstate__(), self._rom)
        return twin


def seed_of(seed: SupportsIndex) -> int:
    return whole("seed", seed, 0, 2**256) % 2**64


def any_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
