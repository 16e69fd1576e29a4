#!/usr/bin/env python3
"""Runs pasmo, and writes which line each instruction came from.

Give it what you would give pasmo: [OPTION...] SOURCE OBJECT [SYMBOLS]. The
lines go to OBJECT with the ending .sld, in the format of sjasmplus.
"""

import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from source import BuildError, parse_hex

WITH_VALUE = {"-I", "-E", "--equ", "--name"}
# These choose what pasmo writes or says, and not what it assembles.
OF_OUTPUT = {"-d", "-1", "-v", "--err", "--public", "--name", "--bin", "--hex",
             "--prl", "--cmd", "--plus3dos", "--tap", "--tzx", "--cdt",
             "--tapbas", "--tzxbas", "--cdtbas", "--amsdos", "--msx"}

INCLUDE = re.compile(
    rb"""\d*\s*include\b\s*(?:"([^"]*)"|'([^']*)'|([^\s;]+))""", re.I)
MARK = re.compile(r"_waka_(\d+)_(\d+)\s+DEFL\b.*", re.I)
EMITTED = re.compile(r"([0-9A-F]{4}):([0-9A-F]+)\t+(?!DEF[BWS] )\S.*")

Option = tuple[str, ...]
Place = tuple[Path, int]


@dataclass(frozen=True)
class Instruction:
    address: int
    code: bytes
    place: Place
    in_macro: Place | None


def run_pasmo(arguments: list[str],
              folder: Path) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(["pasmo", *arguments], cwd=folder, check=False,
                              capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise BuildError("pasmo was not found; install that assembler and put"
                         " it on the PATH") from None


class MarkedCopies:
    """Copies of the sources, with a definition before every line.

    `pasmo -d` tells of each definition and each instruction as it meets them,
    so pasmo itself follows the macros, the repeats and the conditions.
    """

    def __init__(self, stage: Path, search: list[Path]) -> None:
        self.stage = stage
        self.search = search
        self.files: list[Path] = []

    def copy(self, name: str) -> Path:
        path = next((Path(os.path.normpath(folder / name))
                     for folder in self.search if (folder / name).is_file()),
                    None)
        if path is None:
            raise BuildError(f"{name} was not found, so no lines are mapped")
        number = len(self.files)
        self.files.append(path)
        marked = []
        for line, text in enumerate(path.read_bytes().split(b"\n"), start=1):
            if found := INCLUDE.match(text):
                inner = self.copy(os.fsdecode(found[found.lastindex or 0]))
                text = b" include '%s'" % os.fsencode(inner)
            marked.append(b"_waka_%d_%d defl 0\n%s\n" % (number, line, text))
        copy = self.stage / f"{number}.asm"
        copy.write_bytes(b"".join(marked))
        return copy

    def instructions(self, trace: str) -> Iterator[Instruction]:
        places = [(self.files[0], 0)]  # One more for each open macro.
        for line in trace.split("\n"):
            if mark := MARK.fullmatch(line):
                places[-1] = (self.files[int(mark[1])], int(mark[2]))
            elif line.startswith("Expanding MACRO "):
                places.append(places[-1])
            elif line.startswith("End of MACRO "):
                places.pop()
            elif (line.startswith("\t\tINCLUDE ")
                  and str(self.stage) not in line):
                raise BuildError(f"{places[-1][0]}:{places[-1][1]}: this"
                                 " include could not be followed, so no lines"
                                 " are mapped")
            elif emitted := EMITTED.fullmatch(line):
                if places[0][1] == 0:
                    raise BuildError("this pasmo's -d is not understood, so"
                                     " no lines are mapped")
                yield Instruction(int(emitted[1], 16),
                                  bytes.fromhex(emitted[2]), places[0],
                                  places[-1] if len(places) > 1 else None)


def map_lines(main: str, options: list[Option],
              folder: Path) -> list[Instruction]:
    """Assembles with marks and without, and checks that the bytes agree."""
    words = [word for option in options if option[0] not in OF_OUTPUT
             for word in option]
    search = [folder, *(folder / option[1] for option in options
                        if option[0] == "-I")]
    with tempfile.TemporaryDirectory() as temporary:
        copies = MarkedCopies(Path(temporary), search)
        images = []
        for source in (main, str(copies.copy(main))):
            out = Path(temporary) / "out.hex"
            result = run_pasmo([*words, "-d", "--hex", source, str(out)],
                               folder)
            if result.returncode != 0:
                raise BuildError(f"{main}: its lines could not be mapped:"
                                 f" {result.stderr.strip()}")
            images.append(parse_hex(out.read_text()))
    if images[0] != images[1]:
        raise BuildError(f"{main}: marking its lines changed its bytes, so no"
                         " lines are mapped")
    last = {each.address: each for each in copies.instructions(result.stdout)}
    return [each for each in last.values() if _is_in(images[0], each)]


def _is_in(image: bytes, instruction: Instruction) -> bool:
    found = image.startswith(instruction.code, instruction.address)
    if not found:
        path, line = instruction.place
        print(f"{path.name}:{line}: its code at {instruction.address:04X} is"
              " overwritten later, so it is not mapped", file=sys.stderr)
    return found


def write_sld(instructions: list[Instruction], folder: Path,
              original: Callable[[Path], Path] = Path) -> bytes:
    """Files are named from `folder`. `original` is what one is a copy of."""
    names: dict[Path, str] = {}

    def fields(place: Place | None) -> str:
        if place is None:
            return "|0"
        path = original(place[0])
        if path not in names:
            names[path] = Path(os.path.relpath(path, folder)).as_posix()
        return f"{names[path]}|{place[1]}"

    records = [f"{fields(each.place)}|{fields(each.in_macro)}|0|{each.address}"
               "|T|" for each in instructions]
    sums = [f"||crc32 {_checksum(path):08X} {name}"
            for path, name in names.items()]
    return os.fsencode("\n".join(["|SLD.data.version|1", *sums, *records, ""]))


def _checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes().replace(b"\r", b""))


def main(arguments: list[str]) -> int:
    options: list[Option] = []
    files = arguments
    while files and files[0].startswith("-"):
        size = 2 if files[0] in WITH_VALUE else 1
        options.append(tuple(files[:size]))
        files = files[size:]
    if len(files) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        result = run_pasmo(arguments, Path())
        print(result.stdout, end="")
        print(result.stderr, end="", file=sys.stderr)
        if result.returncode == 0:
            sld = Path(files[1]).with_suffix(".sld")
            sld.unlink(missing_ok=True)  # It is of the last build.
            sld.write_bytes(
                write_sld(map_lines(files[0], options, Path()), sld.parent))
        return result.returncode
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
