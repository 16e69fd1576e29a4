import copy
import dataclasses
import json
import pickle
import shutil
import wave
from pathlib import Path

import numpy as np
import pytest

import waka

SCRIPT = {10: ["coin"], 15: [], 20: ["start1"], 25: [], 200: ["left"], 400: ["up"]}


def scripted(frames, run=waka.Machine.run):
    """Plays SCRIPT, and also writes it for the program. Returns the machine and what `run` gave."""
    Path("moves.txt").write_text("".join(f"{at} {' '.join(held)}\n" for at, held in SCRIPT.items()))
    machine, results = waka.Machine(), []
    for frame in range(1, frames + 1):
        if frame in SCRIPT:
            machine.hold(*SCRIPT[frame])
        results.append(run(machine, 1))
    return machine, results


def test_a_run_is_the_programs(program):
    machine, _ = scripted(600)
    outputs = ["--dump-ram", "ram", "--save-state", "theirs.state", "--json"]
    summary = json.loads(program("run", "--frames", 600, "--inputs", "moves.txt", *outputs).stdout)
    machine.save_state("ours.state")

    assert machine.ram.tobytes() == Path("ram").read_bytes()
    assert Path("ours.state").read_bytes() == Path("theirs.state").read_bytes()
    assert (machine.frames, machine.t_states) == (summary["frames"], summary["t_states"])
    game = machine.game
    assert game.score > 0
    assert {"level": game.level, "score": game.score, "lives": game.lives} == summary["game"]


def test_decisions_are_the_programs(program):
    _, results = scripted(900, waka.Machine.record_decisions)
    program("run", "--frames", 900, "--inputs", "moves.txt", "--decisions", "decisions")
    theirs = [json.loads(line) for line in Path("decisions").read_text().splitlines()]
    ours = [decision for frame in results for decision in frame]

    assert len(ours) == len(theirs) > 100
    for decision, line in zip(ours, theirs, strict=True):
        fields = dataclasses.asdict(decision)
        assert decision.ghost.title() in fields.pop("explanation")
        for key, value in fields.items():
            assert line[key] == (value._asdict() if isinstance(value, waka.Tile) else value)


@pytest.mark.parametrize("model", ["digital", "cabinet"])
def test_sound_is_as_loud_as_the_programs_in_each_frame(program, model):
    _, frames = scripted(300, lambda machine, count: machine.record_sound(count, model))
    program("run", "--frames", 300, "--inputs", "moves.txt", "--wav", "a.wav", "--sound", model)
    with wave.open("a.wav") as file:
        theirs = np.frombuffer(file.readframes(300 * 792), "<i2") / 32768
    ours = np.concatenate(frames)

    assert ours.dtype == np.float32
    assert len(ours) == pytest.approx(300 * 50_688 / 3_072_000 * waka.SAMPLE_RATE, abs=1)
    assert ours.std() > 0.005
    loudness = ours[: 290 * 1584].reshape(29, -1).std(1)
    assert loudness == pytest.approx(theirs[: 290 * 792].reshape(29, -1).std(1), abs=0.003)


def test_replays_go_both_ways(program):
    machine, _ = scripted(500)
    machine.save_replay("ours.replay")
    program("run", "--replay", "ours.replay", "--dump-ram", "ram", "--record", "theirs.replay")
    assert machine.ram.tobytes() == Path("ram").read_bytes()

    other = waka.Machine()
    other.load_replay("theirs.replay")
    while other.replaying:
        other.run()
    assert other.frames == 500
    assert (other.picture() == machine.picture()).all()


def test_the_first_releases_files_open(root):
    machine = waka.Machine()
    machine.load_state(root / "tests/history/fixtures/glimmer-v1.state")
    assert machine.frames > 0
    machine.load_replay(root / "tests/history/fixtures/glimmer-v1.replay")
    machine.run(5)
    twin = copy.copy(machine)
    while machine.replaying:
        machine.run()
        twin.run()
    assert (machine.ram == twin.ram).all()


def test_the_picture_shows_each_ghost_where_the_game_says(playing, root):
    playing.run(200)
    picture, game = playing.picture(), playing.game
    assert picture.shape == (288, 224, 3)
    assert [ghost.name for ghost in game.ghosts] == ["flit", "hoot", "silk", "croak"]
    for ghost, colour in zip(game.ghosts, ["B868FF", "FF9700", "FF2151", "47DEFF"], strict=True):
        around = picture[ghost.y - 8 : ghost.y + 8, ghost.x - 8 : ghost.x + 8]
        assert (around == list(bytes.fromhex(colour))).all(2).sum() > 30


def test_the_maze_has_the_dots_that_are_left(playing):
    playing.run(100)
    maze, game = playing.maze(), playing.game
    assert (maze == waka.Cell.ENERGIZER).sum() == 4
    assert (maze >= waka.Cell.DOT).sum() == game.dots_left < 240
    assert maze[game.player.tile.row, game.player.tile.col] != waka.Cell.WALL


def test_the_overlay_is_drawn_over_the_picture(playing):
    playing.run(200)
    bare, targets = playing.overlay([], scale=1), playing.overlay("targets", scale=1)
    top, left = (bare.shape[0] - 288) // 2, (bare.shape[1] - 224) // 2
    inside = np.s_[top + 2 : top + 286, left + 2 : left + 222]  # It has a frame, and may be dimmed.
    assert np.corrcoef(bare[inside].ravel(), playing.picture()[2:-2, 2:-2].ravel())[0, 1] > 0.97
    assert (targets != bare).any()
    assert playing.overlay().shape[1] > 3 * bare.shape[1]


