"""Runs clang-tidy on the sources under the given folders, or on all of them.
Whatever follows `--` is added to the compiler's flags.

Most of its time goes into library headers, so the files of a target are checked as one unit.
A unit that passed is not checked again until something that it includes changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("WAKA_BUILD") or ROOT / "build")
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "waka-tidy"
KEPT_FLAGS = re.compile(r"-(D|I|std=|W(?!no-restrict)|isystem|pthread)|/")


@dataclass(frozen=True)
class Unit:
    target: str
    sources: list[Path]
    flags: list[str]


def sources_of(compiled: Path) -> list[Path]:
    """A unity build compiles files that only include the real ones."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'#include "(.+)"', compiled.read_text())]


def find_units(folders: list[Path], more_flags: list[str]) -> list[Unit]:
    sources: dict[str, list[Path]] = defaultdict(list)
    flags: dict[str, list[str]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        target = re.findall(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[0]
        own_flags = [word for word in words[1 : words.index("-o")] if KEPT_FLAGS.match(word)]
        flags[target] = max(flags.get(target, []), own_flags + more_flags, key=len)
        for source in sources_of(Path(entry["file"])):
            if not source.is_relative_to(BUILD) and any(map(source.is_relative_to, folders)):
                sources[target].append(source)
    units = [Unit(target, sorted(files), flags[target]) for target, files in sources.items()]
    return sorted(units, key=lambda unit: len(unit.sources), reverse=True)


def fingerprint(joined: Path, flags: list[str]) -> str:
    scan = subprocess.run(["clang++-19", "-M", *flags, joined], capture_output=True, text=True)
    included = shlex.split(scan.stdout.replace("\\\n", " "))[2:]
    digest = hashlib.sha256((" ".join(flags) + scan.stderr).replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", *map(Path, included)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def check(unit: Unit) -> bool:
    joined = BUILD / "tidy" / f"{unit.target}.cpp"
    joined.write_text("".join(f'#include "{source}"\n' for source in unit.sources))
    stamp = PASSED / fingerprint(joined, unit.flags)
    if stamp.exists():
        return True
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined)]
    result = subprocess.run([*command, "--", *unit.flags], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
        print(f"clang-tidy: {unit.target} is clean", flush=True)
    else:
        print(f"{result.stdout}{result.stderr}clang-tidy: {unit.target} FAILED", flush=True)
    return result.returncode == 0


def main() -> int:
    arguments = [*sys.argv[1:], "--"]
    split = arguments.index("--")
    folders = [Path(argument).resolve() for argument in arguments[:split]]
    units = find_units(folders or [ROOT], arguments[split + 1 : -1])
    if not units:
        print("no compiled sources there; configure build/ first", file=sys.stderr)
        return 1
    PASSED.mkdir(parents=True, exist_ok=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(1 if folders else os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
