// The ratchet: a text file with a line for each case that is allowed to fail, such as
// "ED BB 0001: XY T-states". A name alone allows any difference, and # begins a comment.
#pragma once

#include "suites/results.hpp"
#include "suites/vector_text.hpp"

#include <deque>
#include <map>

namespace waka::suites {

class KnownFailures {
public:
  /// Throws `InputError`, naming the line.
  explicit KnownFailures(const VectorText& file);

  /// Marks the failures that the file allows, and remembers how its cases went. With `learn`, it
  /// takes in the other failures too, and allows them.
  void check(FileResult& file, bool learn);

  /// Cases that are now right in something that the file allows to be wrong.
  std::vector<std::string> fixed() const;

  /// How many of the file's cases did not come up.
  std::size_t not_run() const;

  /// The file as the results would have it. Comments stay, as does whatever was not checked.
  std::string updated_text() const;

private:
  struct KnownCase {
    std::string name; ///< Empty for a line that is only a comment.
    Aspects allowed;
    Aspects compared;
    Aspects differing;
    bool came_up = false;

    Aspects still_wrong() const;
  };

  void read_line(std::string_view line);
  KnownCase& add(std::string_view name);

  std::deque<KnownCase> lines_;
  std::map<std::size_t, std::string> comments_; ///< By place in `lines_`.
  std::map<std::string, std::size_t> places_;   ///< By `key_of` the name.
};

} // namespace waka::suites
