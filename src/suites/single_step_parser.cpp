#include "base/error.hpp"
#include "suites/json_error.hpp"
#include "suites/single_step.hpp"

#include <fmt/core.h>
#include <simdjson.h>

namespace waka::suites {
namespace {

namespace dom = simdjson::dom;

/// A value in a case, which knows its path from there so that it can complain.
class JsonValue {
public:
  explicit JsonValue(dom::element element) : element_(element) {}

  bool is_null() const { return element_.is_null(); }
  bool has(const char* key) const { return element_[key].error() == simdjson::SUCCESS; }

  JsonValue operator[](const char* key) const {
    dom::element member;
    if (element_[key].get(member) != simdjson::SUCCESS) {
      reject(fmt::format("an object with \"{}\"", key));
    }
    return {member, this, key, 0};
  }

  unsigned number(unsigned most) const {
    u64 value = 0;
    if (element_.get(value) != simdjson::SUCCESS || value > most) {
      reject(fmt::format("a number from 0 to {}", most));
    }
    return static_cast<unsigned>(value);
  }

  bool bit() const { return number(1) == 1; }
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
    dom::array items;
    if (element_.get(items) != simdjson::SUCCESS) {
      reject("an array");
    }
    rows.clear();
    for (const dom::element item : items) {
      const JsonValue row(item, this, nullptr, rows.size());
      rows.push_back(read_row(row.cells(std::make_index_sequence<Width>())));
    }
  }

  [[noreturn]] void reject(std::string_view wanted) const {
    throw InputError(fmt::format("{} must be {}", parent_ ? path().substr(1) : "it", wanted));
  }

private:
  JsonValue(dom::element element, const JsonValue* parent, const char* key, std::size_t index)
      : element_(element), parent_(parent), key_(key), index_(index) {}

  template <std::size_t... Index>
  std::array<JsonValue, sizeof...(Index)> cells(std::index_sequence<Index...>) const {
    dom::array items;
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

  dom::element element_;
  const JsonValue* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
};

MemoryByte read_ram_byte(const std::array<JsonValue, 2>& row) {
  return {row[0].word(), row[1].byte()};
}

Pins read_pins(const std::array<JsonValue, 3>& row) {
  Pins pins;
  if (!row[0].is_null()) {
    pins.address = row[0].word();
  }
  if (!row[1].is_null()) {
    pins.data = row[1].byte();
  }
  const std::string_view strobes = row[2].text();
  const auto allowed = [](char given, char letter) { return given == letter || given == '-'; };
  if (!std::ranges::equal(strobes, std::string_view("rwmi"), allowed)) {
    row[2].reject(R"("rwmi", with a dash for each pin that is inactive)");
  }
  std::ranges::copy(strobes, pins.strobes.begin());
  return pins;
}

PortAccess read_port_access(const std::array<JsonValue, 3>& row) {
  const std::string_view direction = row[2].text();
  if (direction != "r" && direction != "w") {
    row[2].reject(R"("r" or "w")");
  }
  return {row[0].word(), row[1].byte(), direction == "w"};
}

void read_state(const JsonValue& json, SingleStepState& state) {
  z80::Registers& registers = state.registers;
  registers.a = json["a"].byte();
  registers.f = json["f"].byte();
  registers.bc = make_word(json["b"].byte(), json["c"].byte());
  registers.de = make_word(json["d"].byte(), json["e"].byte());
  registers.hl = make_word(json["h"].byte(), json["l"].byte());
  registers.ix = json["ix"].word();
  registers.iy = json["iy"].word();
  registers.sp = json["sp"].word();
  registers.pc = json["pc"].word();
  registers.wz = json["wz"].word();
  registers.af_alt = json["af_"].word();
  registers.bc_alt = json["bc_"].word();
  registers.de_alt = json["de_"].word();
  registers.hl_alt = json["hl_"].word();
  registers.i = json["i"].byte();
  registers.r = json["r"].byte();
  registers.q = json["q"].byte();
  registers.interrupt_mode = low_byte(json["im"].number(2));
  registers.iff1 = json["iff1"].bit();
  registers.iff2 = json["iff2"].bit();
  state.after_ei = json["ei"].bit();
  state.after_load_a_ir = json["p"].bit();
  json["ram"].read_rows(state.ram, read_ram_byte);
}

/// Fills a case that is used again and again, which spares its vectors.
void read_case(const JsonValue& json, SingleStepCase& test) {
  test.name.clear();
  test.name = base::printable(json["name"].text());
  read_state(json["initial"], test.initial);
  read_state(json["final"], test.final);
  json["cycles"].read_rows(test.pins, read_pins);
  test.ports.clear();
  if (json.has("ports")) {
    json["ports"].read_rows(test.ports, read_port_access);
  }
}

} // namespace

void parse_single_step(const Document& json,
                       const std::function<void(const SingleStepCase&)>& take) {
  dom::parser parser;
  dom::element root;
  const simdjson::padded_string padded(json.text);
  if (const simdjson::error_code error = parser.parse(padded).get(root);
      error != simdjson::SUCCESS) {
    throw InputError(
        fmt::format("{}: {}; get a fresh copy of the file", json.source,
                    find_json_error(json.text).value_or(simdjson::error_message(error))));
  }
  dom::array cases;
  if (root.get(cases) != simdjson::SUCCESS) {
    throw InputError(
        fmt::format("{}: not a SingleStepTests file, which holds an array of cases", json.source));
  }
  SingleStepCase test;
  std::size_t number = 0;
  for (const dom::element element : cases) {
    ++number;
    try {
      read_case(JsonValue(element), test);
    } catch (const InputError& error) {
      const std::string name = test.name.empty() ? "" : fmt::format(" ({})", test.name);
      throw InputError(fmt::format("{}: case {}{}: {}", json.source, number, name, error.what()));
    }
    take(test);
  }
}

} // namespace waka::suites
