#include "debug/variables/ram_search.hpp"

#include "board/address_map.hpp"
#include "debug/code/code_log.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

bool passes(const Criterion& criterion, Storage storage, std::optional<Value> earlier,
            Value value) {
  using enum Criterion::Kind;
  const auto other = criterion.value ? criterion.value : earlier;
  if (!other) {
    return false;
  }
  if (criterion.by) {
    const Value change = criterion.kind == Less ? *other - value : value - *other;
    return (change - *criterion.by) % storage.range() == 0;
  }
  switch (criterion.kind) {
  case Equal: return value == *other;
  case Unequal: return value != *other;
  case Greater: return value > *other;
  case Less: return value < *other;
  case AtLeast: return value >= *other;
  default: return value <= *other;
  }
}

} // namespace

Value Storage::range() const {
  Value range = 1;
  for (unsigned byte = 0; byte < bytes; ++byte) {
    range *= bcd ? 100 : 0x100;
  }
  return range;
}

std::string Storage::name() const {
  if (bcd) {
    return bytes == 1 ? "bcd" : fmt::format("bcd{}", 2 * bytes);
  }
  return bytes == 1 ? "byte" : "word";
}

RamSearch::Sample::Sample(const board::Machine& machine) {
  u16 address = board::tile_ram_start;
  for (u8& byte : bytes_) {
    byte = machine.peek(address++);
  }
}

std::optional<Value> RamSearch::Sample::read(u16 address, Storage storage) const {
  Value value = 0;
  for (unsigned offset = storage.bytes; offset-- > 0;) {
    if (!board::is_ram(static_cast<u16>(address + offset))) {
      return std::nullopt;
    }
    const unsigned byte = bytes_[(address + offset) % bytes_.size()];
    if (storage.bcd && (byte >> 4U > 9 || (byte & 15U) > 9)) {
      return std::nullopt;
    }
    value = storage.bcd ? value * 100 + (byte >> 4U) * 10 + (byte & 15U) : value * 0x100 + byte;
  }
  return value;
}

std::string RamSearch::Sample::text(u16 address, Storage storage) const {
  const auto value = read(address, storage);
  return value ? std::to_string(*value) : "-";
}

RamSearch::Stage RamSearch::everything(Storage storage, const Sample& now) {
  Stage stage{storage, {}, now, now};
  for (const auto& [first, end] : {std::pair(board::work_ram_start, board::io_start),
                                   std::pair(board::tile_ram_start, board::hole_start)}) {
    for (u16 address = first; address < end; ++address) {
      if (now.read(address, storage)) {
        stage.candidates.push_back(address);
      }
    }
  }
  return stage;
}

RamSearch::Stage RamSearch::narrowed(const Stage& from, const Criterion& criterion,
                                     const Sample& earlier, const Sample& later) {
  Stage stage{from.storage, from.candidates, earlier, later};
  std::erase_if(stage.candidates, [&](u16 address) {
    const auto value = later.read(address, from.storage);
    return !value || !passes(criterion, from.storage, earlier.read(address, from.storage), *value);
  });
  return stage;
}

void RamSearch::go_to(Stage stage) {
  constexpr std::size_t most_stages = 100;
  if (stages_.size() == most_stages) {
    stages_.erase(stages_.begin());
  }
  stages_.push_back(std::move(stage));
}

bool RamSearch::undo() {
  if (stages_.empty()) {
    return false;
  }
  stages_.pop_back();
  return true;
}

std::vector<u16> find_bytes(const board::Machine& machine,
                            std::span<const std::optional<u8>> pattern) {
  const auto holds = [&](unsigned address, std::optional<u8> byte) {
    const auto cell = static_cast<u16>(address);
    return lowest_mirror(machine.roms(), cell) == address &&
           (board::is_ram(cell) || !board::on_shared_bus(cell)) &&
           (!byte || machine.peek(cell) == byte);
  };
  std::vector<u16> found;
  for (unsigned start = 0; start <= 0xFFFF; ++start) {
    unsigned address = start;
    if (std::ranges::all_of(pattern,
                            [&](std::optional<u8> byte) { return holds(address++, byte); })) {
      found.push_back(static_cast<u16>(start));
    }
  }
  return found;
}

} // namespace waka::debug
