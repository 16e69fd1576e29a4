// Where two runs part.
#pragma once

#include "base/image.hpp"
#include "history/timeline.hpp"

#include <bitset>

namespace waka::debug {

struct ByteDifference {
  u16 address;
  u8 first;  ///< In the first run,
  u8 second; ///< and in the second.
};

/// Runs are compared as each frame ends: their RAM, their sprites' positions and their pictures.
/// The stack is left out, since any change of timing or of an address shows there.
class Comparison {
public:
  struct Parting {
    u64 frame;
    ByteDifference byte; ///< Of those that differ, the one whose writing was over first.
    std::size_t others;
    std::optional<u16> writer; ///< The instruction that wrote it in that frame, in the second run
    bool writer_in_first;      ///< unless this is set.
  };

  /// From `start` to the end of the shorter run.
  explicit Comparison(Tick start) : from_(start) {}

  /// Compares one more stretch, and returns whether that was the last.
  bool go_on(const history::Timeline& first, const history::Timeline& second);

  const std::optional<Parting>& parting() const { return parting_; }
  std::optional<u64> first_frame_of_other_pictures() const { return picture_frame_; }

  std::vector<ByteDifference> differences(const board::State& first,
                                          const board::State& second) const;

private:
  struct Write {
    Tick time;
    u16 pc;
  };
  using Writes = std::map<u16, Write>;

  Writes follow_writes(const history::Timeline& run, Tick from, Tick until);
  void look_closely(const history::Timeline& first, const history::Timeline& second, Tick from,
                    Tick until);

  Tick from_;
  std::bitset<0x2000> stack_; ///< The bytes from 4000 up that have been pushed to.
  std::optional<Parting> parting_;
  std::optional<u64> picture_frame_;
};

/// With a grey line between them. They have one height.
base::Image side_by_side(const base::Image& left, const base::Image& right);

} // namespace waka::debug
