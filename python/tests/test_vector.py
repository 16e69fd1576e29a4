import copy
import pickle
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import waka

BRIEF = {"skip_pauses": True, "terminal_on_life_loss": True, "frame_skip": 16}


def same(ours, theirs):
    """Whether two results of a step or a reset are equal, but for our `final_state`."""
    infos = {key: value for key, value in ours[-1].items() if "final_state" not in key}
    return data_equivalence((*ours[:-1], infos), theirs, exact=True)


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("obs_type", ["grey", "features"])
def test_it_equals_gymnasiums_own_vector(obs_type, mode, threads):
    rules = BRIEF | {"obs_type": obs_type, "max_episode_steps": 45}
    ours = gym.make_vec("waka/Maze-v0", 6, autoreset_mode=mode, num_threads=threads, **rules)
    theirs = gym.make_vec("waka/Maze-v0", 6, "sync", {"autoreset_mode": mode}, **rules)
    assert isinstance(ours, waka.MazeVectorEnv) and ours.metadata["autoreset_mode"] is mode
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    assert same(ours.reset(seed=7), theirs.reset(seed=7))
    endings = np.zeros(2)
    for actions in np.random.default_rng(0).integers(5, size=(150, 6)):
        step = ours.step(actions)
        assert same(step, theirs.step(actions))
        endings += step[2].sum(), step[3].sum()
        if mode is AutoresetMode.DISABLED and (over := step[2] | step[3]).any():
            assert same(*(envs.reset(options={"reset_mask": over}) for envs in (ours, theirs)))
    assert endings.all()


def test_gymnasiums_wrappers_take_it():
    envs = gym.make_vec("waka/Maze-v0", 3, obs_type="ram", **BRIEF)
    envs = gym.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=0)
    while "episode" not in (infos := envs.step(envs.action_space.sample())[4]):
        pass
    ended = infos["_episode"]
    assert (infos["episode"]["r"][ended] == infos["score"][ended]).all()


def test_each_member_has_its_own_switches_level_and_seed():
    envs = waka.MazeVectorEnv(
        3, switches=[{"lives": 1}, None, {"lives": 5}], start_level=np.array([9, 1, 1])
    )
    observations, infos = envs.reset(seed=[5, 6, None])
    assert (infos["lives"].tolist(), infos["level"].tolist()) == ([1, 3, 5], [9, 1, 1])
    assert (observations[1] == waka.MazeEnv().reset(seed=6)[0]).all()


def test_any_member_can_be_cloned_and_restored():
    envs = waka.MazeVectorEnv(3, obs_type="grey", render_mode="rgb_array")
    envs.reset(seed=0)
    for _ in range(40):
        observations = envs.step([1, 2, 3])[0]
    assert (envs.ram[0] != envs.ram[2]).any()
    observation, _ = envs.restore_state(0, envs.clone_state(-1))
    assert (observation == observations[2]).all()
    for _ in range(40):
        envs.step([4, 4, 4])
    assert (envs.ram[0] == envs.ram[2]).all() and (envs.ram[0] != envs.ram[1]).any()
    assert (envs.render()[0] == envs.to_machine(2).picture()).all()


def test_an_episode_that_was_reset_at_once_can_be_saved():
    envs = waka.MazeVectorEnv(1, obs_type="ram", autoreset_mode="SameStep", **BRIEF)
    envs.reset(seed=0)
    while "final_state" not in (infos := envs.step([3])[4]):
        pass
    envs.restore_state(0, infos["final_state"][0])
    envs.save_replay(0, "episode.replay")
    machine = waka.Machine()
    machine.load_replay("episode.replay")
    while machine.replaying:
        machine.run()
    assert (machine.ram == infos["final_obs"][0]).all()


@pytest.mark.parametrize("clone", [copy.copy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_has_the_same_future(clone):
    envs = waka.MazeVectorEnv(4, obs_type="ram", start_level=[1, 2, 3, 4], **BRIEF)
    envs.reset(seed=0)
    envs.step([1, 2, 3, 4])
    twin = clone(envs)
    for actions in np.random.default_rng(0).integers(5, size=(100, 4)):
        assert same(envs.step(actions), twin.step(actions))


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="threads cannot be counted here")
def test_closing_ends_its_threads():
    def threads():
        return set(Path("/proc/self/task").iterdir())

    before = threads()
    envs = waka.MazeVectorEnv(8, num_threads=4)
    own = threads() - before
    assert len(own) == 3
    envs.close()
    for _ in range(100_000):  # The system lists a thread for a moment after it is joined.
        if not own & threads():
            break
    assert not own & threads()


def test_misuse_changes_no_member():
    with pytest.raises(ValueError, match="switches has 1 values, for 2"):
        waka.MazeVectorEnv(2, switches=[{}])
    envs = waka.MazeVectorEnv(2, obs_type="ram")
    with pytest.raises(gym.error.ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    before, _ = envs.reset(seed=0)
    for error, call in [
        (ValueError, lambda: envs.step([0, 5])),
        (ValueError, lambda: envs.step([-1, 0])),
        (ValueError, lambda: envs.step([0])),
        (TypeError, lambda: envs.step([0.5, 1])),
        (IndexError, lambda: envs.clone_state(2)),
        (TypeError, lambda: envs.restore_state(0, b"")),
        (ValueError, lambda: envs.reset(seed=[1])),
        (ValueError, lambda: envs.reset(options={"reset_mask": [0, 1]})),
    ]:
        with pytest.raises(error):
            call()
    assert (envs.ram == before).all()