def test_steps_and_breakpoints():
    machine = waka.Machine()
    machine.step(2)  # di, im 1
    assert (machine.t_states, machine.registers["pc"], machine.registers["im"]) == (12, 3, 1)

    machine.start_game()
    address = machine.symbols["play_frame"]
    assert machine.run_until("play_frame")
    frames = machine.frames
    assert machine.run_until(address)
    assert (machine.registers["pc"], machine.frames) == (address, frames + 1)

    machine.hold("left")
    assert machine.run_until("change score")
    assert machine.game.score == 10
    frames = machine.frames
    assert not machine.run_until("watchdog", max_frames=7)
    assert machine.frames == frames + 7


def test_ram_by_address_and_symbol(playing):
    playing.poke("score + 1", 0x12)
    assert playing.game.score == 1200
    address = playing.symbols["score"] + 1
    assert playing.peek(address) == playing.ram[address - 0x4000] == 0x12
    with pytest.raises(ValueError, match="read-only"):
        playing.ram[0] = 1


def test_games_start_at_a_level_with_switches():
    machine = waka.Machine(switches={"lives": 5, "hunters": "scent"})
    assert machine.switches["hunters"] == "scent"
    for level in (7, 1, 256):
        machine.start_game(level)
        game = machine.game
        assert (game.stage, game.level, game.lives, game.score) == ("playing", level, 5, 0)
        machine.hold("left")
        machine.run(60)


def test_an_autopilot_plays_the_programs_game_and_then_lets_go(program):
    machine = waka.Machine()
    machine.autoplay(seed=3, until_level=2)
    flags = ["--autopilot", "rays", "--seed", 3, "--until-level", 2, "--json"]
    summary = json.loads(program("run", *flags).stdout)
    assert (machine.frames, machine.game.score) == (summary["frames"], summary["game"]["score"])
    machine.hold("right")
    machine.run(10)
    assert machine.game.player.direction == "right"


@pytest.mark.parametrize("carry", [lambda x: x, copy.copy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_snapshot_gives_the_same_future(playing, carry):
    playing.run(30)
    playing.step(500)
    snapshot, picture = carry(playing.snapshot()), playing.picture()
    playing.run(200)
    future = playing.ram, playing.t_states
    playing.hold("up")
    for machine in (playing, waka.Machine()):
        machine.restore(snapshot)
        assert (machine.picture() == picture).all()
        machine.run(200)
        assert (machine.ram == future[0]).all() and machine.t_states == future[1]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_has_the_same_past_and_goes_its_own_way(playing, clone):
    playing.run(100)
    playing.step(50)
    playing.poke("lives", 9)
    twin = clone(playing)
    for machine, name in ((playing, "a.replay"), (twin, "b.replay")):
        machine.run(100)
        machine.save_replay(name)
    assert Path("a.replay").read_bytes() == Path("b.replay").read_bytes()
    twin.run(1)
    assert twin.frames == playing.frames + 1


def test_a_copy_made_after_an_autopilot_has_the_same_future():
    machine = waka.Machine()
    machine.autoplay(max_frames=500)
    twin = copy.copy(machine)
    assert machine.peek(0x5000) & 0x0F == 0x0F  # No direction is held.
    for each in (machine, twin):
        each.run(200)
    assert (machine.ram == twin.ram).all()


def test_sets_load_from_folders_archives_and_names(chips, monkeypatch):
    archive = shutil.make_archive("roms/mine", "zip", chips)
    for rom in (chips, "chips", archive, "mine"):
        machine = waka.Machine(rom)
        machine.start_game()
        assert machine.game.stage == "playing"
    pickled = pickle.dumps(waka.Machine("chips"))
    monkeypatch.chdir("roms")
    assert pickle.loads(pickled).frames == 0


def test_a_patch_applies_as_the_program_applies_it(program):
    Path("mine.ips").write_bytes(b"PATCH\x00\x3f\xf0\x00\x01\x42EOF")
    with pytest.warns(UserWarning, match="which chip"):
        machine = waka.Machine(patches=["mine.ips"])
    assert machine.peek(0x3FF0) == 0x42
    machine.run(5)
    machine.save_state("patched.state")
    program("run", "--patch", "mine.ips", "--load-state", "patched.state", "--frames", 1)


def test_a_program_with_no_profile_runs_but_has_no_game(unknown):
    machine = waka.Machine(unknown)
    machine.run(60)
    assert machine.picture().any() and machine.symbols
    for call in (
        lambda: machine.game,
        machine.maze,
        machine.overlay,
        machine.record_decisions,
        machine.start_game,
        machine.autoplay,
    ):
        with pytest.raises(ValueError, match="no profile"):
            call()


def test_a_pickle_holds_no_chips_of_a_users_set(chips):
    tiles = chips / "glimmer.5e"
    tiles.write_bytes(b"\x55" + tiles.read_bytes()[1:])
    pickled = pickle.dumps(waka.Machine(chips))
    assert len(pickled) < 2000
    tiles.write_bytes(b"\x66" + tiles.read_bytes()[1:])
    with pytest.raises(ValueError, match="made with"):
        pickle.loads(pickled)
