"""Trains PPO from stable-baselines3 on features, and scores it beside random play and `rays`."""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import waka

RULES: dict[str, Any] = {"obs_type": "features", "frame_skip": 8, "skip_pauses": True}
REACH = 5
SIDE = 2 * REACH + 1
Array = NDArray[Any]


class Surroundings(gym.ObservationWrapper[Array, Any, Array]):
    """The tiles round the player, and how near the nearest dot is on each of its four sides."""

    def __init__(self) -> None:
        env = waka.MazeEnv(**RULES)
        super().__init__(env)
        self.plane = {name: index for index, name in enumerate(env.planes)}
        self.padded = np.zeros((len(env.planes), 36 + 2 * REACH, 28 + 2 * REACH), np.uint8)
        self.observation_space = gym.spaces.Box(0, 1, (5 * SIDE * SIDE + 4,), np.float32)

    def observation(self, planes: Array) -> Array:
        plane = self.plane
        row, col = divmod(int(planes[plane["player"]].argmax()), 28)
        self.padded[:, REACH:-REACH, REACH:-REACH] = planes
        near = self.padded[:, row : row + SIDE, col : col + SIDE]
        ghosts = near[plane["ghost0"] : plane["ghost3"] + 1].any(0)
        deadly = ghosts > (near[plane["frightened"]] | near[plane["eyes"]])
        dots = planes[plane["dots"]] | planes[plane["energizers"]]
        rows, cols = np.nonzero(dots)
        down, right = rows - row, cols - col
        nearness = 1 / np.sqrt(np.maximum(abs(down) + abs(right), 1))
        sides = np.array([down < 0, down > 0, right < 0, right > 0])
        food = near[plane["dots"]] | near[plane["energizers"]]
        layers = near[plane["walls"]], food, near[plane["frightened"]], near[plane["ghosts_ahead"]]
        pull = (sides * nearness).max(1, initial=0)
        return np.concatenate([np.ravel([*layers, deadly]), pull], dtype=np.float32)


class Lesson(gym.Wrapper[Array, Any, Array, Any]):
    """Rewards of a size that PPO learns from, and a cost for each life. Only training uses it."""

    lives = 0

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        observation, points, terminated, truncated, info = self.env.step(action)
        reward = float(points) ** 0.5 / 30 - (info["lives"] < self.lives) * 2
        self.lives = 0 if terminated or truncated else info["lives"]
        return observation, reward, terminated, truncated, info


def train(minutes: float) -> Any:
    model = PPO(
        "MlpPolicy",
        make_vec_env(lambda: Lesson(Surroundings()), n_envs=32, seed=0),
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.01,
        learning_rate=lambda _: 1e-3 * max(0.02, 1 - time.process_time() / (60 * minutes)),
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=0,
    )
    model.learn(10**9, callback=lambda *_: time.process_time() < 60 * minutes)
    print(f"Trained for {model.num_timesteps:,} steps, in {time.process_time():.0f} s of CPU")
    return model


def policy_score(policy: Callable[[Array], Any], seed: int) -> int:
    env = Surroundings()
    observation, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(policy(observation))
    return int(info["score"])


def rays_score(seed: int) -> int:
    """From the same start, but it steers in every frame, and its stick never sticks."""
    env = waka.MazeEnv(**RULES)
    env.reset(seed=seed)
    machine = env.to_machine()
    machine.autoplay("rays", seed=seed)
    return machine.game.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, on one thread")
    parser.add_argument("--episodes", type=int, default=100, help="for each score")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    model = train(arguments.minutes)

    dice = np.random.default_rng(0)
    players: dict[str, Callable[[int], int]] = {
        "random": lambda seed: policy_score(lambda _: dice.integers(5), seed),
        "PPO": lambda seed: policy_score(lambda seen: model.predict(seen)[0], seed),
        "rays": rays_score,
    }
    for name, play in players.items():
        scores = np.array([play(1000 + episode) for episode in range(arguments.episodes)])
        print(
            f"{name:7} mean {scores.mean():7,.0f} +- {scores.std() / len(scores) ** 0.5:5,.0f}"
            f"   median {np.median(scores):7,.0f}   best {scores.max():7,}"
        )


if __name__ == "__main__":
    main()
