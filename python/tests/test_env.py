import copy
import json
import os
import pickle
import warnings
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import waka

EXACT = {"repeat_action_probability": 0, "random_start": 0}
UP, RIGHT, LEFT, DOWN = 1, 2, 3, 4


def play(env, seed=0, steps=10**6):
    """Yields the steps of an episode. The actions are the same for every seed."""
    env.reset(seed=seed)
    dice = np.random.default_rng(0)
    for _ in range(steps):
        yield (step := env.step(dice.integers(5)))
        if step[2] or step[3]:
            return


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"obs_type": "grey", "render_mode": "rgb_array"},
        {"obs_type": "ram", "skip_pauses": True},
        {"obs_type": "features", "targets": True},
    ],
)
def test_gymnasium_accepts_it(arguments):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gym.make("waka/Maze-v0", **arguments).unwrapped)


@pytest.mark.parametrize("skip_pauses", [False, True])
def test_rewards_add_up_to_the_score_at_game_over(skip_pauses):
    for seed in range(5):
        env = waka.MazeEnv(obs_type="ram", skip_pauses=skip_pauses)
        steps = list(play(env, seed))
        _, _, terminated, truncated, info = steps[-1]
        game = env.to_machine().game
        assert (terminated, truncated, info["lives"], game.stage) == (True, False, 0, "game_over")
        assert sum(step[1] for step in steps) == info["score"] == game.score > 0
        assert env.step(0)[1:] == (0, True, False, info)


def test_each_action_moves_the_stick_as_it_is_named():
    env = waka.MazeEnv(obs_type="ram", **EXACT)
    env.reset()
    machine = env.to_machine()
    for action in [LEFT] * 8 + [UP] * 8 + [RIGHT] * 8 + [DOWN] * 8 + [0] * 8:
        name = env.get_action_meanings()[action].lower()
        machine.hold(*([name] if action else []))
        machine.run(4)
        assert (env.step(action)[0] == machine.ram).all()
        assert env.to_machine().peek(0x5000) == machine.peek(0x5000)


@pytest.mark.parametrize("switches", [{}, {"cabinet": "cocktail"}])
def test_pictures_are_those_of_a_machine_that_draws_every_frame(switches):
    rules = {"skip_pauses": True, "switches": switches}
    colour, grey = waka.MazeEnv(**rules), waka.MazeEnv(obs_type="grey", **rules)
    for number, (seen, shrunk) in enumerate(zip(play(colour), play(grey), strict=True)):
        if number % 20 == 0 or seen[2]:
            picture = colour.to_machine().picture()
            assert (seen[0] == picture).all()
            luma = picture @ [0.299, 0.587, 0.114]
            means = luma.repeat(7, 0).repeat(3, 1).reshape(84, 24, 84, 8).mean((1, 3))
            assert abs(shrunk[0] - means).max() <= 1


def test_features_show_the_maze_the_actors_and_the_last_targets():
    env = waka.MazeEnv(obs_type="features", targets=True, switches={"lives": 5})
    seen_states, targets_seen = set(), 0

    def places(tiles):
        return {(min(max(row, 0), 35), min(max(col, 0), 27)) for col, row in tiles}

    for seed in range(12):
        shown = [step[0] for step in play(env, seed)]
        env.save_replay("episode.replay")
        env.reset(seed=seed)
        machine, opening = waka.Machine(), env.to_machine().frames
        machine.load_replay("episode.replay")
        decisions = machine.record_decisions(opening - machine.frames)
        for observation in shown:
            decisions += machine.record_decisions(4)
            game = machine.game
            if game.stage != "playing":
                decisions = decisions if game.stage == "paused" else []
                continue
            planes = dict(zip(env.planes, observation, strict=True))
            marks = {name: set(zip(*p.nonzero(), strict=True)) for name, p in planes.items()}
            maze = machine.maze()
            for name, cell in {"walls": 0, "dots": 2, "energizers": 3}.items():
                assert (planes[name] == (maze == cell)).all()
            assert marks["player"] == places([game.player.tile])
            for state in ("frightened", "eyes"):
                assert marks[state] == places(g.tile for g in game.ghosts if g.state == state)
            for index, ghost in enumerate(game.ghosts):
                seen_states.add(ghost.state)
                assert marks[f"ghost{index}"] == places([ghost.tile])
                last = [each.target for each in decisions if each.ghost == ghost.name][-1:]
                if ghost.state in ("frightened", "in_house", "leaving"):
                    assert not marks[f"target{index}"]
                elif ghost.state != "eyes" and last and last[0]:
                    assert marks[f"target{index}"] == places(last)
                    targets_seen += 1
        if {"frightened", "chase"} <= seen_states:
            break
    assert {"frightened", "chase"} <= seen_states and targets_seen > 500


