"""The manual's examples, and those on Dask."""

import importlib.metadata
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from distributed import wait

import waka


def test_the_package_is_the_installed_one(root):
    assert not Path(waka.__file__).is_relative_to(root)
    assert importlib.metadata.version("waka") == waka.__version__


def test_the_manuals_examples_run(root):
    page = (root / "docs/python.md").read_text()
    blocks = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert len(blocks) >= 4
    subprocess.run([sys.executable, "-W", "error", "-c", "\n".join(blocks)], check=True)
    assert Path("episode.replay").exists()


@pytest.fixture
def example(root, monkeypatch):
    monkeypatch.syspath_prepend(root / "python/examples")
    return importlib.import_module


@pytest.fixture
def client(example):
    with example("cluster").connect() as client:
        yield client


def kill_the_holder_of(client, future):
    """Kills the worker that has a result, which is lost with it."""
    wait(future)
    (address,) = client.who_has([future])[future.key]
    os.kill(client.run(os.getpid, workers=[address])[address], signal.SIGKILL)


def test_rollouts_are_the_same_when_a_worker_is_killed(example, client):
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [each for process in family for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

    rollouts = example("dask_rollouts")
    futures = rollouts.spread(client, 200)
    kill_the_holder_of(client, futures[0])
    results = client.gather(futures)

    def plain(results):
        return [(score, state.__getstate__()) for score, state in results]

    assert plain(results) == plain(map(rollouts.roll_out, range(200)))


def test_the_search_is_the_same_when_a_worker_is_killed(example, client):
    patterns = example("dask_patterns")
    rounds = []

    def run_all(*job):
        futures = client.map(*job, pure=False)
        rounds.append(job)
        if len(rounds) == 3:
            kill_the_holder_of(client, futures[0])
        return client.gather(futures)

    found = patterns.search(run_all)
    assert len(rounds) > 3
    assert found.moves == patterns.search(map).moves
    game = patterns.play(found.moves).game
    assert (game.stage, game.lives) == ("cleared", 3)


def test_the_rollouts_run_as_a_script(root):
    script = root / "python/examples/dask_rollouts.py"
    said = subprocess.check_output([sys.executable, script, "--episodes", "8"], text=True)
    machine = waka.Machine()
    machine.load_replay("best.replay")
    while machine.replaying:
        machine.run()
    assert said.endswith(f"scores {machine.game.score}\n")
