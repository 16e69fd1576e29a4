import os
import shutil
import subprocess
from pathlib import Path

import pytest

import waka

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def _private_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def program():
    """Runs the waka program, and returns what it did."""
    path = Path(os.environ.get("WAKA_PROGRAM", ROOT / "build/waka"))
    if not path.exists():
        give_up = pytest.fail if os.environ.get("WAKA_REQUIRE_ALL") else pytest.skip
        give_up(f"{path} is not built")

    def run(*arguments, check=True):
        command = [path, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=check)

    return run


@pytest.fixture
def chips(tmp_path):
    """Glimmer, as a folder of a user's own."""
    return Path(shutil.copytree(ROOT / "roms/glimmer/chips", tmp_path / "chips"))


@pytest.fixture
def unknown():
    """A program with no profile."""
    return ROOT / "roms/diagnostic/chips"


@pytest.fixture
def playing():
    machine = waka.Machine()
    machine.start_game()
    machine.hold("left")
    return machine
