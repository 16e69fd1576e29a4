#include "libretro/exposed_memory.hpp"

#include "history/bytes.hpp"

#include <algorithm>

namespace waka::libretro {
namespace {

constexpr std::string_view save_signature = "WHS1";
constexpr std::string_view hacks_signature = "WHS2";

struct Score {
  u32 identity = 0;
  u32 points = 0;
};

struct SavedScores {
  Score plain;                   ///< All that the first release wrote.
  u32 shared = 0;                ///< What that was when a set and its hacks last shared it.
  std::array<Score, 15> hacks{}; ///< The newest first.
};

SavedScores read_scores(std::span<const u8> bytes) {
  SavedScores saved;
  history::Reader in(bytes);
  if (base::text_of(in.take(save_signature.size())) != save_signature) {
    return saved;
  }
  in(saved.plain.identity, saved.plain.points);
  saved.shared = saved.plain.points;
  if (base::text_of(in.take(hacks_signature.size())) == hacks_signature) {
    in(saved.shared);
    for (Score& score : saved.hacks) {
      in(score.identity, score.points);
    }
  }
  return saved;
}

u32 identity_of(std::string_view set_name) {
  return base::crc32_of(base::bytes_of(set_name));
}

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

SaveRam::SaveRam(const romset::RomSet& set)
    : identity_(identity_of(set.name)), former_identity_(identity_of(set.former_name)) {}

u32 SaveRam::record() const {
  const SavedScores saved = read_scores(bytes_);
  if (saved.plain.identity == identity_) {
    return saved.plain.points;
  }
  const auto own = std::ranges::find(saved.hacks, identity_, &Score::identity);
  if (own != saved.hacks.end()) {
    return own->points;
  }
  return saved.plain.identity == former_identity_ ? saved.shared : 0;
}

void SaveRam::set_record(u32 score) {
  SavedScores saved = read_scores(bytes_);
  if (identity_ == former_identity_) {
    saved.shared = saved.plain.identity == identity_ ? saved.shared : 0;
    saved.plain = {identity_, score};
  } else {
    const auto first = saved.hacks.begin();
    const auto own = std::ranges::find(first, saved.hacks.end() - 1, identity_, &Score::identity);
    *own = {identity_, score};
    std::rotate(first, own, own + 1);
  }
  history::Writer out;
  out(base::bytes_of(save_signature), saved.plain.identity, saved.plain.points,
      base::bytes_of(hacks_signature), saved.shared);
  for (const Score& hack : saved.hacks) {
    out(hack.identity, hack.points);
  }
  std::ranges::copy(out.bytes(), bytes_.begin());
}

} // namespace waka::libretro
