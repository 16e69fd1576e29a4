"""Times waka beside ALE, both through Gymnasium, and prints the medians of some rounds.

The two run different games on different machines: Glimmer on the arcade board, and Tetris on the
Atari 2600. Both take random actions, with a frame skip of 4 and sticky actions, and reset as they
must. Each measurement has a process of its own, and each ratio is taken within its round.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np


def make_ale(obs_type: str) -> Any:
    import ale_py

    gym.register_envs(ale_py)
    if obs_type == "ram":
        return gym.make("ALE/Tetris-v5", obs_type="ram")
    # The cheapest way to 84 x 84: nearest pixels, and no maximum over two frames.
    rows, cols = np.arange(84) * 210 // 84, np.arange(84) * 160 // 84
    nearest = rows[:, None] * 160 + cols
    env = gym.make("ALE/Tetris-v5", obs_type="grayscale")
    space = gym.spaces.Box(0, 255, (84, 84), np.uint8)
    return gym.wrappers.TransformObservation(env, lambda grey: grey.take(nearest), space)


def make_waka(obs_type: str) -> Any:
    return gym.make("waka:waka/Maze-v0", obs_type=obs_type)


def rate(batch: Callable[[], int], seconds: float, clock: Callable[[], float]) -> float:
    batch()
    count, start = 0, clock()
    while clock() - start < seconds:
        count += batch()
    return count / (clock() - start)


def single(env: Any) -> Callable[[], int]:
    env.reset(seed=0)
    dice = np.random.default_rng(0)

    def batch() -> int:
        for action in dice.integers(env.action_space.n, size=100).tolist():
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return 100

    return batch


def vector(threads: int) -> Callable[[], int]:
    envs = gym.make_vec("waka:waka/Maze-v0", 64, obs_type="grey", num_threads=threads)
    envs.reset(seed=0)
    dice = np.random.default_rng(0)

    def batch() -> int:
        for actions in dice.integers(5, size=(10, 64)):
            envs.step(actions)
        return 640

    return batch


def cloning(env: Any) -> Callable[[], int]:
    single(env)()
    clone, restore = env.unwrapped.clone_state, env.unwrapped.restore_state

    def batch() -> int:
        for _ in range(100):
            restore(clone())
        return 100

    return batch


def resident_kb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1000


def further_kb(make: Callable[[], Any], members: int, count: int, steps: int) -> float:
    """The growth in resident memory for each environment, after the first few."""

    def played() -> Any:
        env = make()
        observation, _ = env.reset(seed=0)
        for _ in range(steps):
            observation = env.step(env.action_space.sample())[0]
        return env, observation

    kept = [played() for _ in range(2)]
    before = resident_kb()
    kept += [played() for _ in range(count)]
    return (resident_kb() - before) / (count * members)


def measure(name: str, seconds: float, clock: Callable[[], float]) -> float:
    who, what = name.split(":")
    make = make_ale if who == "ale" else make_waka
    if what == "memory":
        return further_kb(lambda: make("grey"), 1, 10 if who == "ale" else 100, 100)
    if what == "vector-memory":
        envs = lambda: gym.make_vec("waka:waka/Maze-v0", 64, obs_type="grey")  # noqa: E731
        return further_kb(envs, 64, 8, 100)
    if what.endswith("threads"):
        return rate(vector(int(what[0])), seconds, time.perf_counter)
    return rate(cloning(make("ram")) if what == "clone" else single(make(what)), seconds, clock)


def report(run: Callable[[str], float], rounds: int) -> None:
    print("| Work | waka, steps a second | Compared with | Times as fast |\n|---|--:|---|--:|")
    for title, ours, theirs, whose in [
        ("One environment, 84 x 84 grey", "waka:grey", "ale:grey", "ALE"),
        ("One environment, RAM", "waka:ram", "ale:ram", "ALE"),
        ("A vector of 64 on two threads, grey", "waka:2threads", "waka:1threads", "One thread"),
        ("Clone and restore", "waka:clone", "ale:clone", "ALE"),
    ]:
        pairs = [(run(ours), run(theirs)) for _ in range(rounds)]
        ratio = statistics.median(a / b for a, b in pairs)
        a, b = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {title} | {a:,.0f} | {whose}, at {b:,.0f} | {ratio:.3g} |", flush=True)
    print("\n| Each further | Takes |\n|---|--:|")
    for title, name in [
        ("waka environment", "waka:memory"),
        ("Sub-environment of a waka vector", "waka:vector-memory"),
        ("ALE environment", "ale:memory"),
    ]:
        print(f"| {title} | {run(name):,.0f} KB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ale-python", default=sys.executable, help="a Python that has ale-py")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="for each measurement")
    parser.add_argument("--cpu-time", action="store_true", help="for one environment, if busy")
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        clock = time.process_time if arguments.cpu_time else time.perf_counter
        print(measure(arguments.measure, arguments.seconds, clock))
        return

    def run(name: str) -> float:
        python = arguments.ale_python if name.startswith("ale") else sys.executable
        command = [python, __file__, *sys.argv[1:], "--measure", name]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"{done.stderr}{name} could not be measured with {python}")
        return float(done.stdout.split()[-1])

    report(run, arguments.rounds)


if __name__ == "__main__":
    main()
