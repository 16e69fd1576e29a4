"""waka/Maze-v0."""

import copy
import operator
from typing import Any, Self, SupportsIndex, Unpack

import gymnasium
import numpy as np

from waka._arguments import StrPath, Switches, whole
from waka._episodes import (
    ACTION_MEANINGS,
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


class MazeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One player's game of any set that has a profile. The reward is the points gained.

    Args:
        rom: Whatever `waka run` takes; Glimmer if absent.
        set, profile, patches: As for that command.
        obs_type: rgb, grey, ram or features.
        frame_skip: The frames in a step.
        start_level: From 1 to 256.
        switches: Such as `{"lives": 5}`.
        render_mode: rgb_array, or None.
        targets: Adds planes of the ghosts' true targets to the features. False.
        repeat_action_probability: The chance, in each frame, that the last action stays. 0.25.
        random_start: A reset moves at random, without scoring, for up to this many frames. 60.
        skip_pauses: A step runs on through deaths, intermissions and the like. False.
        terminal_on_life_loss: The episode ends with the first life. False.
        max_frames: The episode is truncated after this many, unless it is None. 108,000.
    """

    metadata = metadata_of(4)

    def __init__(
        self,
        rom: StrPath | None = None,
        *,
        obs_type: str = "rgb",
        frame_skip: int = 4,
        start_level: int = 1,
        switches: Switches | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._episodes = Episodes(rom, obs_type, frame_skip, options, [(switches, start_level)])
        self._begun = False
        self.metadata = metadata_of(frame_skip)
        self.observation_space = self._episodes.space()
        self.action_space = gymnasium.spaces.Discrete(len(ACTION_MEANINGS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_reset_options(options)
        dice = None if seed is None else seed_of(seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        if dice is None and not self._begun:
            dice = any_seed(self.np_random)
        observation = np.empty(self._episodes.shape, np.uint8)
        self._episodes.native.reset([True], [dice], observation)
        self._begun = True
        return observation, self._episodes.info(0)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._started()
        observation = np.empty(episodes.shape, np.uint8)
        reward, terminated, truncated, score, lives, level, frames = episodes.native.step_first(
            whole("action", action, 0, len(ACTION_MEANINGS) - 1), observation
        )
        info = {"score": score, "lives": lives, "level": level, "frames": frames}
        return observation, reward, terminated, truncated, info

    def render(self) -> Any:
        return self._started().observe(0, "rgb") if self.render_mode else None

    def get_action_meanings(self) -> list[str]:
        """The name of each action."""
        return list(ACTION_MEANINGS)

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of the features. Other observations have none."""
        return self._episodes.planes()

    @property
    def ram(self) -> Observation:
        """A copy of 4000-4FFF, whatever the observation."""
        return self._started().observe(0, "ram")

    def clone_state(self) -> EpisodeState:
        """The episode so far, for `restore_state`."""
        return self._started().clone(0)

    def restore_state(self, state: EpisodeState) -> tuple[Observation, dict[str, Any]]:
        """Goes on from a state of any environment with these ROMs. Returns what `reset` does."""
        restored = self._episodes.restore(0, state)
        self._begun = True
        return restored

    def to_machine(self) -> Machine:
        """A separate `Machine` that has played the episode so far."""
        return self._started().machine(0)

    def save_replay(self, path: StrPath) -> None:
        """Writes the episode so far, for `waka play --replay`."""
        self.to_machine().save_replay(path)

    def _started(self) -> Episodes:
        if not self._begun:
            raise gymnasium.error.ResetNeeded("there is no episode yet; call reset() first")
        return self._episodes

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