def test_seeds_give_different_starts_with_no_points():
    env = waka.MazeEnv(obs_type="ram")
    starts = set()
    for seed in range(1000):
        observation, info = env.reset(seed=seed)
        assert info == {"score": 0, "lives": 3, "level": 1, "frames": 0}
        starts.add(observation.tobytes())
    assert len(starts) > 500


@pytest.mark.parametrize("source", [{"random_start": 60}, {"repeat_action_probability": 0.25}, {}])
def test_each_source_of_chance_changes_the_game(source):
    env = waka.MazeEnv(obs_type="ram", **(EXACT | source))
    games = [tuple(step[1] for step in play(env, seed)) for seed in [*range(20), 0]]
    assert games[0] == games[-1]
    assert len(set(games)) >= 15 if source else len(set(games)) == 1


def test_with_no_seed_environments_and_episodes_differ():
    def game(env):
        return [step[1] for step in play(env, None)]

    env = waka.MazeEnv(obs_type="ram")
    assert game(env) != game(env) != game(waka.MazeEnv(obs_type="ram"))


def test_actions_stick_as_often_as_asked():
    env = waka.MazeEnv(obs_type="ram", frame_skip=1, random_start=0)
    stuck = 0
    for seed in range(200):
        env.reset(seed=seed)
        env.step(UP)
        stuck += env.to_machine().peek(0x5000) & 1
    assert 32 < stuck < 68


def test_a_step_is_frame_skip_frames_unless_it_skips_a_pause():
    def lengths(**rules):
        env = waka.MazeEnv(obs_type="ram", frame_skip=3, **rules)
        return np.diff([0, *(step[4]["frames"] for step in play(env))])

    assert set(lengths()[:-1]) == {3}
    assert (lengths(skip_pauses=True) > 60).sum() >= 3


def test_no_pause_is_shown_when_they_are_skipped():
    env = waka.MazeEnv(obs_type="ram", skip_pauses=True)
    symbols = waka.Machine().symbols
    steps = [step[0][symbols["step"] - 0x4000] for step in play(env)]
    assert set(steps[:-1]) == {symbols["STEP_PLAYING"]}


def test_the_ways_to_end_early():
    *_, before, last = play(waka.MazeEnv(obs_type="ram", terminal_on_life_loss=True))
    assert (before[4]["lives"], last[4]["lives"], last[2]) == (3, 2, True)
    *_, last = play(waka.MazeEnv(obs_type="ram", max_frames=10))
    assert (last[2], last[3], last[4]["frames"]) == (False, True, 10)


@pytest.mark.parametrize("level", [2, 21, 256])
def test_start_level_and_switches(level):
    env = waka.MazeEnv(obs_type="features", start_level=level, switches={"lives": 1})
    _, info = env.reset(seed=0)
    assert (info["level"], info["lives"]) == (level, 1)
    assert list(play(env, steps=30_000))[-1][2]


