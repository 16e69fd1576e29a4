#!/usr/bin/env python3
"""Builds the chips of a program for the board from its sources.

FOLDER holds main.asm or main.c, and palette.txt, and optionally tiles.txt,
sprites.txt, waves.txt, music.txt and mazes.txt. docs/homebrew.md describes
them. The chips, and the files for the debugger, go to FOLDER/chips.
"""

import argparse
import sys
from pathlib import Path

from art import SPRITES, TILES, read_art
from assembler import assemble
from compiler import compile_c
from maze import read_mazes
from music import read_music
from palette import read_palette
from source import BuildError
from waves import read_waves

PROGRAM_SOCKETS = ("6e", "6f", "6h", "6j")
PROGRAM_CHIP_SIZE = 0x1000


def is_in_c(folder: Path) -> bool:
    """Checks that the folder has a program, and says in which language."""
    in_c, in_assembly = ((folder / name).is_file()
                         for name in ("main.c", "main.asm"))
    if in_c and in_assembly:
        raise BuildError(f"{folder}: there are both main.c and main.asm;"
                         " keep one")
    if not in_c and not in_assembly:
        raise BuildError(f"{folder}: there is no main.asm or main.c; name the"
                         " folder of a program, such as roms/glimmer")
    if not (folder / "palette.txt").is_file():
        raise BuildError(f"{folder}: there is no palette.txt")
    for name in ("music.txt", "mazes.txt"):
        if in_c and (folder / name).exists():
            raise BuildError(f"{folder / name}: only a program in assembly"
                             " can use this file")
    return in_c


def build(folder: Path) -> dict[Path, bytes]:
    """Returns what each output file should hold. Writes nothing."""
    in_c = is_in_c(folder)
    palette = read_palette(folder / "palette.txt")
    tile_rom, tiles = read_art(folder / "tiles.txt", TILES)
    sprite_rom, sprites = read_art(folder / "sprites.txt", SPRITES)
    wave_prom, waves = read_waves(folder / "waves.txt")
    assets = [constant for names in (palette.colours, tiles, sprites, waves)
              for constant in names.constants().items()]
    files = {}
    if in_c:
        header = "// Made by build.py from the .txt files.\n" + "".join(
            f"#define {name} {number}\n" for name, number in assets)
        files[folder / "chips" / "assets.h"] = header.encode()
        program, outputs = compile_c(folder, header)
    else:
        program, outputs = assemble(folder, {
            "assets.inc": [f"{name} equ {number}" for name, number in assets],
            "music.inc": read_music(folder / "music.txt", waves),
            "mazes.inc": read_mazes(folder / "mazes.txt", tiles,
                                    palette.colours),
        })
    outputs |= {socket: program[i * PROGRAM_CHIP_SIZE:][:PROGRAM_CHIP_SIZE]
                for i, socket in enumerate(PROGRAM_SOCKETS)}
    outputs |= {"5e": tile_rom, "5f": sprite_rom, "7f": palette.rgb_prom,
                "4a": palette.lookup_prom, "1m": wave_prom}
    return files | {
        folder / "chips" / f"{folder.resolve().name}.{suffix}": data
        for suffix, data in outputs.items()}


def update(folder: Path, check_only: bool) -> None:
    files = build(folder)
    stale = {path: data for path, data in files.items()
             if not path.is_file() or path.read_bytes() != data}
    if check_only and stale:
        raise BuildError(f"{folder / 'chips'}: not what the sources build:"
                         f" {', '.join(path.name for path in stale)};"
                         " run again without --check")
    for path, data in stale.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    for path in files:
        if path.suffix == ".cdb" and not check_only:
            path.touch()  # The debugger compares its time with the sources'.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--check", action="store_true",
                        help="write nothing; fail if the chips are stale")
    arguments = parser.parse_args()
    try:
        update(arguments.folder, arguments.check)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
