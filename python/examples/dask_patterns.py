"""Searches on Dask's workers for a pattern: moves that clear the first level with no death.

It is a beam search. Each task restores a snapshot, tries some moves from there, and returns the
best. A task depends only on its arguments, so Dask can run it again if a worker is lost.
"""

import argparse
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import waka
from cluster import connect

DIRECTIONS = ("up", "left", "down", "right")
FRAMES_A_MOVE = 8
MOVES_A_ROUND = 24
TRIES_A_TASK = 12
BEAM = 4


@dataclass(frozen=True)
class Pattern:
    moves: tuple[str, ...]
    end: waka.Snapshot
    cost: int  # Lowest with the fewest dots left, and then nearest to one.
    cleared: bool


def beginning() -> waka.Machine:
    machine = waka.Machine()
    machine.start_game()
    return machine


def cost_of(machine: waka.Machine) -> int:
    game = machine.game
    rows, cols = (machine.maze() >= waka.Cell.DOT).nonzero()
    distances = abs(rows - game.player.tile.row) + abs(cols - game.player.tile.col)
    return 100 * game.dots_left + int(distances.min(initial=99))


def wander(machine: waka.Machine, dice: random.Random) -> tuple[str, ...] | None:
    """Makes random moves, and returns them unless they were fatal."""
    moves = [dice.choice(DIRECTIONS)]
    while True:
        machine.hold(moves[-1])
        machine.run(FRAMES_A_MOVE)
        stage = machine.game.stage
        if stage == "dying":
            return None
        if stage == "cleared" or len(moves) == MOVES_A_ROUND:
            return tuple(moves)
        moves.append(dice.choice(DIRECTIONS) if dice.random() < 0.5 else moves[-1])


def extend(pattern: Pattern, seed: str) -> Pattern | None:
    """The best of some tries to go on, if any survives."""
    machine = waka.Machine()
    machine.restore(pattern.end)
    start = machine.snapshot()  # One of this machine's own is quicker to restore.
    dice = random.Random(seed)
    best = None
    for _ in range(TRIES_A_TASK):
        machine.restore(start)
        if moves := wander(machine, dice):
            cleared = machine.game.stage == "cleared"
            cost = 0 if cleared else cost_of(machine)
            if best is None or cost < best.cost:
                best = Pattern(pattern.moves + moves, machine.snapshot(), cost, cleared)
    return best


def search(run_all: Callable[..., Any], rounds: int = 100) -> Pattern:
    """`run_all` is like `map`. The pattern is the latest if the rounds run out."""
    machine = beginning()
    beams = [[Pattern((), machine.snapshot(), cost_of(machine), False)]]
    for number in range(rounds):
        beam = beams[-1]
        starts = [beam[task % len(beam)] for task in range(2 * BEAM)]
        seeds = [f"{number}/{task}" for task in range(len(starts))]
        found = [pattern for pattern in run_all(extend, starts, seeds) if pattern]
        if found:
            beams.append(sorted(found, key=lambda pattern: pattern.cost)[:BEAM])
        else:
            del beams[max(len(beams) - 3, 1) :]  # All were trapped, so it goes back.
        if beams[-1][0].cleared:
            break
    return beams[-1][0]


def play(moves: tuple[str, ...]) -> waka.Machine:
    machine = beginning()
    for move in moves:
        machine.hold(move)
        machine.run(FRAMES_A_MOVE)
    return machine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", help="its address; without it, two local workers start")
    parser.add_argument("--replay", default="pattern.replay")
    arguments = parser.parse_args()
    with connect(arguments.scheduler) as client:
        pattern = search(lambda *job: client.gather(client.map(*job, pure=False)))

    machine = play(pattern.moves)
    machine.save_replay(arguments.replay)
    game = machine.game
    print(
        f"{arguments.replay}: {len(pattern.moves)} moves score {game.score}, "
        f"and leave {game.dots_left} dots"
    )


if __name__ == "__main__":
    main()
