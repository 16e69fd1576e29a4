"""tiles.txt and sprites.txt: text pictures for the graphics ROMs 5E and 5F."""

from dataclasses import dataclass
from pathlib import Path

from source import Block, Names, read_blocks

PENS = ".+o#"
ROM_SIZE = 4096


@dataclass(frozen=True)
class Layout:
    """How a ROM stores one square picture."""

    kind: str
    side: int
    strips: tuple[int, ...]  # Where each strip of four pixel rows starts.

    @property
    def size(self) -> int:
        return self.side * self.side // 4


TILES = Layout("tile", 8, (8, 0))
SPRITES = Layout("sprite", 16, (8, 16, 24, 0))


def read_art(path: Path, layout: Layout) -> tuple[bytes, Names]:
    """Returns the ROM and the names of its pictures."""
    capacity = ROM_SIZE // layout.size
    names = Names(layout.kind)
    encoded: dict[int, bytes] = {}
    for block in read_blocks(path, "at"):
        head = block.head
        if len(head.words) < 2:
            raise head.error("expected 'at CODE [NAME...]'")
        first = head.integer(head.words[1], 0, capacity - 1)
        pictures = _cut(block, layout.side)
        if len(head.words[2:]) > len(pictures):
            raise head.error("there are more names than pictures")
        if first + len(pictures) > capacity:
            raise head.error(f"these run past the last code, {capacity - 1}")
        for code, name in enumerate(head.words[2:], start=first):
            if name != "-":
                names.define(head, name, code)
        for code, picture in enumerate(pictures, start=first):
            if code in encoded:
                raise head.error(f"code {code:#04x} is already taken")
            encoded[code] = _encode(picture, layout)
    blank = bytes(layout.size)
    return b"".join(encoded.get(i, blank) for i in range(capacity)), names


def _cut(block: Block, side: int) -> list[list[str]]:
    """Cuts a sheet into squares, in reading order."""
    rows = ["".join(line.words) for line in block.body]
    for line, row in zip(block.body, rows):
        if strays := row.strip(PENS):
            raise line.error(f"'{strays[0]}' is not one of the pens {PENS}")
        if len(row) % side or len(row) != len(rows[0]):
            raise line.error(f"this row has {len(row)} pixels; all rows need"
                             f" the same multiple of {side}")
    if not rows or len(rows) % side:
        raise block.head.error(f"{len(rows)} rows follow; pictures need a"
                               f" multiple of {side}")
    return [[row[left:left + side] for row in rows[top:top + side]]
            for top in range(0, len(rows), side)
            for left in range(0, len(rows[0]), side)]


def _encode(picture: list[str], layout: Layout) -> bytes:
    """The monitor lies on its side: a scan line is a column, right first."""
    data = bytearray(layout.size)
    for y, row in enumerate(picture):
        for line, pixel in enumerate(reversed(row)):
            pen = PENS.index(pixel)
            address = layout.strips[y // 4] + line % 8 + 32 * (line // 8)
            data[address] |= ((pen >> 1) << 7 | (pen & 1) << 3) >> (y % 4)
    return bytes(data)
