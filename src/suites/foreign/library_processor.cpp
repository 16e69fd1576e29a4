#include "suites/foreign/library_processor.hpp"

#include <fmt/core.h>

namespace waka::suites {
namespace {

constexpr Tick longest_stretch = 4'000'000;
constexpr std::chrono::milliseconds quick_stretch(20);

} // namespace

LibraryProcessor::LibraryProcessor(const CoreLaunch& launch, bool lockstep, Aspects ignored)
    : worker_(launch), claims_(worker_.start()), order_{.lockstep = lockstep, .ignored = ignored} {}

void LibraryProcessor::run(FlatMachine& machine, Tick deadline) {
  order_.deadline = std::min(deadline, machine.cpu.now + stretch_length_);
  const auto start = std::chrono::steady_clock::now();
  std::string report;
  try {
    RecentSteps none;
    report = exchange(machine, none);
  } catch (const CoreTrouble& trouble) {
    report = retrace(machine, trouble);
  }
  if (!report.empty()) {
    throw CoreWentWrong(report);
  }
  order_.load = machine.cpu.registers.halted(); // The BDOS is about to change it.
  if (!order_.load && std::chrono::steady_clock::now() - start < quick_stretch) {
    stretch_length_ = std::min(2 * stretch_length_, longest_stretch);
  }
}

/// Changes `machine` only if the worker gets to the end.
std::string LibraryProcessor::exchange(FlatMachine& machine, RecentSteps& announced) {
  worker_.start();
  worker_.send(PacketWriter(PacketKind::Stretch).put(order_).put(machine).bytes());
  for (;;) {
    PacketReader packet = worker_.receive();
    if (packet.kind() != PacketKind::Notice) {
      std::string difference;
      packet.get(machine).get_list(difference);
      return difference;
    }
    StepRecord step{};
    packet.get(step);
    announced.add(step);
  }
}

/// Runs the stretch again, a step at a time, to find the instruction that did it.
std::string LibraryProcessor::retrace(FlatMachine& machine, const CoreTrouble& trouble) {
  const Tick from = machine.cpu.now;
  order_.load = order_.announce = true;
  RecentSteps steps;
  try {
    exchange(machine, steps);
  } catch (const CoreTrouble& again) {
    return fmt::format("The core {} in the last of these instructions:\n{}", again.what(),
                       steps.describe());
  }
  return fmt::format("The core {} between T-states {} and {}, but not on a second try.\n",
                     trouble.what(), from, order_.deadline);
}

} // namespace waka::suites
