"""music.txt: tracks of notes, turned into data for a player to read.

A track is a header (voice - 1, waveform, priority, volume x 16, decay: a byte
each; slide: a word) and then notes (frames: a byte; frequency: a word, 0 for
a rest). Zero frames end it, followed by the address of the note to go on
from, or by 0.
"""

import re
from pathlib import Path

from source import Block, Line, Names, read_blocks

# Each setting's default, lowest and highest value.
SETTINGS = {
    "voice": (1, 1, 3),
    "priority": (0, 0, 255),
    "volume": (15, 0, 15),
    "decay": (0, 0, 255),
    "slide": (0, -32768, 32767),
    "beat": (8, 1, 255),
    "loop": (0, 0, 1),
}
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
HERTZ_PER_STEP = 96000 / 65536  # Of a 16-bit frequency register.


def read_music(path: Path, waves: Names) -> list[str]:
    """Returns assembly, with a label `track_NAME` for each track."""
    names = Names("track")
    assembly: list[str] = []
    for number, block in enumerate(read_blocks(path, "track")):
        head = block.head
        if len(head.words) < 3:
            raise head.error("expected 'track NAME WAVE [SETTING=VALUE...]'")
        names.define(head, head.words[1], number)
        assembly += _track(block, waves.find(head, head.words[2]))
    return assembly


def _track(block: Block, wave: int) -> list[str]:
    if not block.body:
        raise block.head.error("this track has no notes")
    label = f"track_{block.head.words[1]}"
    settings = _settings(block.head)
    assembly = [f"{label}:",
                f" db {settings['voice'] - 1}, {wave}, {settings['priority']}",
                f" db {settings['volume'] * 16}, {settings['decay']}",
                f" dw {settings['slide'] & 0xFFFF}",
                f"{label}_notes:"]
    for line in block.body:
        for word in line.words:
            pitch, colon, beats = word.partition(":")
            frames = settings["beat"]
            if colon:
                frames *= line.integer(beats, 1, 255 // frames)
            assembly += [f" db {frames}", f" dw {_frequency(line, pitch)}"]
    return assembly + [" db 0",
                       f" dw {label}_notes" if settings["loop"] else " dw 0"]


def _settings(line: Line) -> dict[str, int]:
    values = {name: limits[0] for name, limits in SETTINGS.items()}
    for word in line.words[3:]:
        name, _, value = word.partition("=")
        if name not in SETTINGS:
            raise line.error(f"'{name}' is not a setting"
                             f" (known: {', '.join(SETTINGS)})")
        values[name] = line.integer(value, *SETTINGS[name][1:])
    return values


def _frequency(line: Line, pitch: str) -> int:
    if pitch == "-":
        return 0
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", pitch)
    if not match:
        raise line.error(f"'{pitch}' is not a note, such as C4, F#5, Bb3"
                         " or - for a rest")
    letter, accidental, octave = match.groups()
    above_a4 = (12 * (int(octave) - 4) + SEMITONES[letter] - SEMITONES["A"]
                + ACCIDENTALS[accidental])
    return round(440 * 2 ** (above_a4 / 12) / HERTZ_PER_STEP)