def test_the_program_plays_an_episodes_replay(program):
    env = waka.MazeEnv(obs_type="ram", start_level=3, skip_pauses=True)
    *_, (ram, _, _, _, info) = play(env, 4)
    env.save_replay("episode.replay")
    flags = ["--dump-ram", "ram", "--overlay", "--screenshot", "last.png", "--json"]
    summary = json.loads(program("run", "--replay", "episode.replay", *flags).stdout)
    assert summary["game"] == {key: info[key] for key in ("level", "score", "lives")}
    assert Path("ram").read_bytes() == ram.tobytes()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_and_states_have_the_same_future_and_past(clone):
    rules = {"obs_type": "features", "targets": True}
    env = waka.MazeEnv(start_level=2, **rules)
    *_, last = play(env, steps=60)
    twin, other = clone(env), waka.MazeEnv(**rules)
    observation, info = other.restore_state(clone(env.clone_state()))
    assert (observation == last[0]).all() and info == last[4]

    def future(each):
        seen = [each.step(1 + step // 3 % 4)[0].tobytes() for step in range(100)]
        each.save_replay("episode.replay")
        return seen, Path("episode.replay").read_bytes()

    assert future(env) == future(twin) == future(other)
    assert (twin.reset()[1]["level"], other.reset()[1]["level"]) == (2, 1)


def test_the_first_versions_state_opens(root):
    state = waka.EpisodeState.__new__(waka.EpisodeState)
    state.__setstate__((root / "python/tests/episode-v1.bin").read_bytes())
    env = waka.MazeEnv()
    env.restore_state(state)
    info = {"score": 120, "lives": 3, "level": 1, "frames": 244}
    assert env.step(0)[1:] == (10, False, False, info)
    assert env.to_machine().game.score == 120


def test_a_state_of_other_chips_is_refused(chips):
    tiles = chips / "glimmer.5e"
    env = waka.MazeEnv(chips)
    env.reset()
    tiles.write_bytes(b"\x55" + tiles.read_bytes()[1:])
    with pytest.raises(ValueError, match="other chips"):
        waka.MazeEnv(chips).restore_state(env.clone_state())


@pytest.mark.filterwarnings("ignore:.*which chip")
@pytest.mark.parametrize("named", [False, True])
def test_a_patched_set_keeps_its_profile(root, named):
    Path("mine.ips").write_bytes(b"PATCH\x00\x3f\xf0\x00\x01\x42EOF")
    profile = root / "profiles/glimmer.toml" if named else None
    env = waka.MazeEnv(obs_type="features", patches="mine.ips", profile=profile)
    points = sum(step[1] for step in play(env, steps=50))
    machine = env.to_machine()
    assert machine.peek(0x3FF0) == 0x42 and machine.game.score == points > 0


def test_misuse():
    env = waka.MazeEnv()
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)
    with pytest.raises(ValueError, match="no option 'level'"):
        env.reset(options={"level": 2})
    env.reset()
    with pytest.raises(ValueError, match="action must be from 0 to 4"):
        env.step(5)
    with pytest.raises(TypeError, match="action must be an integer"):
        env.step(1.0)


def test_a_profile_must_say_enough(unknown, chips):
    with pytest.raises(ValueError, match="no profile"):
        waka.MazeEnv(unknown)
    head = 'version = 1\nname = "Mine"\nsymbol_file = "chips/glimmer.sym"\n'
    Path("mine.toml").write_text(head)
    with pytest.raises(ValueError, match="Mine lacks `game`"):
        waka.MazeEnv(chips, profile="mine.toml")

    when = 'game = "mode == MODE_GAME"\nattract = "mode == MODE_ATTRACT"\n'
    game = 'score = "score"\ncredits = "credits"\n'
    Path("mine.toml").write_text(f"{head}[when]\n{when}[game]\n{game}")
    steps = list(play(waka.MazeEnv(chips, profile="mine.toml", obs_type="ram", skip_pauses=True)))
    assert steps[-1][2] and sum(step[1] for step in steps) > 0
    for lack, rules in {
        "features need": {"obs_type": "features"},
        "lost life": {"terminal_on_life_loss": True},
        "start_level": {"start_level": 2},
    }.items():
        with pytest.raises(ValueError, match=lack):
            waka.MazeEnv(chips, profile="mine.toml", **rules)

    Path("mine.toml").write_text(f'{head}[when]\n{when}playing = "step == 99"\n[game]\n{game}')
    with pytest.raises(ValueError, match="play did not begin; check `playing`"):
        waka.MazeEnv(chips, profile="mine.toml")


@pytest.mark.skipif("WAKA_ROMS" not in os.environ, reason="WAKA_ROMS names no set")
def test_the_original_can_be_played():
    env = waka.MazeEnv(os.environ["WAKA_ROMS"], obs_type="features", skip_pauses=True)
    observation, info = env.reset(seed=0)
    assert (observation[1:3].sum(), info["score"], info["lives"]) == (244, 0, 3)
    steps = list(play(env))
    assert steps[-1][2] and sum(step[1] for step in steps) == env.to_machine().game.score
