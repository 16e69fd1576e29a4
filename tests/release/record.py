#!/usr/bin/env python3
"""Has an installed release write everything in recorded/. README.md says how to run it."""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORDED = HERE / "recorded"

# A second key for each action, in the menu's order. Later releases gave some of them a use.
KEYS = ("e F5 F8 minus equal Prior Next KP_Up KP_Left KP_Right KP_Down b c h j k l m n q t u v x y "
        "z 0 3 4 ctrl+7 shift+8").split()

# The menu has no row for these.
HAND_WRITTEN = """# Mine
[video]
interface_percent = 150

[play]
rom_path = ["~/mame/roms"]
"""


def output_of(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def press(keys: str) -> None:
    output_of("xdotool", "key", "--delay", "120", *keys.split())


def use_window(waka: Path, work: Path) -> None:
    """Sets a record, saves a slot, and changes every switch and every setting."""
    settings = work / "config/waka/settings.toml"
    settings.parent.mkdir(parents=True)
    settings.write_text(HAND_WRITTEN)
    output_of(waka, "play", "--frames", "1", "roms/diagnostic/chips")
    with subprocess.Popen([waka]) as game:
        window = output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", "waka")
        output_of("xdotool", "windowfocus", "--sync", window.decode().strip())
        for keys, seconds in ("p p", 1), ("5", 1), ("1", 3), ("Left", 3), ("shift+F7", 1):
            press(keys)
            time.sleep(seconds)
        press("Tab d Return" + " Right Down" * 6 + " Escape")
        press("Up Up Return End Right Escape")
        press("g Return Down" + " Down Right" * 7 + " Escape")
        press("c Return" + "".join(f" Return {key} Down" for key in KEYS) + " Escape")
        press("End Up Up Up Up Return Left Down Right Escape")
        press("v Return End Right Up Right Home Right Down Right Down Right Escape Escape Escape")
        game.wait(10)


def describe(file: Path, exactly: bool) -> str:
    """As commands_test.cpp does."""
    if not exactly or file.suffix in (".state", ".replay", ".xml"):
        return file.name
    data = output_of("convert", file, "rgb:-") if file.suffix == ".png" else file.read_bytes()
    size = f"{file.name} {len(data)}"
    return size if file.suffix == ".wav" else f"{size} {zlib.crc32(data):08x}"


def run_commands(waka: Path, work: Path) -> None:
    transcript = RECORDED / "commands.txt"
    lines = []
    for line in transcript.read_text().splitlines():
        if line.startswith(("$ ", "~ ")):
            before = set(work.iterdir())
            arguments = line.replace("@", f"{work}/").split()[1:]
            done = subprocess.run([str(waka), *arguments], capture_output=True, text=True)
            lines += [line]
            lines += ["| " + text for text in done.stdout.splitlines()]
            lines += ["! " + text for text in done.stderr.splitlines() if done.returncode != 0]
            lines += ["= " + describe(file, line[0] == "$")
                      for file in sorted(set(work.iterdir()) - before)]
            lines += [f"status {done.returncode}", ""]
    transcript.write_text("\n".join(line.rstrip() for line in lines).replace(f"{work}/", "@"))


def use_core(path: Path) -> None:
    """Saves in the middle of a game, with Left held, and keeps the RAM of 100 frames later."""
    core = ctypes.CDLL(str(path))
    core.retro_get_memory_data.restype = ctypes.c_void_p
    held, set_pixel_format = -1, 10
    callbacks: dict[str, Callable[..., int]] = {
        "environment": lambda command, *_: command == set_pixel_format,
        "video_refresh": lambda *_: 0,
        "audio_sample_batch": lambda *_: 0,
        "input_poll": lambda *_: 0,
        "input_state": lambda port, device, _, button: (port, device, button) == (0, 1, held),
    }
    kind = ctypes.CFUNCTYPE(ctypes.c_size_t, *[ctypes.c_uint] * 4)
    pointers = {name: kind(callback) for name, callback in callbacks.items()}
    for name, pointer in pointers.items():
        core["retro_set_" + name](pointer)
    core.retro_init()
    if not core.retro_load_game(None) & 1:
        sys.exit("the core did not start")

    def keep_memory(number: int, name: str) -> None:
        address, size = core.retro_get_memory_data(number), core.retro_get_memory_size(number)
        (RECORDED / name).write_bytes(ctypes.string_at(address, size))

    nothing, select, start, left = -1, 2, 3, 6
    for held, frames in (nothing, 10), (select, 10), (start, 10), (left, 220):
        for _ in range(frames):
            core.retro_run()
    state = ctypes.create_string_buffer(core.retro_serialize_size())
    core.retro_serialize(state, ctypes.c_size_t(len(state)))
    (RECORDED / "libretro.state").write_bytes(state.raw)
    keep_memory(0, "libretro.srm")
    for _ in range(100):
        core.retro_run()
    keep_memory(2, "libretro.ram")


def use_library(prefix: Path, work: Path) -> None:
    os.environ["PKG_CONFIG_PATH"] = str(prefix / "lib/pkgconfig")
    flags = output_of("pkg-config", "--cflags", "--libs", "waka-board").decode().split()
    output_of("c++", "-std=c++20", HERE / "library.cpp", *flags, "-o", work / "library")
    (RECORDED / "library.txt").write_bytes(output_of(work / "library"))


def main(prefix: Path, work: Path) -> None:
    waka = prefix / "bin/waka"
    shutil.copytree(HERE / "given", work, dirs_exist_ok=True)
    for program in "glimmer", "diagnostic":
        shutil.copytree(HERE / "../../roms" / program / "chips", work / "roms" / program / "chips")
    os.environ.update(XDG_CONFIG_HOME=str(work / "config"), XDG_DATA_HOME=str(work / "data"),
                      SDL_AUDIODRIVER="dummy")
    os.chdir(work)
    use_window(waka, work)
    os.environ.update(DISPLAY="", WAYLAND_DISPLAY="")
    output_of(waka, "debug", "--script", "edits.dbg", "--bus-waits", "off", "--dip", "lives=5",
              "--dip", "cabinet=cocktail", "--dip", "hunters=scent")
    with open("workspace.dbg") as typed:
        subprocess.run([waka, "debug", "--headless"], stdin=typed, check=True)
    for folder in "config", "data":
        shutil.copytree(folder, RECORDED / folder, dirs_exist_ok=True)
    for file in "mid-frame.state", "edits.replay":
        shutil.copy(file, RECORDED)
    run_commands(waka, work)
    use_core(next(prefix.rglob("waka_libretro.so")))
    use_library(prefix, work)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]).resolve(), Path(temporary))
