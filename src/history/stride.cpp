#include "history/stride.hpp"

namespace waka::history {

const board::AddressSet& every_address() {
  static const board::AddressSet all = board::AddressSet().set();
  return all;
}

} // namespace waka::history
