"""The program's loader, with its errors and warnings as Python's."""

import os
import warnings
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from waka import _native
from waka._arguments import StrPath, path_of, text


@contextmanager
def reading(*paths: str, may_be_folder: str | None = None) -> Iterator[None]:
    """The engine has one kind of error. Where a file cannot be opened, this makes it an OSError."""
    try:
        yield
    except ValueError as refusal:
        for path in paths:
            if os.path.basename(path.rstrip(os.sep)) in str(refusal):
                if not os.path.exists(path):
                    raise FileNotFoundError(str(refusal)) from None
                if not os.access(path, os.R_OK):
                    raise PermissionError(str(refusal)) from None
                if os.path.isdir(path) and path != may_be_folder:
                    raise IsADirectoryError(str(refusal)) from None
        raise


@contextmanager
def writing(path: str) -> Iterator[None]:
    try:
        yield
    except ValueError as refusal:
        folder = os.path.dirname(path) or os.curdir
        if not os.path.exists(folder):
            raise FileNotFoundError(str(refusal)) from None
        if os.path.isdir(path):
            raise IsADirectoryError(str(refusal)) from None
        if not os.access(path if os.path.exists(path) else folder, os.W_OK):
            raise PermissionError(str(refusal)) from None
        raise OSError(str(refusal)) from None


def _absolute_paths(name: str, paths: StrPath | Iterable[StrPath]) -> tuple[str, ...]:
    each = [paths] if isinstance(paths, str | bytes | os.PathLike) else paths
    return tuple(os.path.abspath(path_of(name, path)) for path in each)


@dataclass(frozen=True)
class Source:
    """Where a set comes from. A pickle holds this, and never the chips of a user's set."""

    rom: str | None
    set: str
    profile: str | None
    symbols: tuple[str, ...]
    patches: tuple[str, ...]

    @classmethod
    def of(
        cls,
        rom: StrPath | None,
        set: str | None,
        profile: StrPath | None,
        symbols: StrPath | Iterable[StrPath],
        patches: StrPath | Iterable[StrPath],
    ) -> Self:
        if rom is not None:
            rom = path_of("rom", rom)
            if not rom:
                raise ValueError("rom is empty; name a set, or give None for Glimmer")
            if rom != "glimmer" and os.path.exists(rom):
                rom = os.path.abspath(rom)
        return cls(
            rom,
            "" if set is None else text("set", set),
            None if profile is None else os.path.abspath(path_of("profile", profile)),
            _absolute_paths("symbols", symbols),
            _absolute_paths("patches", patches),
        )

    def load(self) -> _native.Rom:
        files = [path for path in (self.profile, *self.symbols, *self.patches) if path]
        is_path = self.rom is not None and os.path.dirname(self.rom) != ""
        try:
            with reading(
                *files, *([self.rom] if self.rom and is_path else []), may_be_folder=self.rom
            ):
                rom = _native.load_rom(self.rom, self.set, self.profile, self.symbols, self.patches)
        except ValueError as refusal:
            if str(refusal).startswith("cannot find"):  # A name, looked for in several folders.
                raise FileNotFoundError(str(refusal)) from None
            raise
        for warning in rom.warnings:
            warnings.warn(warning, stacklevel=3)
        return rom

    def share(self) -> _native.Rom:
        """Reads the files again, but gives the set that is in memory if they have not changed."""
        rom = self.load()
        profile = Path(self.profile).read_bytes() if self.profile else b""
        return _shared.setdefault((self, rom.identity, profile), rom)


_shared = weakref.WeakValueDictionary[tuple[Source, int, bytes], _native.Rom]()
