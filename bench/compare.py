#!/usr/bin/env python3
"""Runs waka beside MAME and libz80ex, in turns, and prints the median ratios.

Build with ./check first, and leave the computer alone meanwhile.
"""

import argparse
import shutil
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from peers import (ROOT, BenchError, BoardProgram, MameRun, assemble, peak_megabytes, run,
                   run_json, t_states_per_second)

GAME = "Bundled game in play, picture and sound (frames/s)"
STRESS_PROGRAMS = {"polling": "Idling in a polling loop, picture and sound (frames/s)",
                   "scribbling": "Always writing video RAM, picture and sound (frames/s)"}


@dataclass
class Table:
    """For each piece of work and its yardstick, our figure and theirs in every round."""

    title: str
    ratio: str
    rounds: dict[tuple[str, str], list[tuple[float, float]]] = field(
        default_factory=lambda: defaultdict(list))

    def add(self, work: str, ours: float, yardstick: str, theirs: float) -> None:
        self.rounds[work, yardstick].append((ours, theirs))

    def print(self) -> None:
        print(f"{self.title}\n")
        print(f"| Work | waka | Compared with | Theirs | {self.ratio} |\n|---|--:|---|--:|--:|")
        for (work, yardstick), pairs in self.rounds.items():
            ours, theirs = (figure(median(column)) for column in zip(*pairs))
            ratio = figure(median(mine / other for mine, other in pairs))
            print(f"| {work} | {ours} | {yardstick} | {theirs} | {ratio} |")


def figure(value: float) -> str:
    return f"{float(f'{value:.3g}'):,g}"


