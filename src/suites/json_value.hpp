// Reading the JSON of SingleStepTests: its files, and a core's answers in the same terms.
#pragma once

#include "base/error.hpp"
#include "suites/test_case.hpp"

#include <fmt/core.h>
#include <simdjson.h>

namespace waka::suites {

/// A value in a case, which knows its path from there so that it can complain.
class JsonValue {
public:
  explicit JsonValue(simdjson::dom::element element) : element_(element) {}

  bool is_null() const { return element_.is_null(); }

  /// Whether it has such a member, and that is not null.
  bool has(const char* key) const {
    simdjson::dom::element member;
    return element_[key].get(member) == simdjson::SUCCESS && !member.is_null();
  }

  bool is_object() const { return element_.is_object(); }

  JsonValue operator[](const char* key) const {
    simdjson::dom::element member;
    if (element_[key].get(member) != simdjson::SUCCESS) {
      reject(fmt::format("an object with \"{}\"", key));
    }
    return {member, this, key, 0};
  }

  unsigned number(unsigned most) const {
    if (bool truth = false; most == 1 && element_.get(truth) == simdjson::SUCCESS) {
      return truth ? 1 : 0;
    }
    u64 value = 0;
    if (element_.get(value) != simdjson::SUCCESS || value > most) {
      reject(fmt::format("a number from 0 to {}", most));
    }
    return static_cast<unsigned>(value);
  }

  u8 byte() const { return static_cast<u8>(number(0xFF)); }
  u16 word() const { return static_cast<u16>(number(0xFFFF)); }

  std::string_view text() const {
    std::string_view value;
    if (element_.get(value) != simdjson::SUCCESS) {
      reject("a string");
    }
    return value;
  }

  /// Reads an array whose items are arrays of `Width` values, and passes those to `read_row`.
  template <std::size_t Width, class Row>
  void read_rows(std::vector<Row>& rows,
                 Row (*read_row)(const std::array<JsonValue, Width>&)) const {
    simdjson::dom::array items;
    if (element_.get(items) != simdjson::SUCCESS) {
      reject("an array");
    }
    rows.reserve(items.size());
    for (const simdjson::dom::element item : items) {
      const JsonValue row(item, this, nullptr, rows.size());
      rows.push_back(read_row(row.cells(std::make_index_sequence<Width>())));
    }
  }

  [[noreturn]] void reject(std::string_view wanted) const {
    throw InputError(fmt::format("{} must be {}", parent_ ? path().substr(1) : "it", wanted));
  }

private:
  JsonValue(simdjson::dom::element element, const JsonValue* parent, const char* key,
            std::size_t index)
      : element_(element), parent_(parent), key_(key), index_(index) {}

  template <std::size_t... Index>
  std::array<JsonValue, sizeof...(Index)> cells(std::index_sequence<Index...>) const {
    simdjson::dom::array items;
    if (element_.get(items) != simdjson::SUCCESS || items.size() != sizeof...(Index)) {
      reject(fmt::format("an array of {} values", sizeof...(Index)));
    }
    auto item = items.begin();
    return {JsonValue(*item++, this, nullptr, Index)...};
  }

  std::string path() const {
    if (!parent_) {
      return {};
    }
    return parent_->path() + (key_ ? fmt::format(".{}", key_) : fmt::format("[{}]", index_));
  }

  simdjson::dom::element element_;
  const JsonValue* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
};

MemoryByte read_ram_byte(const std::array<JsonValue, 2>& row);
Pins read_pins(const std::array<JsonValue, 3>& row);
PortAccess read_port_access(const std::array<JsonValue, 3>& row);

} // namespace waka::suites
