"""Reads the text files of a program, and reports faults by file and line."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

COMMON = Path(__file__).resolve().parent.parent / "common"


class BuildError(Exception):
    """A fault that the author of the program can mend."""


@dataclass(frozen=True)
class Line:
    """The words of one line, without its comment."""

    path: Path
    number: int
    words: list[str]

    def error(self, message: str) -> BuildError:
        return BuildError(f"{self.path}:{self.number}: {message}")

    def expect(self, form: str) -> list[str]:
        """Returns the words after the keyword, if as many as in `form`."""
        if len(self.words) != len(form.split()):
            raise self.error(f"expected '{form}'")
        return self.words[1:]

    def integer(self, word: str, low: int, high: int) -> int:
        """Reads a decimal or 0x-prefixed number."""
        try:
            value = int(word, 16 if word.lower().startswith("0x") else 10)
        except ValueError:
            raise self.error(f"'{word}' is not a number") from None
        if not low <= value <= high:
            raise self.error(f"{word} is outside {low} to {high}")
        return value

    def name(self, word: str) -> str:
        """Checks that a word can be part of an assembler symbol."""
        if not re.fullmatch(r"[a-z][a-z0-9_]*", word):
            raise self.error(f"'{word}' is not a name: start with a letter,"
                             " and use only a-z, 0-9 and _")
        return word


@dataclass
class Block:
    """A line that starts with a keyword, and the lines under it."""

    head: Line
    body: list[Line] = field(default_factory=list)


class Names:
    """The numbered things of one kind, such as the waveforms."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.numbers: dict[str, int] = {}

    def define(self, line: Line, name: str, number: int) -> None:
        if line.name(name) in self.numbers:
            raise line.error(f"there is already a {self.kind} '{name}'")
        self.numbers[name] = number

    def append(self, line: Line, name: str, capacity: int) -> None:
        if len(self.numbers) == capacity:
            raise line.error(f"the board has room for only {capacity}"
                             f" {self.kind}s")
        self.define(line, name, len(self.numbers))

    def find(self, line: Line, name: str) -> int:
        if name not in self.numbers:
            known = ", ".join(self.numbers) or "none"
            raise line.error(f"no {self.kind} is named '{name}'"
                             f" (defined: {known})")
        return self.numbers[name]

    def constants(self) -> dict[str, int]:
        return {f"{self.kind}_{name}".upper(): number
                for name, number in self.numbers.items()}


def read_text(path: Path) -> str:
    """Reads UTF-8 or UTF-16 with any kind of line ending."""
    data = path.read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return re.sub(r"\r\n?", "\n", text)


def parse_hex(text: str) -> bytes:
    """Lays Intel HEX records out in the Z80's address space."""
    image = bytearray(0x10000)
    for line in text.split():
        record = bytes.fromhex(line[1:])
        address, data = int.from_bytes(record[1:3], "big"), record[4:-1]
        image[address:address + len(data)] = data
    return bytes(image)


def read_lines(path: Path, parents: tuple[Path, ...] = ()) -> Iterator[Line]:
    """Yields the lines that hold something, following `include FILE`."""
    for number, text in enumerate(read_text(path).split("\n"), start=1):
        line = Line(path, number, text.partition(";")[0].split())
        if line.words[:1] == ["include"]:
            chain = (*parents, path.resolve())
            yield from read_lines(_find_include(line, chain), chain)
        elif line.words:
            yield line


def read_blocks(path: Path, *keywords: str) -> list[Block]:
    """Splits a file at its keywords. A missing file has no blocks."""
    blocks: list[Block] = []
    for line in read_lines(path) if path.exists() else ():
        if line.words[0] in keywords:
            blocks.append(Block(line))
        elif blocks:
            blocks[-1].body.append(line)
        else:
            raise line.error(f"expected {' or '.join(keywords)},"
                             f" not '{line.words[0]}'")
    return blocks


def read_statements(path: Path, *keywords: str) -> Iterator[Line]:
    """Reads a file in which every line starts with a keyword."""
    for block in read_blocks(path, *keywords):
        yield block.head
        if block.body:
            raise block.body[0].error(f"expected {' or '.join(keywords)}")


def _find_include(line: Line, chain: tuple[Path, ...]) -> Path:
    (name,) = line.expect("include FILE")
    for path in (line.path.parent / name, COMMON / name):
        if path.resolve() in chain:
            raise line.error(f"{name} includes itself")
        if path.is_file():
            return path
    raise line.error(f"{name} is neither beside this file nor in {COMMON}")
