"""Wrong arguments, interruptions and threads."""

import pickle
import shutil
import signal
import subprocess
import sys
import textwrap
import threading
from pathlib import Path

import numpy as np
import pytest

import waka

FOR_EVER = 10**10


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (ValueError, "frames must be from 0", lambda m: m.run(-1)),
        (ValueError, "frames must be from 0", lambda m: m.run(2**64)),
        (TypeError, "frames must be an integer", lambda m: m.run(1.5)),
        (ValueError, "no control 'jump'; use up", lambda m: m.hold("jump")),
        (TypeError, "a control must be a string", lambda m: m.hold(1)),
        (ValueError, "address must be from 0 to 65535", lambda m: m.peek(0x10000)),
        (ValueError, "nonesuch", lambda m: m.peek("nonesuch")),
        (ValueError, "value must be from 0 to 255", lambda m: m.poke("lives", 256)),
        (ValueError, "is in ROM", lambda m: m.poke(0, 0)),
        (ValueError, "nonesuch", lambda m: m.run_until("nonesuch")),
        (ValueError, "level must be from 1 to 256", lambda m: m.start_game(0)),
        (ValueError, "no autopilot 'me'; use rays", lambda m: m.autoplay("me")),
        (ValueError, "no layer 'x'; use targets", lambda m: m.overlay(["x"])),
        (ValueError, "scale must be from 1 to 12", lambda m: m.overlay(scale=0)),
        (ValueError, "use digital or cabinet", lambda m: m.record_sound(1, "loud")),
        (TypeError, "must be a waka.Snapshot", lambda m: m.restore(None)),
        (ValueError, "made with", lambda m: m.restore(m.foreign)),
        (FileNotFoundError, "missing.state", lambda m: m.load_state("missing.state")),
        (ValueError, "cannot load .*test_errors", lambda m: m.load_replay(__file__)),
        (FileNotFoundError, "a.state", lambda m: m.save_state("missing/a.state")),
        (IsADirectoryError, "cannot write", lambda m: m.save_state(".")),
        (IsADirectoryError, "cannot read", lambda m: m.load_state(".")),
        (TypeError, "path must be a path", lambda m: m.save_state(None)),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(playing, unknown, error, message, call):
    playing.foreign = waka.Machine(unknown).snapshot()
    before = playing.t_states, playing.ram.tobytes()
    with pytest.raises(error, match=message):
        call(playing)
    assert (playing.t_states, playing.ram.tobytes()) == before
    playing.run(30)
    assert playing.game.score > 0


@pytest.mark.parametrize(
    ("error", "message", "arguments"),
    [
        (FileNotFoundError, "cannot find pacman", {"rom": "pacman"}),
        (FileNotFoundError, "set.zip", {"rom": "missing/set.zip"}),
        (FileNotFoundError, "cannot find", {"rom": "caf\udce9"}),
        (FileNotFoundError, "mine.toml", {"profile": "mine.toml"}),
        (FileNotFoundError, "mine.ips", {"patches": "mine.ips"}),
        (FileNotFoundError, "mine.ips", {"patches": b"mine.ips"}),
        (IsADirectoryError, "cannot read", {"profile": "."}),
        (ValueError, "rom is empty", {"rom": ""}),
        (TypeError, "rom must be a path", {"rom": 3}),
        (ValueError, "lives cannot be '4'; use 1, 2, 3 or 5", {"switches": {"lives": 4}}),
        (TypeError, "switches must be a dict", {"switches": "lives=5"}),
    ],
)
@pytest.mark.parametrize("kind", [waka.Machine, waka.MazeEnv, waka.MazeVectorEnv])
def test_a_set_that_cannot_load(kind, error, message, arguments):
    with pytest.raises(error, match=message):
        kind(**arguments)


