"""Checks of arguments, so that an error names the argument and what it may be."""

import operator
import os
from collections.abc import Mapping
from typing import SupportsIndex

StrPath = str | os.PathLike[str]
Switches = Mapping[str, str | int]

# More frames than a century has, and few enough that the engine's clock can count them.
MOST_FRAMES = 2**40


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = MOST_FRAMES) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def whole_or_none(
    name: str, value: SupportsIndex | None, least: int = 0, most: int = MOST_FRAMES
) -> int | None:
    return None if value is None else whole(name, value, least, most)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    return value


def flag(name: str, value: object) -> bool:
    if value not in (False, True):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def path_of(name: str, value: StrPath) -> str:
    try:
        path = os.fsdecode(value)
    except TypeError:
        raise TypeError(f"{name} must be a path, not {type(value).__name__}") from None
    if "\0" in path:
        raise ValueError(f"{name} has a null character in it")
    return path


def settings_of(switches: Switches | None) -> list[str]:
    """As `--dip` takes them."""
    if switches is None:
        return []
    if not isinstance(switches, Mapping):
        raise TypeError(f"switches must be a dict such as {{'lives': 5}}, not {switches!r}")
    return [f"{name}={value}" for name, value in switches.items()]