class Comparison:
    def __init__(self, build: Path, mame: str, frames: int, folder: Path) -> None:
        self.waka = build / "waka"
        self.z80ex = build / "bench" / "z80ex_cpm"
        self.mame = mame
        self.folder = folder
        self.speeds = Table("Speed. Higher is faster.", "Times as fast")
        self.costs = Table("Time and memory. Lower is better.", "Times the cost")
        self.game = BoardProgram(folder / "game", frames)
        self.shaped = BoardProgram(folder / "shaped", frames, "shaped")
        self.one_frame = BoardProgram(folder / "start", 1)
        self.stress = {work: BoardProgram(folder / name, frames // 4, name)
                       for name, work in STRESS_PROGRAMS.items()}
        run(self.waka, "bench", "--frames", frames, "--save-inputs", self.game.inputs)

    def play_game(self) -> None:
        add = self.speeds.add
        ours = run_json(self.waka, "bench", *self.game.waka_arguments())
        theirs = self.game.run_mame(self.mame)
        headless = run(self.waka, "run", *self.game.waka_arguments())
        self.check_same_work(self.game, theirs)
        speed = ours["frames_per_second"]
        add(GAME, speed["picture_and_sound"], "MAME", theirs.frames_per_second)
        add("Bundled game in play, no outputs (frames/s)", speed["no_outputs"], "MAME",
            theirs.frames_per_second)
        add("The same by `waka run`, no outputs, start-up counted (frames/s)",
            self.game.frames / headless.seconds, "MAME", theirs.frames_per_second)
        add("Two machines on two threads (frames/s)", speed["two_threads"], "one machine",
            speed["picture_and_sound"])
        self.costs.add("Bundled game, no outputs, observing the ghosts (µs a frame)",
                       1e6 / speed["ghosts_observed"], "not observing", 1e6 / speed["no_outputs"])
        self.costs.add("Snapshot and restore (µs)", ours["snapshot_seconds"] * 1e6, "a MAME frame",
                       1e6 / theirs.frames_per_second)

    def run_shaped_program(self) -> None:
        ours = run_json(self.waka, "bench", *self.shaped.waka_arguments())["frames_per_second"]
        theirs = self.shaped.run_mame(self.mame)
        # Wait states change where in its loop the program is interrupted, and so its stack.
        self.check_same_work(self.shaped, theirs, size=0x300)
        self.speeds.add("Shaped like the original, picture and sound (frames/s)",
                        ours["picture_and_sound"], "MAME", theirs.frames_per_second)
        self.speeds.add("The same, no outputs (frames/s)", ours["no_outputs"], "MAME",
                        theirs.frames_per_second)

    def check_same_work(self, program: BoardProgram, theirs: MameRun, size: int = 0x400) -> None:
        ram = self.folder / "waka.ram"
        run(self.waka, "run", *program.waka_arguments(), "--dump-ram", ram)
        if ram.read_bytes()[0xC00:][:size] != theirs.work_ram[:size]:
            raise BenchError(f"waka and MAME did not do the same work in {program.folder.name}")

    def start_up(self) -> None:
        ours = 1000 * median(run(self.waka, "run", "--frames", 1).seconds for _ in range(9))
        theirs = self.one_frame.run_mame(self.mame)
        work = "Start, run one frame and exit (ms)"
        self.costs.add(work, ours, "MAME, the same", 1000 * theirs.seconds_to_exit)
        self.costs.add(work, ours, "MAME, up to that frame", 1000 * theirs.seconds_to_first_frame)

    def run_stress_programs(self) -> None:
        for work, program in self.stress.items():
            ours = run_json(self.waka, "bench", *program.waka_arguments())["frames_per_second"]
            theirs = program.run_mame(self.mame).frames_per_second
            self.speeds.add(work, ours["picture_and_sound"], "MAME", theirs)

    def run_z80(self, work: str, program: Path, limit: int) -> None:
        ours = run(self.waka, "z80", "cpm", program, "--max-t-states", limit, check=False)
        theirs = run(self.z80ex, program, limit)
        if not ours.text.startswith(theirs.text):
            raise BenchError(f"the two cores disagree on {program}:\n{ours.text}\n{theirs.text}")
        self.speeds.add(f"The Z80 alone, {work} (MHz)", t_states_per_second(ours) / 1e6,
                        "libz80ex", t_states_per_second(theirs) / 1e6)

    def search_the_past(self) -> None:
        def seconds(*commands: str) -> float:
            script = self.folder / "commands.txt"
            script.write_text("\n".join(commands))
            return run(self.waka, "debug", self.shaped.chips, "--script", script).seconds

        play = f"frame {self.shaped.frames}"
        running = seconds(play)
        self.costs.add("`reverse write` that finds nothing (s)",
                       seconds(play, "reverse write 4F00") - running, "running those frames",
                       running)
        many, few = (seconds(*(f"label place{i} ${i:X}\nbreak place{i}" for i in range(count)))
                     for count in (8000, 4000))
        self.costs.add("8,000 labels and breakpoints (s)", many, "4,000", few)

    def measure_memory(self) -> None:
        longer, shorter = (peak_megabytes(self.waka, "run", "--frames", frames)
                           for frames in (1_000_000, 100_000))
        self.costs.add("Peak memory over 1,000,000 frames (MB)", longer, "100,000 frames",
                       shorter)

    def play_to_kill_screen(self) -> None:
        replay = self.folder / "whole.replay"
        played = run(self.waka, "run", "--autopilot", "search", "--until-level", 256,
                     "--record", replay)
        verified = run_json(self.waka, "run", "--replay", replay)
        if verified["game"]["level"] != 256:
            raise BenchError(f"the autopilot's game ended on level {verified['game']['level']}")
        seconds = played.seconds + run(self.waka, "run", "--replay", replay).seconds
        mame_speed = median(theirs for _, theirs in self.speeds.rounds[GAME, "MAME"])
        self.costs.add("`search` from coin to level 256, and its replay verified (s)", seconds,
                       "36,000 MAME frames", 36_000 / mame_speed)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build folder")
    parser.add_argument("--rounds", type=int, default=5, help="how many turns each takes")
    parser.add_argument("--frames", type=int, default=12_000, help="of the game, in each turn")
    parser.add_argument("--zexdoc", type=Path, help="also time the first billion T-states of this")
    parser.add_argument("--search", action="store_true", help="also time a game to level 256")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    mame = shutil.which("mame") or "/usr/games/mame"
    try:
        with tempfile.TemporaryDirectory() as name:
            comparison = Comparison(arguments.build.resolve(), mame, arguments.frames, Path(name))
            mixed = assemble("mixed", Path(name))
            for turn in range(arguments.rounds):
                print(f"round {turn + 1} of {arguments.rounds}", file=sys.stderr)
                comparison.run_shaped_program()
                comparison.play_game()
                comparison.start_up()
                comparison.search_the_past()
                comparison.run_stress_programs()
                comparison.run_z80("a mixed workload", mixed, 10**10)
                if arguments.zexdoc:
                    comparison.run_z80("ZEXDOC", arguments.zexdoc, 10**9)
            comparison.measure_memory()
            if arguments.search:
                comparison.play_to_kill_screen()
    except (BenchError, OSError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 1
    comparison.speeds.print()
    print()
    comparison.costs.print()
    return 0


if __name__ == "__main__":
    sys.exit(main())