@pytest.mark.parametrize(
    ("error", "message", "arguments"),
    [
        (ValueError, "use rgb, grey, ram or features", {"obs_type": "gray"}),
        (ValueError, "frame_skip must be from 1", {"frame_skip": 0}),
        (TypeError, "no argument 'frameskip'", {"frameskip": 4}),
        (ValueError, "from 0 to 1", {"repeat_action_probability": float("nan")}),
        (ValueError, "start_level must be from 1 to 256", {"start_level": 257}),
        (ValueError, "'features'", {"targets": True}),
        (TypeError, "True or False", {"skip_pauses": "no"}),
        (ValueError, "render_mode", {"render_mode": "ansi"}),
    ],
)
@pytest.mark.parametrize("kind", [waka.MazeEnv, waka.MazeVectorEnv])
def test_wrong_rules(kind, error, message, arguments):
    with pytest.raises(error, match=message):
        kind(**arguments)


def test_the_loaders_message_is_the_programs(program, chips):
    (chips / "glimmer.5e").write_bytes(b"short")
    (chips / "glimmer.6e").unlink()
    with pytest.raises(ValueError) as refusal:
        waka.Machine(chips)
    said = program("run", chips, "--frames", 1, check=False).stderr
    assert str(refusal.value).splitlines()[0] in said


def test_the_loaders_warnings_are_pythons(chips):
    (chips / "glimmer.sym").write_text("no symbols here\n")
    with pytest.warns(UserWarning, match=r"glimmer\.sym"):
        waka.Machine(chips)


def test_a_save_never_replaces_a_set(chips):
    archive = Path(shutil.make_archive("mine", "zip", chips))
    before = archive.read_bytes()
    with pytest.raises(OSError, match="overwrit"):
        waka.Machine(archive).save_state(archive)
    assert archive.read_bytes() == before


def test_a_damaged_pickle_is_refused(playing):
    env = waka.MazeEnv()
    env.reset(seed=0)
    for value in (env.clone_state(), playing):
        pickled = bytearray(pickle.dumps(value))
        pickled[len(pickled) // 2] ^= 1
        with pytest.raises(ValueError, match=r"damaged|corrupt"):
            pickle.loads(pickled)


@pytest.mark.parametrize(
    "call",
    [
        lambda m: m.run(FOR_EVER),
        lambda m: m.step(FOR_EVER),
        lambda m: m.run_until("watchdog"),
        lambda m: m.record_sound(FOR_EVER),
        lambda m: m.record_decisions(FOR_EVER),
        lambda m: m.autoplay("search"),
    ],
)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(playing, call):
    refusals = []

    def interrupt():
        while not refusals:
            try:
                playing.peek(0)
            except RuntimeError as refusal:
                refusals.append(refusal)
        signal.raise_signal(signal.SIGINT)

    thread = threading.Thread(target=interrupt)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            thread.start()
            call(playing)
    finally:
        thread.join()
        signal.signal(signal.SIGINT, handler)
    assert "still using" in str(refusals[0])
    frames = playing.frames
    playing.run(3)
    assert playing.frames == frames + 3


def run_python(code):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_python_exits_while_daemon_threads_play():
    done = run_python("""
        import threading, time, waka

        def step():
            envs = waka.MazeVectorEnv(4, num_threads=2)
            envs.reset()
            while True:
                envs.step([0, 1, 2, 3])

        class SlowToGo:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)

        last = SlowToGo()
        for work in (step, lambda: waka.Machine().run(10**10)):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)
    """)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_vector_works_in_the_child_of_a_fork():
    done = run_python("""
        import os, waka
        envs = waka.MazeVectorEnv(4, obs_type="ram", num_threads=2)
        envs.reset(seed=0)
        child = os.fork()
        total = sum(envs.step([3] * 4)[1].sum() for _ in range(50))
        envs.close()
        if child:
            assert os.waitpid(child, 0)[1] == 0
        print(total)
    """)
    first, second = map(float, done.stdout.split())
    assert first == second > 0


def test_garbage_in_ram_is_survived(playing):
    dice = np.random.default_rng(0)
    for _ in range(20):
        for address in dice.integers(0x4C00, 0x5000, 100):
            playing.poke(address, dice.integers(256))
        assert len(playing.game.ghosts) == 4
        assert playing.overlay(scale=1).any()
        playing.record_decisions(5)


def test_an_autopilot_says_what_the_profile_lacks(root):
    rally = root / "roms/rally"
    machine = waka.Machine(rally / "chips", profile=rally / "rally.toml")
    with pytest.warns(UserWarning, match=r"has no \[maze\] or \[player\]"):
        machine.autoplay(max_frames=1)
