"""Many episodes at once, on the engine's own threads."""

import copy
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from waka._arguments import StrPath, Switches, whole
from waka._episodes import (
    ACTION_MEANINGS,
    INFO_KEYS,
    Episodes,
    EpisodeState,
    Observation,
    Options,
    any_seed,
    check_render_mode,
    check_reset_options,
    metadata_of,
    seed_of,
)
from waka._machine import Machine

Mask = NDArray[np.bool_]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _is_many(value: object) -> bool:
    return isinstance(value, Sequence | np.ndarray) and not isinstance(value, str | Mapping)


def _for_each(name: str, value: Any, count: int) -> list[Any]:
    """One value for all, or one for each."""
    if not _is_many(value):
        return [value] * count
    if len(value) != count:
        raise ValueError(f"{name} has {len(value)} values, for {count} environments")
    return list(value)


def _infos(table: NDArray[np.int64], mask: Mask) -> dict[str, Any]:
    """As Gymnasium lays them out: an array for each key, and a mask of who has a value in it."""
    infos: dict[str, Any] = {}
    for row, key in enumerate(INFO_KEYS, 3):
        infos[key] = table[row]
        infos["_" + key] = mask.copy()
    return infos


class MazeVectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` of `MazeEnv`, with the same results for any number of threads.

    It takes that class's arguments, but `start_level` and `switches` may also be lists, with a
    value for each member. `num_threads` is one for each core, unless given.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rom: StrPath | None = None,
        *,
        obs_type: str = "rgb",
        frame_skip: int = 4,
        start_level: int | Sequence[int] = 1,
        switches: Switches | Sequence[Switches | None] | None = None,
        render_mode: str | None = None,
        num_threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.num_envs = count = whole("num_envs", num_envs, 1, 2**20)
        self.render_mode = check_render_mode(render_mode)
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = ", ".join(repr(mode.value) for mode in AutoresetMode)
            raise ValueError(f"autoreset_mode must be one of {modes}") from None
        threads = _usable_cores() if num_threads is None else num_threads
        setups = zip(
            _for_each("switches", switches, count),
            _for_each("start_level", start_level, count),
            strict=True,
        )
        self._episodes = Episodes(
            rom,
            obs_type,
            frame_skip,
            options,
            list(setups),
            max_episode_steps,
            min(whole("num_threads", threads, 1, 4096), count),
        )
        self._begun = False
        self._everyone = np.ones(count, np.bool_)
        self.metadata = metadata_of(frame_skip) | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._episodes.space()
        self.single_action_space = gymnasium.spaces.Discrete(len(ACTION_MEANINGS))
        self.observation_space = self._episodes.space(count)
        self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, count)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Member i takes `seed + i`, or its own from a list. `options` may have a `reset_mask`."""
        check_reset_options(options, "reset_mask")
        mask = np.asarray((options or {}).get("reset_mask", self._everyone))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not mask.all():
            self._started()

        given = _for_each("seed", seed, self.num_envs)
        seeds = [None if each is None else seed_of(each) for each in given]
        if seed is not None and not _is_many(seed):
            super().reset(seed=operator.index(given[0]))
            seeds = [seed_of(operator.index(each) + index) for index, each in enumerate(given)]
        if not self._begun:
            seeds = [any_seed(self.np_random) if each is None else each for each in seeds]

        observations = np.empty((self.num_envs, *self._episodes.shape), np.uint8)
        self._episodes.native.reset(mask.tolist(), seeds, observations)
        self._begun = True
        for index in np.flatnonzero(~mask).tolist():
            observations[index] = self._episodes.observe(index)
        return observations, _infos(self._episodes.report() * mask, mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Mask, Mask, dict[str, Any]]:
        episodes = self._started()
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {numbers.shape}")

        observations = np.empty((self.num_envs, *episodes.shape), np.uint8)
        restarts = self.autoreset_mode is AutoresetMode.NEXT_STEP
        episodes.native.step(np.ascontiguousarray(numbers, np.int64), restarts, observations)
        table = episodes.report()
        terminated, truncated = table[1] != 0, table[2] != 0
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (terminated | truncated).any():
            infos = self._restart(terminated | truncated, observations, table)
        else:
            infos = _infos(table, self._everyone)
        return observations, table[0].astype(np.float64), terminated, truncated, infos

    def _restart(
        self, over: Mask, observations: Observation, table: NDArray[np.int64]
    ) -> dict[str, Any]:
        """Resets those that are over, and gives infos that say how they ended."""
        last_observations = np.full(self.num_envs, None, object)
        last_states = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(over).tolist():
            last_observations[index] = observations[index].copy()
            last_states[index] = self._episodes.clone(index)
        self._episodes.native.reset(over.tolist(), [None] * self.num_envs, observations)
        infos = _infos(self._episodes.report(), self._everyone)
        for key, value in [
            ("final_obs", last_observations),
            ("final_info", _infos(table * over, over)),
            ("final_state", last_states),
        ]:
            infos[key], infos["_" + key] = value, over.copy()
        return infos

    def render(self) -> Any:
        if not self.render_mode:
            return None
        return tuple(self._started().observe(index, "rgb") for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_episodes"):  # Gymnasium also closes one whose arguments were refused.
            self._episodes.native.close()

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the features. Other observations have none."""
        return self._episodes.planes()

    @property
    def ram(self) -> Observation:
        """A copy of 4000-4FFF for each member, whatever the observation."""
        return np.stack([self._started().observe(index, "ram") for index in range(self.num_envs)])

    def clone_state(self, index: SupportsIndex) -> EpisodeState:
        """A member's episode so far, for `restore_state`."""
        return self._started().clone(self._member(index))

    def restore_state(
        self, index: SupportsIndex, state: EpisodeState
    ) -> tuple[Observation, dict[str, Any]]:
        """Puts a member in a state of any environment with these ROMs, and observes it."""
        return self._started().restore(self._member(index), state)

    def to_machine(self, index: SupportsIndex) -> Machine:
        """A separate `Machine` that has played a member's episode so far."""
        return self._started().machine(self._member(index))

    def save_replay(self, index: SupportsIndex, path: StrPath) -> None:
        """Writes a member's episode so far, for `waka play --replay`."""
        self.to_machine(index).save_replay(path)

    def _member(self, index: SupportsIndex) -> int:
        if not -self.num_envs <= operator.index(index) < self.num_envs:
            raise IndexError(f"there is no member {index}, in a vector of {self.num_envs}")
        return operator.index(index) % self.num_envs

    def _started(self) -> Episodes:
        if not self._begun:
            raise gymnasium.error.ResetNeeded("there are no episodes yet; reset() them all first")
        return self._episodes

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
