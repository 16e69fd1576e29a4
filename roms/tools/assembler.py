"""Runs pasmo on main.asm."""

import re
import tempfile
from pathlib import Path

from pasmo_sld import map_lines, run_pasmo, write_sld
from source import COMMON, BuildError, parse_hex, read_text

ROM_SIZE = 0x4000


def assemble(folder: Path, generated: dict[str, list[str]]
             ) -> tuple[bytes, dict[str, bytes]]:
    """Returns the 16 KiB program, and its debug files by their endings.

    pasmo works on copies, because it reads only plain ASCII and UTF-8. A file
    of the program hides a common file of the same name. Included files that
    do not end in .asm are read where they are.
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
        search = ("-I", str(folder.absolute()))
        result = run_pasmo(
            [*search, "--hex", "main.asm", "out.hex", "out.sym"], stage)
        if result.returncode != 0:
            raise BuildError(_restate(result.stderr + result.stdout, sources))
        image = parse_hex(read_text(stage / "out.hex"))
        symbols = read_text(stage / "out.sym")
        copied = {stage / name: path for name, path in sources.items()}
        lines = write_sld(map_lines("main.asm", [search], stage), folder,
                          lambda path: copied.get(path, path))
    if any(image[ROM_SIZE:]):
        raise BuildError(f"{folder / 'main.asm'}: there is code or data past"
                         " 3FFF, where the ROM ends; in RAM, use only ds")
    return image[:ROM_SIZE], {"sym": symbols.encode(), "sld": lines}


def _restate(output: str, sources: dict[str, Path]) -> str:
    """Puts pasmo's complaint in the form FILE:LINE: MESSAGE."""
    place = re.search(r"ERROR.* line (\d+) of file (.+)", output)
    cause = re.search(r"ERROR: (.+)", output)
    if not place or not cause:
        return f"{sources['main.asm']}: {output.strip()}"
    beside = sources["main.asm"].parent / place[2]
    paths = sources | {place[2]: beside} if beside.is_file() else sources
    return f"{paths.get(place[2], place[2])}:{place[1]}: {cause[1]}"
