"""Runs SDCC on a program's C files and its start-up file."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from assembler import ROM_SIZE
from source import BuildError, parse_hex, read_text

START = "start.s"
LAYOUT = ("--no-std-crt0", "--code-loc", "0x100", "--data-loc", "0x4C00")
RAM_END = 0x4FF0


def compile_c(folder: Path, header: str) -> tuple[bytes, dict[str, bytes]]:
    """Returns the 16 KiB program, and its debug files by their endings.

    `header` is what the program includes as chips/assets.h. SDCC works on
    copies, so that a failed build leaves nothing behind. Other included files
    are read where they are.
    """
    if not (folder / START).is_file():
        raise BuildError(f"{folder}: there is no {START}; copy the one in"
                         " roms/rally")
    units = [folder / START, *sorted(folder.glob("*.c")),
             *sorted(set(folder.glob("*.s")) - {folder / START})]
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary)
        for path in [*units, *folder.rglob("*.h")]:
            _write(stage / path.relative_to(folder), read_text(path))
        _write(stage / "chips" / "assets.h", header)
        objects = _compile_units(units, stage, folder)
        _run(["sdcc", "-mz80", "--debug", *LAYOUT, "-o", "linked/out.ihx",
              *objects], stage, folder)
        image = parse_hex(read_text(stage / "linked/out.ihx"))
        debug = {ending: read_text(stage / f"linked/out.{ending}")
                 for ending in ("cdb", "noi")}
    _check_fit(folder, image, debug["noi"])
    return image[:ROM_SIZE], {ending: text.encode()
                              for ending, text in debug.items()}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.removesuffix("\n").encode() + b"\n")


def _compile_units(units: list[Path], stage: Path, folder: Path) -> list[str]:
    """Returns the object files, in the order of `units`."""
    (stage / "linked").mkdir(exist_ok=True)
    objects: list[str] = []
    search = ["-I.", f"-I{folder.absolute()}"]
    for unit in units:
        if (name := f"{unit.stem}.rel") in objects:
            raise BuildError(f"{unit}: a .c file and a .s file cannot share"
                             " a name")
        objects.append(name)
        tool = (["sdcc", "-mz80", "--debug", *search, "-c"]
                if unit.suffix == ".c"
                else ["sdasz80", *search, "-plosgy", name])
        _run([*tool, unit.name], stage, folder)
    return objects


def _run(command: list[str], stage: Path, folder: Path) -> None:
    """Passes warnings on, and raises errors."""
    try:
        result = subprocess.run(command, cwd=stage, capture_output=True,
                                text=True, errors="replace", check=False)
    except FileNotFoundError:
        raise BuildError(f"{command[0]} was not found; install SDCC and put"
                         " it on the PATH") from None
    said = re.sub(r"(?m)^[^:\n]+\.[chs](?=:\d)",
                  lambda name: str(folder / name[0]),
                  (result.stdout + result.stderr).strip())
    if result.returncode != 0:
        raise BuildError(said)
    if said:
        print(said, file=sys.stderr)


def _check_fit(folder: Path, image: bytes, symbols: str) -> None:
    """The linker knows nothing of the board's sizes."""
    places = {name: int(value, 16) for name, value
              in re.findall(r"DEF ([sl]__\w+) (\w+)", symbols)}
    code_end = places.get("s__GSFINAL", 0) + places.get("l__GSFINAL", 0)
    if code_end > ROM_SIZE or any(image[ROM_SIZE:]):
        raise BuildError(f"{folder}: there is code or data past 3FFF, where"
                         " the ROM ends")
    if (end := places.get("s__HEAP", 0)) >= RAM_END:
        raise BuildError(f"{folder}: the variables reach {end:04X}, which"
                         f" leaves no room for the stack below {RAM_END:04X};"
                         " make tables const")
