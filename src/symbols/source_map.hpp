// Which line of source each instruction came from. `Table::source` gives a program's.
#pragma once

#include "symbols/c_types.hpp"

#include <compare>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace waka::symbols {

struct SourceFile {
  enum class State : u8 {
    Missing,
    Current,
    Newer, ///< It was changed after the build, so its lines may have moved.
  };

  std::string name;   ///< As the map has it, with forward slashes.
  std::string path{}; ///< Absolute. Empty if it is missing, or built into waka.
  State state = State::Missing;
  std::vector<std::string> lines{}; ///< As they were when the map was read, with no tabs.

  std::optional<u32> checksum{}; ///< The CRC-32 that it was built with, without its CRs.
  std::string why_missing{};     ///< If it was found, and could not be read.

  void set_text(std::string_view text);

  /// Counting from 1. Empty if there is no such line.
  std::string_view line(unsigned number) const;

  /// A sentence, if it is missing or newer than the build.
  std::string problem() const;
};

inline constexpr unsigned most_lines = 10'000'000;

struct Location {
  std::size_t file = 0; ///< In `SourceMap::files`.
  unsigned line = 0;    ///< From 1.

  auto operator<=>(const Location&) const = default;
};

/// A run of code from one line.
struct LineSpan {
  u16 address = 0;
  u16 size = 0; ///< None for a line whose code is all the next one's.
  Location location;
  std::optional<Location> in_macro{}; ///< The line of the macro that `location` uses.
};

class SourceMap {
public:
  /// Where a breakpoint on a line goes.
  struct LineCode {
    Location location;          ///< The line, or the next that has code.
    std::vector<u16> addresses; ///< In order, and never empty.
  };

  bool empty() const { return spans_.empty() && functions_.empty() && globals_.empty(); }

  // Lines.

  const std::vector<SourceFile>& files() const { return files_; }
  const SourceFile& file_of(Location location) const { return files_.at(location.file); }

  /// The files that a name or a path may mean: those whose own path ends most like it.
  std::vector<std::size_t> find_files(std::string_view path) const;

  /// In order of address.
  const std::vector<LineSpan>& spans() const { return spans_; }

  /// Null where there is no source.
  const LineSpan* span_at(u16 address) const;
  std::optional<Location> location_of(u16 address) const;

  /// None if there is no code from that line to the end of the file.
  std::optional<LineCode> code_from(Location location) const;

  /// "main.c:12".
  std::string describe(Location location) const;

  // C.

  const std::vector<Function>& functions() const { return functions_; }
  const Function* function_at(u16 address) const;

  /// Null if there is none. Throws an `InputError` if several have the name.
  const Function* find_function(std::string_view name) const;

  /// With the statics that are outside functions.
  const std::vector<Variable>& globals() const { return globals_; }

  /// The parameters and locals that are in scope at an address, without those that others hide.
  std::vector<const Variable*> locals_at(u16 address) const;

  /// What `name` or `module::name` means at an address, or with none outside all functions.
  /// There are several if statics of other modules share it.
  std::vector<const Variable*> find_variables(std::string_view name,
                                              std::optional<u16> address) const;

  /// `module::name` for a static that shares its name.
  std::string unique_name(const Variable& global) const;

  /// Empty unless it is a struct or a union.
  std::span<const Member> members_of(const Type& type) const;

  // Making one.

  /// The number of the file, which is added if it is new.
  std::size_t add_file(std::string_view name);
  SourceFile& file(std::size_t number) { return files_.at(number); }
  void add_spans(std::span<const LineSpan> spans);
  void add_functions(std::vector<Function> functions);
  void add_global(Variable variable) { globals_.push_back(std::move(variable)); }
  void add_layout(const std::string& layout, std::vector<Member> members);

  /// Adds all of `other`, which wins where both tell of one address, file or name.
  void merge(const SourceMap& other);

private:
  std::vector<SourceFile> files_;
  std::map<std::string, std::size_t, std::less<>> file_numbers_;
  std::vector<LineSpan> spans_;
  std::vector<Function> functions_; ///< In order of address.
  std::vector<Variable> globals_;
  std::map<std::string, std::vector<Member>, std::less<>> layouts_;
};

} // namespace waka::symbols
