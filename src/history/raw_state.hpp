#pragma once

#include "board/machine.hpp"
#include "history/version.hpp"

#include <span>

namespace waka::history {

/// States of one small, fixed size, for a front end that takes one every frame. They hold no
/// picture, so they are exact only between frames.
class RawStates {
public:
  explicit RawStates(const board::Chips& chips);

  /// Of those that this release saves.
  static std::size_t size();

  /// Of the one at the start of `bytes`, which may be an earlier release's. Throws as `load` does.
  static std::size_t size_of(std::span<const u8> bytes);

  static Version version_of(std::span<const u8> bytes);

  /// `bytes` must have room for `size()`.
  void save(const board::State& state, std::span<u8> bytes) const;

  /// Throws an `InputError` for a state that is damaged, newer, or of other chips. Whatever
  /// follows it in `bytes` is ignored.
  board::State load(std::span<const u8> bytes) const;

private:
  u32 identity_;
};

} // namespace waka::history
