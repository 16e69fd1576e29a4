#include "libretro/exposed_memory.hpp"

#include "history/bytes.hpp"

#include <algorithm>

namespace waka::libretro {
namespace {

constexpr std::string_view save_signature = "WHS1";

} // namespace

void SystemRam::copy_from(const board::Machine& machine) {
  as_copied_ = bytes_ = base::ram_of(machine);
}

void SystemRam::write_back(history::Timeline& timeline) {
  if (bytes_ == as_copied_) {
    return;
  }
  for (std::size_t i = 0; i < bytes_.size(); ++i) {
    if (bytes_[i] != as_copied_[i]) {
      timeline.poke(static_cast<u16>(start + i), bytes_[i]);
    }
  }
  copy_from(timeline.machine());
}

SaveRam::SaveRam(std::string_view set_name) : identity_(base::crc32_of(base::bytes_of(set_name))) {}

u32 SaveRam::record() const {
  history::Reader in(bytes_);
  const bool is_ours = base::text_of(in.take(save_signature.size())) == save_signature &&
                       in.next<u32>() == identity_;
  return is_ours ? in.next<u32>() : 0;
}

void SaveRam::set_record(u32 score) {
  history::Writer out;
  out(base::bytes_of(save_signature), identity_, score);
  std::ranges::copy(out.bytes(), bytes_.begin());
}

} // namespace waka::libretro
