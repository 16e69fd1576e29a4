#include "suites/report/levels.hpp"

namespace waka::suites {

void AccuracyLevel::add(const CaseResult& result) {
  if (!(result.compared | result.differing).meets(own)) {
    ++unchecked;
  } else if (result.differing.meets(own | implied)) {
    ++failed;
  } else {
    ++(result.unchecked.meets(own) ? partly_checked : passed);
  }
}

std::vector<AccuracyLevel> accuracy_levels() {
  constexpr Aspects documented = plain_registers | Aspects{Aspect::Flags, Aspect::R, Aspect::Ram,
                                                           Aspect::Ports, Aspect::Answer};
  return {
      {"documented flags", documented, {Aspect::Halted}},
      {"all flags", {Aspect::Xy}, documented},
      {"WZ and Q", {Aspect::Wz, Aspect::Q}, {Aspect::AfterEi, Aspect::AfterLoadAIr}},
      {"total T-states", {Aspect::TStates}, {}},
      {"order of accesses", {Aspect::AccessOrder}, port_aspects},
      {"every T-state", {Aspect::AccessTimes, Aspect::Pins}, bus_aspects},
  };
}

} // namespace waka::suites
