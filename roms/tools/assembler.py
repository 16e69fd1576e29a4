"""Runs pasmo on main.asm."""

import re
import subprocess
import tempfile
from pathlib import Path

from source import COMMON, BuildError, read_text

ROM_SIZE = 0x4000


def assemble(folder: Path,
             generated: dict[str, list[str]]) -> tuple[bytes, bytes]:
    """Returns the 16 KiB program and its symbol file.

    pasmo works on copies, because it reads only plain ASCII and UTF-8. A file
    of the program hides a common file of the same name.
    """
    sources = {path.relative_to(root).as_posix(): path
               for root in (COMMON, folder) for path in root.rglob("*.asm")}
    texts = {name: read_text(path) for name, path in sources.items()}
    texts |= {name: "\n".join(lines) for name, lines in generated.items()}
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary)
        for name, text in texts.items():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(f"{text}\n".encode())
        _run_pasmo(stage, sources)
        image = parse_hex(read_text(stage / "out.hex"))
        symbols = read_text(stage / "out.sym")
    if any(image[ROM_SIZE:]):
        raise BuildError(f"{folder / 'main.asm'}: there is code or data past"
                         " 3FFF, where the ROM ends; in RAM, use only ds")
    return image[:ROM_SIZE], symbols.encode()


def _run_pasmo(stage: Path, sources: dict[str, Path]) -> None:
    try:
        result = subprocess.run(
            ["pasmo", "--hex", "main.asm", "out.hex", "out.sym"], cwd=stage,
            capture_output=True, text=True, errors="replace", check=False)
    except FileNotFoundError:
        raise BuildError("pasmo was not found; install that assembler and put"
                         " it on the PATH") from None
    if result.returncode != 0:
        raise BuildError(_restate(result.stderr + result.stdout, sources))


def _restate(output: str, sources: dict[str, Path]) -> str:
    """Puts pasmo's complaint in the form FILE:LINE: MESSAGE."""
    place = re.search(r"ERROR.* line (\d+) of file (.+)", output)
    cause = re.search(r"ERROR: (.+)", output)
    if not place or not cause:
        return f"{sources['main.asm']}: {output.strip()}"
    return f"{sources.get(place[2], place[2])}:{place[1]}: {cause[1]}"


def parse_hex(text: str) -> bytes:
    """Lays Intel HEX records out in the Z80's address space."""
    image = bytearray(0x10000)
    for line in text.split():
        record = bytes.fromhex(line[1:])
        address, data = int.from_bytes(record[1:3], "big"), record[4:-1]
        image[address:address + len(data)] = data
    return bytes(image)
