"""The benchmarks' tables, filled with made-up measurements. Nothing is timed."""

import importlib
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture
def script(monkeypatch):
    def load(folder, name):
        monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / folder)
        return importlib.import_module(name)

    return load


def test_speeds_and_memory_have_a_table_each(script, capsys):
    script("python", "benchmark").report(lambda name: 4 if name.startswith("ale") else 20, 1)
    speeds, memory = capsys.readouterr().out.split("\n\n")
    assert "| One environment, RAM | 20 | ALE, at 4 | 5 |" in speeds
    assert "KB" not in speeds
    assert "| ALE environment | 4 KB |" in memory


def test_the_comparison_keeps_speeds_and_costs_apart(script, monkeypatch, tmp_path):
    compare = script("bench", "compare")
    timed = SimpleNamespace(
        text="", seconds=1, frames_per_second=1, seconds_to_exit=1, seconds_to_first_frame=1
    )
    program = SimpleNamespace(
        frames=1, chips="", inputs="", waka_arguments=list, run_mame=lambda _: timed
    )
    kinds = ["picture_and_sound", "no_outputs", "two_threads", "ghosts_observed"]
    summary = {
        "frames_per_second": dict.fromkeys(kinds, 2),
        "snapshot_seconds": 1,
        "game": {"level": 256},
    }
    for name, result in [
        ("BoardProgram", program),
        ("run", timed),
        ("run_json", summary),
        ("peak_megabytes", 1),
        ("t_states_per_second", 1),
    ]:
        monkeypatch.setattr(compare, name, lambda *_, result=result, **__: result)
    monkeypatch.setattr(compare.Comparison, "check_same_work", lambda *_, **__: None)

    comparison = compare.Comparison(tmp_path, "mame", 4, tmp_path)
    comparison.run_shaped_program()
    comparison.play_game()
    comparison.start_up()
    comparison.search_the_past()
    comparison.run_stress_programs()
    comparison.run_z80("a workload", tmp_path, 1)
    comparison.measure_memory()
    comparison.play_to_kill_screen()

    def units(table):
        return {work.rpartition("(")[2].rstrip(")") for work, _ in table.rounds}

    assert units(comparison.speeds) == {"frames/s", "MHz"}
    assert units(comparison.costs) == {"s", "ms", "µs", "µs a frame", "MB"}
