"""palette.txt: the 16 inks of PROM 7F and the 32 colours of PROM 4A."""

import re
from dataclasses import dataclass
from pathlib import Path

from source import Line, Names, read_statements

# What the resistor ladders make of three bits, and of blue's two.
RED_GREEN_LEVELS = (0, 33, 71, 104, 151, 184, 222, 255)
BLUE_LEVELS = (0, 81, 174, 255)


@dataclass
class Palette:
    rgb_prom: bytes
    lookup_prom: bytes
    colours: Names


def read_palette(path: Path) -> Palette:
    inks, colours = Names("ink"), Names("colour")
    rgb, lookup = bytearray(), bytearray()
    for line in read_statements(path, "ink", "colour"):
        if line.words[0] == "ink":
            name, value = line.expect("ink NAME #RRGGBB")
            inks.append(line, name, capacity=16)
            rgb.append(_rgb_byte(line, value))
        else:
            name, *pens = line.expect("colour NAME INK INK INK INK")
            colours.append(line, name, capacity=32)
            lookup.extend(inks.find(line, pen) for pen in pens)
    return Palette(bytes(rgb).ljust(32, b"\0"),
                   bytes(lookup).ljust(256, b"\0"), colours)


def _rgb_byte(line: Line, text: str) -> int:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise line.error(f"'{text}' is not of the form #RRGGBB")
    red, green, blue = bytes.fromhex(text[1:])
    return (_nearest(RED_GREEN_LEVELS, red)
            | _nearest(RED_GREEN_LEVELS, green) << 3
            | _nearest(BLUE_LEVELS, blue) << 6)


def _nearest(levels: tuple[int, ...], value: int) -> int:
    return min(range(len(levels)), key=lambda i: abs(levels[i] - value))
