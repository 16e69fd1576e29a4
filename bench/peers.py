"""Starts waka, MAME and libz80ex on the same programs, and times them."""

import json
import os
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent
GAME_CHIPS = ROOT / "roms" / "glimmer" / "chips"
CHIP_NAMES = ["pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j", "pacman.5e", "pacman.5f",
              "82s123.7f", "82s126.4a", "82s126.1m"]
CONTROL_BITS = ["up", "left", "right", "down", "rack", "coin", "coin2", "credit",
                "up2", "left2", "right2", "down2", "test", "start1", "start2"]


class BenchError(Exception):
    pass


@dataclass(frozen=True)
class Output:
    seconds: float
    text: str
    errors: str


def run(*command: object, check: bool = True) -> Output:
    start = time.perf_counter()
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if check and result.returncode != 0:
        raise BenchError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return Output(time.perf_counter() - start, result.stdout, result.stderr)


def run_json(*command: object) -> Any:
    return json.loads(run(*command, "--json").text)


def peak_megabytes(*command: object) -> float:
    return int(run("time", "--format=%M", *command).errors.split()[-1]) / 1024


def assemble(name: str, folder: Path) -> Path:
    programs = BENCH / "programs"
    binary = folder / f"{name}.bin"
    run("pasmo", "-I", programs, "-I", ROOT / "roms" / "common", programs / f"{name}.asm", binary)
    return binary


def t_states_per_second(output: Output) -> float:
    count = re.search(r"([\d,]+) T-states", output.text + output.errors)
    if not count:
        raise BenchError(f"no count of T-states in:\n{output.errors}")
    return int(count[1].replace(",", "")) / output.seconds


@dataclass(frozen=True)
class MameRun:
    seconds_to_first_frame: float
    seconds_to_last_frame: float
    seconds_to_exit: float
    frames: int
    work_ram: bytes

    @property
    def frames_per_second(self) -> float:
        return (self.frames - 1) / (self.seconds_to_last_frame - self.seconds_to_first_frame)


class BoardProgram:
    """A set under the names that MAME knows, with an input script. Its graphics and waveforms
    are the bundled game's, and so is its code unless `source` names one of bench/programs."""

    def __init__(self, folder: Path, frames: int, source: str | None = None) -> None:
        self.folder = folder
        self.frames = frames
        self.chips = folder / "pacman"
        self.inputs = folder / "inputs.txt"
        self.chips.mkdir(parents=True)
        self.inputs.touch()
        for name in CHIP_NAMES:
            shutil.copy(GAME_CHIPS / f"glimmer{Path(name).suffix}", self.chips / name)
        (self.chips / "82s126.3m").write_bytes(bytes(256))  # MAME wants it, and never reads it.
        if source:
            code = assemble(source, folder).read_bytes().ljust(0x4000, b"\0")
            for index, name in enumerate(CHIP_NAMES[:4]):
                (self.chips / name).write_bytes(code[index * 0x1000:][:0x1000])

    def waka_arguments(self) -> list[object]:
        return [self.chips, "--frames", self.frames, "--inputs", self.inputs]

    def run_mame(self, mame: str) -> MameRun:
        self._write_job()
        command = [mame, "pacman", "-noreadconfig", "-rompath", ".", "-video", "none",
                   "-sound", "none", "-nothrottle", "-noplugins", "-nocoin_lockout",
                   "-skip_gameinfo", "-seconds_to_run", str(self.frames // 60 + 2),
                   "-autoboot_delay", "0", "-autoboot_script", str(BENCH / "mame.lua")]
        environment = os.environ | {"HOME": str(self.folder)}
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=self.folder, env=environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            seen = {line.strip(): time.perf_counter() - start for line in process.stdout or []}
        if "last frame" not in seen:
            raise BenchError("MAME stopped early:\n" + "\n".join(seen))
        return MameRun(seen["first frame"], seen["last frame"], time.perf_counter() - start,
                       self.frames, (self.folder / "mame.ram").read_bytes())

    def _write_job(self) -> None:
        changes = []
        for frame, *held in map(str.split, self.inputs.read_text().splitlines()):
            changes.append(f"[{frame}]={sum(1 << CONTROL_BITS.index(name) for name in held)}")
        job = f"job = {{frames={self.frames}, changes={{{','.join(changes)}}}}}"
        (self.folder / "job.lua").write_text(job)
