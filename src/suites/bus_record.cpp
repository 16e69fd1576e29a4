#include "suites/bus_record.hpp"

#include <algorithm>

namespace waka::suites {
namespace {

/// How the suite draws a machine cycle. Each strobe lasts one T-state, and a byte that is read
/// appears in the next.
struct CycleShape {
  std::array<char, 4> strobes;
  unsigned strobe_time;
  unsigned data_time;
};

constexpr CycleShape shape_of(CycleKind kind) {
  switch (kind) {
  case CycleKind::Write: return {{'-', 'w', 'm', '-'}, 1, 1};
  case CycleKind::In: return {{'r', '-', '-', 'i'}, 2, 3};
  case CycleKind::Out: return {{'-', 'w', '-', 'i'}, 2, 2};
  default: return {{'r', '-', 'm', '-'}, 1, 2};
  }
}

} // namespace

std::vector<Pins> pins_of(std::span<const Cycle> cycles, Tick end) {
  std::vector<Pins> rows(end);
  for (std::size_t index = 0; index < cycles.size(); ++index) {
    const Cycle& cycle = cycles[index];
    // An address stays on the bus until the next takes its place.
    const Tick until = index + 1 < cycles.size() ? std::min(cycles[index + 1].start, end) : end;
    for (Tick time = cycle.start; time < until; ++time) {
      const bool refreshing = cycle.kind == CycleKind::Fetch && time >= cycle.start + 2;
      rows[time].address = refreshing ? cycle.refresh : cycle.address;
    }
    const CycleShape shape = shape_of(cycle.kind);
    if (cycle.start + shape.data_time < end) {
      rows[cycle.start + shape.strobe_time].strobes = shape.strobes;
      rows[cycle.start + shape.data_time].data = cycle.data;
    }
  }
  return rows;
}

std::vector<Cycle> cycles_of(std::span<const Pins> rows) {
  std::vector<Cycle> cycles;
  for (Tick time = 0; time < rows.size(); ++time) {
    const Pins& row = rows[time];
    for (const CycleKind kind :
         {CycleKind::Read, CycleKind::Write, CycleKind::In, CycleKind::Out}) {
      if (const CycleShape shape = shape_of(kind); row.strobes == shape.strobes) {
        const Pins& next = rows[std::min<Tick>(time + 1, rows.size() - 1)];
        cycles.push_back({time - std::min<Tick>(time, shape.strobe_time), kind,
                          row.address.value_or(0), row.data.value_or(next.data.value_or(0xFF))});
      }
    }
  }
  return cycles;
}

std::vector<PortAccess> ports_of(std::span<const Cycle> cycles) {
  std::vector<PortAccess> accesses;
  for (const Cycle& cycle : cycles) {
    if (cycle.kind == CycleKind::In || cycle.kind == CycleKind::Out) {
      accesses.push_back({cycle.address, cycle.data, cycle.kind == CycleKind::Out});
    }
  }
  return accesses;
}

} // namespace waka::suites
