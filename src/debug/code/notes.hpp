#pragma once

#include "debug/rule.hpp"
#include "game/profile/after_call.hpp"

#include <map>
#include <string>

namespace waka::debug {

/// What the user has said about the program's bytes.
class Notes {
public:
  enum class Mark : u8 { Code, Data, Word, WordEnd };

  /// Takes one of the commands `comment`, `code`, `data`, `words`, `unmark` and `arguments`, which
  /// are also the lines of the workspace's file. Returns false for any other `word`, and throws an
  /// `InputError` for a mistake.
  bool take(std::string_view word, std::string_view rest, const Vocabulary& vocabulary);

  /// Those lines.
  std::string to_text() const;

  const std::map<u16, std::string>& comments() const { return comments_; }
  const std::map<u16, Mark>& marks() const { return marks_; }

  /// By the routine's address.
  const std::map<u16, game::AfterCall>& calls() const { return calls_; }

  /// Empty if there is none.
  std::string_view comment_at(u16 address) const;

  std::size_t size() const { return comments_.size() + marks_.size() + calls_.size(); }

private:
  void mark(std::string_view word, const Rule& range);
  void set_arguments(std::string_view text, const Vocabulary& vocabulary);

  std::map<u16, std::string> comments_;
  std::map<u16, Mark> marks_;
  std::map<u16, game::AfterCall> calls_;
};

/// "3", "until $FF" or "table", as `arguments` takes it.
std::string describe(const game::AfterCall& after);

} // namespace waka::debug
