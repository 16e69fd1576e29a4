"""Times the perfect autopilot on the bundled game, and verifies each game's replay."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES: dict[str, tuple[str, list[str]]] = {
    "1": ("Level 1", ["--until-level", "2"]),
    "21": ("Levels 1 to 21", ["--until-level", "22"]),
    "256": ("From the coin to the end of level 256", []),
}


def measure(waka: Path, title: str, options: list[str], replay: Path) -> None:
    command = [str(waka), "run", "--json"]
    start = time.monotonic()
    search = [*command, "--autopilot", "perfect", "--record", str(replay), *options]
    with subprocess.Popen(search, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    if status != 0 or subprocess.check_output([*command, "--replay", str(replay)]) != output:
        raise SystemExit(f"{title}: the run failed, or its replay plays another game")
    summary = json.loads(output)
    levels = summary["levels"]
    print(
        f"{title}: {seconds:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s of CPU, "
        f"{usage.ru_maxrss / 1000:.0f} MB; {summary['points']} points, "
        f"{sum(level['missed'] for level in levels)} missed on cleared levels; "
        f"{sum(level['perfect'] for level in levels)} of {len(levels)} levels perfect",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waka", type=Path, default=ROOT / "build/waka")
    parser.add_argument("--levels", choices=GAMES, action="append", help="all, unless given")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.levels or GAMES:
            measure(arguments.waka, *GAMES[name], Path(folder) / "game.replay")


if __name__ == "__main__":
    main()
