"""A core for: waka z80 test PATH --core-command 'python3 adapter.py'

The Z80 is libz80ex, through ctypes. Put your own in the place of the class.
"""

import ctypes.util
import json
import sys
from ctypes import CDLL, CFUNCTYPE, c_int, c_uint8, c_uint16, c_void_p
from typing import Any

# libz80ex's registers, in its order. Each is one key of a case's state, or two.
REGISTERS = "a,f b,c d,e h,l af_ bc_ de_ hl_ ix iy pc sp i r r7 im iff1 iff2".split()


class Z80:
    def __init__(self) -> None:
        self.ram: dict[int, int] = {}
        self.inputs: list[int] = []
        self.ports: list[tuple[int, int, str]] = []
        self.vector = 0xFF
        write = CFUNCTYPE(None, c_void_p, c_uint16, c_uint8, c_void_p)
        self.callbacks = [
            CFUNCTYPE(c_uint8, c_void_p, c_uint16, c_int, c_void_p)(
                lambda _, address, *rest: self.ram.get(address, 0)
            ),
            write(lambda _, address, value, data: self.ram.update({address: value})),
            CFUNCTYPE(c_uint8, c_void_p, c_uint16, c_void_p)(lambda _, port, data: self.read(port)),
            write(lambda _, port, value, data: self.ports.append((port, value, "w"))),
            CFUNCTYPE(c_uint8, c_void_p, c_void_p)(lambda *_: self.vector),
        ]
        self.lib = CDLL(ctypes.util.find_library("z80ex"))
        self.lib.z80ex_create.restype = c_void_p
        self.lib.z80ex_get_reg.restype = c_uint16
        self.lib.z80ex_last_op_type.restype = c_uint8
        arguments = [each for callback in self.callbacks for each in (callback, None)]
        self.cpu = c_void_p(self.lib.z80ex_create(*arguments))

    def read(self, port: int) -> int:
        value = self.inputs.pop(0) if self.inputs else 0xFF
        self.ports.append((port, value, "r"))
        return value

    def set(self, state: dict[str, Any]) -> None:
        self.lib.z80ex_reset(self.cpu)
        state = state | {"r7": state["r"]}
        for number, keys in enumerate(REGISTERS):
            high, _, low = keys.rpartition(",")
            self.lib.z80ex_set_reg(self.cpu, number, state.get(high, 0) << 8 | state[low])

    def get(self) -> dict[str, Any]:
        state: dict[str, Any] = {}
        for number, keys in enumerate(REGISTERS):
            value = self.lib.z80ex_get_reg(self.cpu, number)
            state.update(zip(keys.split(","), divmod(value, 256) if "," in keys else [value]))
        state["r"] = state["r"] & 0x7F | state.pop("r7") & 0x80
        state["halted"] = self.lib.z80ex_doing_halt(self.cpu)
        state["pc"] = (state["pc"] + state["halted"]) & 0xFFFF  # libz80ex stays on a HALT.
        return state

    def step(self, interrupt: bool, nmi: bool) -> int:
        t_states: int = self.lib.z80ex_step(self.cpu)
        while self.lib.z80ex_last_op_type(self.cpu) != 0:  # That was a prefix.
            t_states += self.lib.z80ex_step(self.cpu)
        if nmi:
            t_states += self.lib.z80ex_nmi(self.cpu)
        elif interrupt:
            t_states += self.lib.z80ex_int(self.cpu)
        return t_states


def answer(z80: Z80, case: dict[str, Any]) -> dict[str, Any]:
    run = case.get("run", {"steps": 1})
    z80.set(case["initial"])
    z80.ram = dict(case["initial"]["ram"])
    z80.inputs = [value for _, value, direction in case.get("ports", []) if direction == "r"]
    z80.ports = []
    z80.vector = run.get("vector", 0xFF)
    steps = t_states = 0
    while steps < run["steps"]:
        t_states += z80.step(steps >= run.get("int_from", run["steps"]), steps == run.get("nmi_at"))
        steps += 1
        if "until" in run and z80.get()["pc"] == run["until"]:
            break
    final = z80.get() | {"ram": list(z80.ram.items())}
    return {"final": final, "ports": z80.ports, "t_states": t_states, "steps": steps}


if __name__ == "__main__":
    core = Z80()
    for line in sys.stdin:
        print(json.dumps(answer(core, json.loads(line))), flush=True)
