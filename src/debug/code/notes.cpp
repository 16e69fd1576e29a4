#include "debug/code/notes.hpp"

#include "base/error.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

u8 byte_from(std::string_view text, const Vocabulary& vocabulary) {
  const Value value = parse_expression(text, vocabulary.symbols)({vocabulary.machine});
  if (value < 0 || value > 0xFF) {
    throw InputError(fmt::format("use a number from 0 to 255, not {}", value));
  }
  return static_cast<u8>(value);
}

/// What the byte after one with this mark has, if it was marked by the same command.
Notes::Mark mark_after(Notes::Mark mark) {
  using enum Notes::Mark;
  if (mark == Word) {
    return WordEnd;
  }
  return mark == WordEnd ? Word : mark;
}

} // namespace

bool Notes::take(std::string_view word, std::string_view rest, const Vocabulary& vocabulary) {
  if (word == "comment") {
    const auto [place, text] = first_word(rest);
    const u16 address = evaluate_address(place, vocabulary.symbols, vocabulary.machine);
    if (text.find_first_of("\n\r") != std::string_view::npos) {
      throw InputError("a comment is one line");
    }
    if (text.empty()) {
      comments_.erase(address);
    } else {
      comments_[address] = text;
    }
  } else if (word == "arguments") {
    set_arguments(rest, vocabulary);
  } else if (word == "code" || word == "data" || word == "words" || word == "unmark") {
    mark(word, parse_range(rest, vocabulary));
  } else {
    return false;
  }
  return true;
}

void Notes::mark(std::string_view word, const Rule& range) {
  const bool in_words = word == "words";
  const unsigned last = in_words ? range.first + ((range.last - range.first) | 1U) : range.last;
  if (last > 0xFFFF) {
    throw InputError("a word cannot begin at $FFFF");
  }
  // What is left of a word that the range cuts is a byte of data.
  for (const auto& [address, half] :
       {std::pair(range.first - 1U, Mark::Word), std::pair(last + 1, Mark::WordEnd)}) {
    if (const auto found = marks_.find(static_cast<u16>(address));
        found != marks_.end() && found->second == half) {
      found->second = Mark::Data;
    }
  }
  marks_.erase(marks_.lower_bound(range.first), marks_.upper_bound(static_cast<u16>(last)));
  Mark next = word == "code" ? Mark::Code : Mark::Data;
  next = in_words ? Mark::Word : next;
  for (unsigned address = range.first; address <= last && word != "unmark"; ++address) {
    marks_[static_cast<u16>(address)] = std::exchange(next, mark_after(next));
  }
}

void Notes::set_arguments(std::string_view text, const Vocabulary& vocabulary) {
  using enum game::AfterCall::Kind;
  const auto [place, form] = first_word(text);
  const u16 routine = evaluate_address(place, vocabulary.symbols, vocabulary.machine);
  const auto [word, last] = first_word(form);
  if (form.empty()) {
    throw InputError("say what follows a call: a count of bytes, 'until BYTE', 'table' or 'none'");
  }
  if (form == "table") {
    calls_[routine] = {Table};
  } else if (word == "until") {
    calls_[routine] = {Until, byte_from(last, vocabulary)};
  } else {
    calls_[routine] = {Bytes, form == "none" ? u8{0} : byte_from(form, vocabulary)};
  }
}

std::string_view Notes::comment_at(u16 address) const {
  const auto comment = comments_.find(address);
  return comment == comments_.end() ? std::string_view() : comment->second;
}

std::string Notes::to_text() const {
  std::string text;
  for (const auto& [routine, after] : calls_) {
    text += fmt::format("arguments ${:04X} {}\n", routine, describe(after));
  }
  for (auto run = marks_.begin(); run != marks_.end();) {
    const auto [first, mark] = *run;
    auto last = run++;
    while (run != marks_.end() && run->first == last->first + 1 &&
           run->second == mark_after(last->second)) {
      last = run++;
    }
    const char* word = mark == Mark::Word ? "words" : "data";
    text += fmt::format("{} ${:04X}..${:04X}\n", mark == Mark::Code ? "code" : word, first,
                        last->first);
  }
  for (const auto& [address, comment] : comments_) {
    text += fmt::format("comment ${:04X} {}\n", address, comment);
  }
  return text;
}

std::string describe(const game::AfterCall& after) {
  switch (after.kind) {
  case game::AfterCall::Kind::Table: return "table";
  case game::AfterCall::Kind::Until: return fmt::format("until ${:02X}", after.value);
  default: return std::to_string(after.value);
  }
}

} // namespace waka::debug
