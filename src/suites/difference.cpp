#include "suites/difference.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::suites {
namespace {

/// The accesses of both sides. Few cores tell a fetch from a read, so the two count as one kind.
struct AccessLists {
  std::vector<Cycle> expected;
  std::vector<Cycle> actual;
  bool as_fuse;

  AccessLists(const TestCase& test, const CaseOutcome& outcome)
      : expected(test.expected.accesses()), actual(outcome.accesses()),
        as_fuse(test.suite == SuiteKind::Fuse) {
    if (std::ranges::count(actual, CycleKind::Fetch, &Cycle::kind) > 0) {
      return;
    }
    // Fuse's stamps depend on the difference, so borrow it from the case.
    for (std::size_t index = 0; index < std::min(expected.size(), actual.size()); ++index) {
      if (expected[index].kind == CycleKind::Fetch && actual[index].kind == CycleKind::Read) {
        actual[index].kind = CycleKind::Fetch;
      }
    }
  }

  Tick time_of(const Cycle& cycle) const {
    return cycle.start + (as_fuse ? fuse_stamp_delay(cycle.kind) : 0);
  }

  std::string_view word_for(CycleKind kind) const {
    switch (kind) {
    case CycleKind::Write: return as_fuse ? "MW" : "write";
    case CycleKind::In: return as_fuse ? "PR" : "in";
    case CycleKind::Out: return as_fuse ? "PW" : "out";
    default: return as_fuse ? "MR" : "read";
    }
  }

  std::optional<std::size_t> first_out_of_order() const {
    const auto [left, right] =
        std::ranges::mismatch(expected, actual, [this](const Cycle& one, const Cycle& other) {
          return word_for(one.kind) == word_for(other.kind) && one.address == other.address &&
                 one.data == other.data;
        });
    if (left == expected.end() && right == actual.end()) {
      return std::nullopt;
    }
    return left - expected.begin();
  }

  bool times_agree() const {
    const auto time = [this](const Cycle& cycle) { return time_of(cycle); };
    return std::ranges::equal(expected, actual, {}, time, time);
  }

  /// By T-state, or else by place in the list.
  BusTrace trace_of(const std::vector<Cycle>& cycles, bool timed) const {
    BusTrace trace;
    for (const Cycle& cycle : cycles) {
      std::string& entry = trace[timed ? time_of(cycle) : trace.size()];
      entry += fmt::format("{}{} {:04X} {:02X}", entry.empty() ? "" : ", ", word_for(cycle.kind),
                           cycle.address, cycle.data);
    }
    return trace;
  }
};

BusTrace describe_pins(const std::vector<Pins>& rows) {
  BusTrace trace;
  for (const Pins& pins : rows) {
    trace.emplace(trace.size(),
                  fmt::format("{} {} {}",
                              pins.address ? fmt::format("{:04X}", *pins.address) : "....",
                              pins.data ? fmt::format("{:02X}", *pins.data) : "..",
                              std::string_view(pins.strobes.data(), pins.strobes.size())));
  }
  return trace;
}

bool shows_write(const std::vector<Pins>& rows, u16 address) {
  return std::ranges::any_of(rows, [address](const Pins& pins) {
    return pins.address == address && pins.strobes == std::array{'-', 'w', 'm', '-'};
  });
}

/// An access that is timed past the end, or on top of another, leaves no strobe of its own.
bool pins_show_every_access(const CaseOutcome& outcome) {
  const auto is_strobed = [](const Pins& pins) { return pins.strobes != Pins().strobes; };
  return std::ranges::count_if(outcome.pins, is_strobed) >= std::ssize(outcome.cycles);
}

std::string describe_ports(const std::vector<PortAccess>& accesses) {
  std::string text;
  for (const PortAccess& access : accesses) {
    text += fmt::format("{}{} {:04X} {:02X}", text.empty() ? "" : ", ",
                        access.is_write ? "out" : "in", access.port, access.data);
  }
  return text.empty() ? "none" : text;
}

} // namespace

CaseDifference::CaseDifference(const TestCase& test, const CaseOutcome& actual, Aspects ignored)
    : test_(test), actual_(actual), ignored_(ignored),
      compared_((test.expected.known & actual.known) - ignored) {
  compare_state();
  if (compared_.has(Aspect::Ram) && !wrong_bytes().empty()) {
    differing_ |= {Aspect::Ram};
  }
  compare_ports();
  if (test.expected.t_states != actual.t_states) {
    differing_ |= {Aspect::TStates};
  }
  compare_bus();
  differing_ = differing_ & compared_;
}

Aspects CaseDifference::unchecked() const {
  // A core without these must not seem to have them, just because Fuse does not ask.
  Aspects wanted = test_.expected.known | Aspects{Aspect::Wz, Aspect::Q, Aspect::Pins};
  if (test_.expected.ports.empty()) {
    wanted -= port_aspects;
  }
  return wanted - (actual_.known - ignored_);
}

/// The expected state, but with the core's own values in all that is not both compared and shown.
CaseState CaseDifference::expected_state(Aspects shown) const {
  CaseState state = test_.expected.state;
  for (const StateField& field : state_fields()) {
    if (!field.aspects.meets(compared_ & shown)) {
      field.set(state, field.get(actual_.state));
    }
  }
  if (ignored_.has(Aspect::Xy)) {
    state.f = with_xy_of(actual_.state.f, state.f);
    state.q = with_xy_of(actual_.state.q, state.q);
  }
  return state;
}

