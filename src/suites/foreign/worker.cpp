#include "suites/foreign/worker.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "suites/foreign/stretch.hpp"

#include <fmt/core.h>

namespace waka::suites {
namespace {

PacketWriter serve_case(PacketReader& request, LoadedCore& core) {
  CaseSetup setup;
  request.get(setup.state).get(setup.plan).get_list(setup.ram).get_list(setup.ports);
  const StepPlan& plan = setup.plan;
  core.setup = &setup;
  store_bytes(core.memory, setup.ram);
  core.set(setup.state);
  core.cycles.clear();
  core.now = 0;
  for (u32 step = 0; step < plan.steps; ++step) {
    core.step(plan.int_during(step), step == plan.nmi_at, plan.vector);
    if (plan.until && core.get().pc == plan.until) {
      break;
    }
  }
  PacketWriter answer(PacketKind::Case);
  answer.put(core.now).put_list(core.cycles).put(core.get());
  wipe(core.memory, setup.ram, core.cycles);
  core.setup = nullptr;
  return answer;
}

PacketWriter serve_stretch(PacketReader& request, StretchRunner& runner) {
  StretchOrder order;
  const auto machine = std::make_unique<FlatMachine>();
  request.get(order).get(*machine);
  const std::string difference = runner.run(order, *machine);
  return PacketWriter(PacketKind::Stretch).put(*machine).put_list(difference);
}

void serve_packets(const host::ParentChannel& parent, LoadedCore& core) {
  const auto runner = std::make_unique<StretchRunner>(core, [&parent](const StepRecord& step) {
    parent.send(PacketWriter(PacketKind::Notice).put(step).bytes());
  });
  std::string received;
  while (parent.receive(received)) {
    std::string_view rest = received;
    while (const std::size_t length = length_of_packet(rest)) {
      PacketReader request{std::string(rest.substr(0, length))};
      rest.remove_prefix(length);
      // Each answer goes at once, so that a crash is laid at the right case.
      parent.send((request.kind() == PacketKind::Case ? serve_case(request, core)
                                                      : serve_stretch(request, *runner))
                      .bytes());
    }
    received.erase(0, received.size() - rest.size());
  }
}

} // namespace

void serve_library(const std::filesystem::path& library) {
  const host::ParentChannel parent;
  try {
    const auto core = std::make_unique<LoadedCore>(library);
    parent.send(PacketWriter(PacketKind::Ready).put(core->claims()).bytes());
    serve_packets(parent, *core);
  } catch (const CoreTrouble& trouble) {
    parent.send(PacketWriter(PacketKind::Refusal).put_list(std::string(trouble.what())).bytes());
  } catch (const std::exception& error) {
    const std::string text = base::printable(error.what(), 1000);
    parent.send(PacketWriter(PacketKind::Thrown).put_list(text).bytes());
  }
}

const CoreClaims& WorkerLink::start() {
  constexpr std::chrono::seconds time_to_load(10);
  if (process_.is_running()) {
    return claims_;
  }
  process_.start();
  try {
    PacketReader greeting(process_.receive(length_of_packet, time_to_load));
    if (greeting.kind() != PacketKind::Ready) {
      std::string cause;
      greeting.get_list(cause);
      throw InputError(cause);
    }
    greeting.get(claims_);
    return claims_;
  } catch (const CoreTrouble& trouble) {
    throw InputError(fmt::format("{}: as it loaded, the core {}", library_, trouble.what()));
  }
}

PacketReader WorkerLink::receive() {
  PacketReader packet(process_.receive(length_of_packet));
  if (packet.kind() == PacketKind::Refusal || packet.kind() == PacketKind::Thrown) {
    std::string text;
    packet.get_list(text);
    process_.give_up(CoreTrouble::Cause::Nonsense,
                     packet.kind() == PacketKind::Thrown ? fmt::format("threw '{}'", text) : text);
  }
  return packet;
}

} // namespace waka::suites
