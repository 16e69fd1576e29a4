#pragma once

#include "debug/expression.hpp"

#include <array>
#include <optional>
#include <vector>

namespace waka::debug {

/// How a variable is stored. The lowest byte comes first.
struct Storage {
  unsigned bytes = 1;
  bool bcd = false;

  /// The count of values that it can hold.
  Value range() const;

  /// "byte", "word", "bcd", "bcd4" and so on.
  std::string name() const;

  bool operator==(const Storage&) const = default;
};

/// What is asked of each candidate.
struct Criterion {
  enum class Kind : u8 { Equal, Unequal, Greater, Less, AtLeast, AtMost };

  Kind kind = Kind::Equal;
  std::optional<Value> value{}; ///< What it is compared with; if none, its earlier value.
  std::optional<Value> by{}; ///< For `Greater` and `Less`, the exact change, which may wrap round.
};

/// Narrows all of RAM down to the cells that behave like a variable.
class RamSearch {
public:
  /// The three RAMs at one moment.
  class Sample {
  public:
    explicit Sample(const board::Machine& machine);

    /// None if the bytes are not BCD, or not all in RAM.
    std::optional<Value> read(u16 address, Storage storage) const;

    /// That in decimal, or a dash.
    std::string text(u16 address, Storage storage) const;

  private:
    std::array<u8, 0x1000> bytes_{};
  };

  struct Stage {
    Storage storage;
    std::vector<u16> candidates; ///< Work RAM's come first.
    Sample earlier;              ///< What the last comparison was with.
    Sample sample;               ///< What the next one will be with.
  };

  /// Null before the first search.
  const Stage* stage() const { return stages_.empty() ? nullptr : &stages_.back(); }

  /// All cells that can hold such a variable, to begin with.
  static Stage everything(Storage storage, const Sample& now);

  /// Those of `from` that pass as RAM goes from `earlier` to `later`.
  static Stage narrowed(const Stage& from, const Criterion& criterion, const Sample& earlier,
                        const Sample& later);

  void go_to(Stage stage);

  /// Returns false if there is nothing to take back.
  bool undo();

private:
  std::vector<Stage> stages_;
};

/// Where a string of bytes lies, in ROM and RAM but not their mirrors. None matches any byte.
std::vector<u16> find_bytes(const board::Machine& machine,
                            std::span<const std::optional<u8>> pattern);

} // namespace waka::debug
