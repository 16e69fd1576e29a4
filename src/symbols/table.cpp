#include "symbols/table.hpp"

#include <algorithm>

namespace waka::symbols {

void Table::add_label(const std::string& name, u16 address) {
  add_constant(name, address);
  labels_.emplace(address, name);
}

void Table::add_constant(const std::string& name, u16 value) {
  remove(name);
  values_.emplace(name, value);
}

void Table::add_unsettled(const std::string& name, u16 value, bool likely_label) {
  likely_label ? add_label(name, value) : add_constant(name, value);
  unsettled_.emplace(name, likely_label);
}

void Table::remove(std::string_view name) {
  const auto value = values_.find(name);
  if (value == values_.end()) {
    return;
  }
  const auto [first, last] = labels_.equal_range(value->second);
  const auto label = std::find_if(first, last, [&](const auto& at) { return at.second == name; });
  if (label != last) {
    labels_.erase(label);
  }
  unsettled_.erase(value->first);
  values_.erase(value);
}

void Table::merge(const Table& others) {
  for (const auto& [name, value] : others.values_) {
    add_constant(name, value);
  }
  labels_.insert(others.labels_.begin(), others.labels_.end());
  unsettled_.insert(others.unsettled_.begin(), others.unsettled_.end());
  if (!source_) {
    source_ = others.source_;
  } else if (others.source_) {
    add_source(*others.source_);
  }
}

const SourceMap& Table::source() const {
  static const SourceMap none;
  return source_ ? *source_ : none;
}

void Table::add_source(const SourceMap& source) {
  SourceMap both = this->source();
  both.merge(source);
  set_source(std::move(both));
}

void Table::set_source(SourceMap source) {
  source_ = std::make_shared<const SourceMap>(std::move(source));
}

std::optional<u16> Table::find(std::string_view name) const {
  const auto value = values_.find(name);
  return value == values_.end() ? std::nullopt : std::optional{value->second};
}

std::string_view Table::label_at(u16 address) const {
  const auto place = place_of(address);
  return place && place->offset == 0 ? place->label : std::string_view{};
}

std::optional<Table::Place> Table::place_of(u16 address) const {
  auto label = labels_.upper_bound(address);
  if (label == labels_.begin()) {
    return std::nullopt;
  }
  --label;
  return Place{label->second, static_cast<u16>(address - label->first)};
}

} // namespace waka::symbols
