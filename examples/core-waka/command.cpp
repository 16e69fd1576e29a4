// waka's own Z80 for `waka z80 test --core-command`, with the pins in every T-state. It reaches the
// core through library.cpp.
#include <nlohmann/json.hpp>
#include <waka/z80_core.h>

#include <iostream>
#include <map>

namespace {

using nlohmann::json;
using Registers = WakaZ80Registers;

const std::map<std::string, uint16_t Registers::*> words{
    {"af_", &Registers::af_alt}, {"bc_", &Registers::bc_alt}, {"de_", &Registers::de_alt},
    {"hl_", &Registers::hl_alt}, {"ix", &Registers::ix},      {"iy", &Registers::iy},
    {"sp", &Registers::sp},      {"pc", &Registers::pc},      {"wz", &Registers::wz}};
const std::map<std::string, uint16_t Registers::*> pairs{
    {"af", &Registers::af}, {"bc", &Registers::bc}, {"de", &Registers::de}, {"hl", &Registers::hl}};
const std::map<std::string, uint8_t Registers::*> bytes{
    {"i", &Registers::i},   {"r", &Registers::r},       {"q", &Registers::q},
    {"im", &Registers::im}, {"iff1", &Registers::iff1}, {"iff2", &Registers::iff2}};

std::map<uint16_t, uint8_t> ram;
json inputs; // The ports that are still to come.
json cycles;
std::size_t step_start = 0;

/// An address stays on the bus until the next takes its place.
void idle_until(std::size_t time) {
  while (cycles.size() < step_start + time) {
    cycles.push_back({cycles.back()[0], nullptr, "----"});
  }
}

uint8_t draw(unsigned time, unsigned length, uint16_t address, uint8_t data, const char* strobes) {
  idle_until(time);
  for (unsigned row = 0; row < length; ++row) {
    const bool has_data = row == length - (strobes[0] == 'r' ? 1 : 2);
    cycles.push_back(
        {address, has_data ? json(data) : json(), row == length - 2 ? strobes : "----"});
  }
  return data;
}

uint8_t next_input() {
  if (inputs.empty()) {
    return 0xFF;
  }
  const uint8_t data = inputs[0][1];
  inputs.erase(0);
  return data;
}

constexpr WakaZ80Bus bus{
    [](uint16_t address, unsigned time) { return draw(time, 3, address, ram[address], "r-m-"); },
    [](uint16_t address, uint8_t data, unsigned time) {
      ram[address] = draw(time, 3, address, data, "-wm-");
    },
    [](uint16_t port, unsigned time) { return draw(time, 4, port, next_input(), "r--i"); },
    [](uint16_t port, uint8_t data, unsigned time) { draw(time, 4, port, data, "-w-i"); },
    [](uint16_t address) { cycles.back()[0] = address; }};

Registers registers_of(const json& state) {
  Registers registers{};
  for (const auto& [key, pair] : pairs) {
    registers.*pair = static_cast<uint16_t>(state[key.substr(0, 1)].get<unsigned>() << 8U |
                                            state[key.substr(1)].get<unsigned>());
  }
  for (const auto& [key, word] : words) {
    registers.*word = state[key];
  }
  for (const auto& [key, byte] : bytes) {
    registers.*byte = state[key];
  }
  return registers;
}

json state_of(const Registers& registers) {
  json state{{"ram", ram}};
  for (const auto& [key, pair] : pairs) {
    state[key.substr(0, 1)] = registers.*pair >> 8U;
    state[key.substr(1)] = registers.*pair & 0xFFU;
  }
  for (const auto& [key, word] : words) {
    state[key] = registers.*word;
  }
  for (const auto& [key, byte] : bytes) {
    state[key] = registers.*byte;
  }
  return state;
}

json answer(const WakaZ80Core& core, const json& request) {
  const json run = request.value("run", json{{"steps", 1}});
  const int most = run["steps"];
  Registers registers = registers_of(request["initial"]);
  core.set(&registers);
  request["initial"]["ram"].get_to(ram);
  inputs = request.value("ports", json::array());
  cycles = json::array();
  int steps = 0;
  while (steps < most) {
    const unsigned lines = (steps >= run.value("int_from", most) ? WAKA_Z80_INT : 0) |
                           (steps == run.value("nmi_at", -1) ? WAKA_Z80_NMI : 0);
    step_start = cycles.size();
    idle_until(core.step(lines, run.value<uint8_t>("vector", 0xFF)));
    ++steps;
    core.get(&registers);
    if (registers.pc == run.value("until", -1)) {
      break;
    }
  }
  return {{"final", state_of(registers)}, {"cycles", std::move(cycles)}, {"steps", steps}};
}

} // namespace

int main() try {
  const WakaZ80Core& core = *waka_z80_core(&bus);
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << answer(core, json::parse(line)).dump() << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