void CaseDifference::compare_state() {
  const CaseState expected = expected_state(every_aspect);
  for (const StateField& field : state_fields()) {
    if (field.get(expected) != field.get(actual_.state)) {
      differing_ |= field.aspects;
    }
  }
  const unsigned wrong_flags = expected.f ^ actual_.state.f;
  if ((wrong_flags & xy_flags) == 0) {
    differing_ -= {Aspect::Xy};
  }
  if ((wrong_flags & ~xy_flags) == 0) {
    differing_ -= {Aspect::Flags};
  }
}

std::vector<CaseDifference::WrongByte> CaseDifference::wrong_bytes() const {
  std::vector<WrongByte> wrong;
  const auto check = [&](const MemoryByte& byte) {
    const auto value_in = [&](const CaseOutcome& outcome) {
      const std::optional<u8> listed = byte_at(outcome.ram, byte.address);
      return listed ? *listed : test_.byte_before(byte.address);
    };
    const WrongByte values{byte.address, value_in(test_.expected), value_in(actual_)};
    if (values.expected != values.actual &&
        std::ranges::find(wrong, byte.address, &WrongByte::address) == wrong.end()) {
      wrong.push_back(values);
    }
  };
  std::ranges::for_each(test_.expected.ram, check);
  for (const MemoryByte& byte : actual_.ram) {
    // A stray write that shows in the pins is reported there.
    if (!compared_.has(Aspect::Pins) || !shows_write(actual_.pins, byte.address)) {
      check(byte);
    }
  }
  std::ranges::sort(wrong, {}, &WrongByte::address);
  return wrong;
}

void CaseDifference::compare_ports() {
  const auto agree = [this](unsigned mask) {
    return std::ranges::equal(test_.expected.ports, actual_.ports,
                              [mask](const PortAccess& one, const PortAccess& other) {
                                return ((one.port ^ other.port) & mask) == 0 &&
                                       one.data == other.data && one.is_write == other.is_write;
                              });
  };
  if (!agree(0x00FF)) {
    differing_ |= port_aspects;
  } else if (!agree(0xFFFF)) {
    differing_ |= {Aspect::PortHighByte};
  }
}

std::optional<Tick> CaseDifference::first_wrong_pins() const {
  const auto agree = [this](const Pins& expected, const Pins& actual) {
    // R is the low byte of a refresh address. An access to that page is still held to its strobe.
    const auto differs_in_r = [&] {
      return ignored_.has(Aspect::R) && expected.strobes == Pins().strobes && actual.address &&
             high_byte(*expected.address) == test_.setup.state.i &&
             high_byte(*actual.address) == test_.setup.state.i;
    };
    return expected.strobes == actual.strobes && (!expected.data || expected.data == actual.data) &&
           (!expected.address || expected.address == actual.address || differs_in_r());
  };
  const std::vector<Pins>& expected = test_.expected.pins;
  const auto [left, right] = std::ranges::mismatch(expected, actual_.pins, agree);
  if (left == expected.end() && right == actual_.pins.end()) {
    return std::nullopt;
  }
  return left - expected.begin();
}

/// Each of the three includes the one before it.
void CaseDifference::compare_bus() {
  if (!compared_.meets(trace_aspects) ||
      (compared_.has(Aspect::Pins) && !first_wrong_pins() && pins_show_every_access(actual_))) {
    return;
  }
  const AccessLists lists(test_, actual_);
  differing_ |= {Aspect::Pins};
  if (lists.first_out_of_order()) {
    differing_ |= trace_aspects;
  } else if (!lists.times_agree()) {
    differing_ |= {Aspect::AccessTimes};
  }
}

Comparison CaseDifference::describe(Aspects shown) const {
  const CaseState expected = expected_state(shown);
  const CaseState& actual = actual_.state;
  const Aspects wrong = differing_ & shown;
  Comparison comparison;
  comparison.registers(expected, actual);
  comparison.flag("ei", expected.after_ei, actual.after_ei);
  comparison.flag("p", expected.after_load_a_ir, actual.after_load_a_ir);
  comparison.flag("halted", expected.in_halt, actual.in_halt);
  if (wrong.has(Aspect::Ram)) {
    for (const WrongByte& byte : wrong_bytes()) {
      comparison.memory(byte.address, byte.expected, byte.actual);
    }
  }
  const bool among_events = test_.suite == SuiteKind::Fuse && wrong.meets(trace_aspects);
  if (wrong.meets(port_aspects) && !among_events) {
    comparison.text("ports", describe_ports(test_.expected.ports), describe_ports(actual_.ports));
  }
  if (wrong.has(Aspect::TStates)) {
    comparison.number("T-states", test_.expected.t_states, actual_.t_states);
  }
  if (wrong.meets(trace_aspects)) {
    describe_bus(comparison);
  }
  return comparison;
}

void CaseDifference::describe_bus(Comparison& comparison) const {
  if (const auto from = compared_.has(Aspect::Pins) ? first_wrong_pins() : std::nullopt) {
    comparison.traces_differ(*from, describe_pins(test_.expected.pins),
                             describe_pins(actual_.pins));
    return;
  }
  const AccessLists lists(test_, actual_);
  const bool timed = compared_.has(Aspect::AccessTimes);
  const BusTrace expected = lists.trace_of(lists.expected, timed);
  const BusTrace actual = lists.trace_of(lists.actual, timed);
  if (timed && expected != actual) {
    const auto [left, right] = std::ranges::mismatch(expected, actual);
    comparison.traces_differ(std::min(left == expected.end() ? never : left->first,
                                      right == actual.end() ? never : right->first),
                             expected, actual);
  } else {
    comparison.accesses_differ(lists.first_out_of_order().value_or(0),
                               lists.trace_of(lists.expected, false),
                               lists.trace_of(lists.actual, false));
  }
}

} // namespace waka::suites
