"""Plays episodes on Dask's workers, and saves the best as a replay.

An episode depends only on its seed, so Dask can play it again if a worker is lost.
"""

import argparse
from typing import Any

import numpy as np

import waka
from cluster import connect


def roll_out(seed: int) -> tuple[int, waka.EpisodeState]:
    """The score and the end of one episode. Put your own policy in place of the random one."""
    env = waka.MazeEnv(obs_type="ram", skip_pauses=True)
    dice = np.random.default_rng(seed)
    _, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        _, _, terminated, truncated, info = env.step(dice.integers(5))
    return info["score"], env.clone_state()


def spread(client: Any, episodes: int) -> list[Any]:
    """A future for each episode."""
    return list(client.map(roll_out, range(episodes)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", help="its address; without it, two local workers start")
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--replay", default="best.replay")
    arguments = parser.parse_args()
    with connect(arguments.scheduler) as client:
        results = client.gather(spread(client, arguments.episodes))

    best, state = max(results, key=lambda result: result[0])
    env = waka.MazeEnv()
    env.restore_state(state)
    env.save_replay(arguments.replay)
    print(f"Mean {np.mean([score for score, _ in results]):.0f}; {arguments.replay} scores {best}")


if __name__ == "__main__":
    main()
