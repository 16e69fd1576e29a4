"""waves.txt: the eight waveforms of PROM 1M."""

import re
from pathlib import Path

from source import Names, read_statements


def read_waves(path: Path) -> tuple[bytes, Names]:
    """Returns the PROM and the names of its waveforms."""
    names = Names("wave")
    prom = bytearray()
    for line in read_statements(path, "wave"):
        name, samples = line.expect("wave NAME SAMPLES")
        names.append(line, name, capacity=8)
        if not re.fullmatch(r"[0-9a-fA-F]{32}", samples):
            raise line.error("a waveform is 32 hexadecimal digits")
        prom.extend(int(sample, 16) for sample in samples)
    return bytes(prom).ljust(256, b"\0"), names
