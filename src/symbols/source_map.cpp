#include "symbols/source_map.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace waka::symbols {
namespace {

std::string without_tabs(std::string_view line) {
  std::string plain;
  for (const char character : line) {
    character == '\t' ? plain.append(8 - plain.size() % 8, ' ') : plain.append(1, character);
  }
  return plain;
}

/// How many of the last parts of two paths are the same.
std::size_t shared_ending(std::string_view one, std::string_view other) {
  auto ours = base::words(one, "/\\");
  auto theirs = base::words(other, "/\\");
  std::ranges::reverse(ours);
  std::ranges::reverse(theirs);
  return static_cast<std::size_t>(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
}

/// What a name may mean within `module`: its own static, or else a global, or else any static.
template <class Thing>
std::vector<const Thing*> meanings_of(const std::vector<Thing>& things, std::string_view name,
                                      std::string_view module) {
  std::vector<const Thing*> found;
  for (const Thing& thing : things) {
    if (thing.name == name) {
      found.push_back(&thing);
    }
  }
  for (const std::string_view owner : {module, std::string_view()}) {
    if (const auto own = std::ranges::find(found, owner, &Thing::module); own != found.end()) {
      return {*own};
    }
  }
  return found;
}

template <class Thing>
const Thing* find_in_module(const std::vector<Thing>& things, std::string_view name,
                            std::string_view module) {
  const auto found = std::ranges::find_if(
      things, [&](const Thing& thing) { return thing.name == name && thing.module == module; });
  return found == things.end() ? nullptr : &*found;
}

} // namespace

void SourceFile::set_text(std::string_view text) {
  const auto pieces =
      base::split(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n');
  lines.clear();
  std::ranges::transform(pieces, std::back_inserter(lines), without_tabs);
  state = State::Current;
}

std::string_view SourceFile::line(unsigned number) const {
  return number >= 1 && number <= lines.size() ? lines[number - 1] : std::string_view();
}

std::string SourceFile::problem() const {
  switch (state) {
  case State::Missing:
    return why_missing.empty() ? fmt::format("{} was not found", base::printable(name))
                               : why_missing;
  case State::Newer:
    return fmt::format("{} is newer than the build, so its lines may have moved",
                       base::printable(name));
  default: return "";
  }
}

std::vector<std::size_t> SourceMap::find_files(std::string_view path) const {
  std::vector<std::size_t> found;
  for (const bool exact_case : {true, false}) {
    const auto fold = [&](std::string_view text) {
      return exact_case ? std::string(text) : base::to_lower(text);
    };
    std::size_t best = 1;
    for (std::size_t number = 0; number < files_.size(); ++number) {
      const SourceFile& file = files_[number];
      if (file.name == path) {
        return {number};
      }
      const std::size_t shared = std::max(shared_ending(fold(file.name), fold(path)),
                                          shared_ending(fold(file.path), fold(path)));
      if (shared > best) {
        found.clear();
        best = shared;
      }
      if (shared == best) {
        found.push_back(number);
      }
    }
    if (!found.empty()) {
      break;
    }
  }
  return found;
}

const LineSpan* SourceMap::span_at(u16 address) const {
  const auto after = std::ranges::upper_bound(spans_, address, {}, &LineSpan::address);
  if (after == spans_.begin()) {
    return nullptr;
  }
  const LineSpan& span = *std::prev(after);
  return address - span.address < span.size ? &span : nullptr;
}

std::optional<Location> SourceMap::location_of(u16 address) const {
  const LineSpan* span = span_at(address);
  return span ? std::optional(span->location) : std::nullopt;
}

std::optional<SourceMap::LineCode> SourceMap::code_from(Location location) const {
  std::optional<LineCode> code;
  const auto consider = [&](Location line, u16 address) {
    if (line.file != location.file || line < location || (code && line > code->location)) {
      return;
    }
    if (!code || line < code->location) {
      code = {line, {}};
    }
    const Function* function = function_at(address);
    address = function ? std::max(address, function->body) : address;
    if (code->addresses.empty() || code->addresses.back() != address) {
      code->addresses.push_back(address);
    }
  };
  const LineSpan* before = nullptr;
  for (const LineSpan& span : spans_) {
    const bool goes_on = before != nullptr && before->location == span.location &&
                         before->address + before->size == span.address;
    if (!goes_on) {
      consider(span.location, span.address);
    }
    if (span.in_macro) {
      consider(*span.in_macro, span.address);
    }
    before = &span;
  }
  return code;
}

std::string SourceMap::describe(Location location) const {
  return fmt::format("{}:{}", base::printable(file_of(location).name), location.line);
}

const Function* SourceMap::function_at(u16 address) const {
  const auto after = std::ranges::upper_bound(functions_, address, {}, &Function::entry);
  return after != functions_.begin() && address <= std::prev(after)->last ? &*std::prev(after)
                                                                          : nullptr;
}

const Function* SourceMap::find_function(std::string_view name) const {
  std::vector<const Function*> found;
  for (const Function& function : functions_) {
    if (function.name == name) {
      found.push_back(&function);
    }
  }
  if (found.size() > 1) {
    std::vector<std::string> places;
    for (const Function* function : found) {
      const auto location = location_of(function->body);
      places.push_back(location ? describe(*location) : fmt::format("${:04X}", function->entry));
    }
    throw InputError(fmt::format("'{}' may be {}", name, base::join_choices(places)));
  }
  return found.empty() ? nullptr : found.front();
}

std::vector<const Variable*> SourceMap::locals_at(u16 address) const {
  const Function* function = function_at(address);
  if (function == nullptr) {
    return {};
  }
  const unsigned line = location_of(address).value_or(Location()).line;
  std::vector<const Variable*> seen;
  for (const Variable& local : function->locals) {
    if (line < local.first_line || line > local.last_line) {
      continue;
    }
    const auto same = std::ranges::find(seen, local.name, &Variable::name);
    if (same == seen.end()) {
      seen.push_back(&local);
    } else if (local.depth > (*same)->depth) {
      *same = &local;
    }
  }
  return seen;
}

std::vector<const Variable*> SourceMap::find_variables(std::string_view name,
                                                       std::optional<u16> address) const {
  if (const std::size_t colons = name.find("::"); colons != std::string_view::npos) {
    const Variable* own = find_in_module(globals_, name.substr(colons + 2), name.substr(0, colons));
    return own != nullptr ? std::vector{own} : std::vector<const Variable*>();
  }
  if (!address) {
    return meanings_of(globals_, name, "");
  }
  const auto locals = locals_at(*address);
  if (const auto local = std::ranges::find(locals, name, &Variable::name); local != locals.end()) {
    return {*local};
  }
  const Function* function = function_at(*address);
  return meanings_of(globals_, name, function ? function->module : std::string_view());
}

std::string SourceMap::unique_name(const Variable& global) const {
  return global.module.empty() || std::ranges::count(globals_, global.name, &Variable::name) == 1
             ? global.name
             : fmt::format("{}::{}", global.module, global.name);
}

std::span<const Member> SourceMap::members_of(const Type& type) const {
  const auto layout = layouts_.find(type.layout);
  return layout == layouts_.end() ? std::span<const Member>() : layout->second;
}

std::size_t SourceMap::add_file(std::string_view name) {
  std::string plain(name);
  std::ranges::replace(plain, '\\', '/');
  const auto [entry, is_new] = file_numbers_.emplace(plain, files_.size());
  if (is_new) {
    files_.push_back({std::move(plain)});
  }
  return entry->second;
}

void SourceMap::add_spans(std::span<const LineSpan> spans) {
  spans_.insert(spans_.end(), spans.begin(), spans.end());
  std::ranges::stable_sort(spans_, {}, &LineSpan::address);
}

void SourceMap::add_functions(std::vector<Function> functions) {
  std::ranges::move(functions, std::back_inserter(functions_));
  std::ranges::stable_sort(functions_, {}, &Function::entry);
}

void SourceMap::add_layout(const std::string& layout, std::vector<Member> members) {
  layouts_[layout] = std::move(members);
}

void SourceMap::merge(const SourceMap& other) {
  std::set<std::size_t> replaced;
  std::vector<std::size_t> numbers;
  for (const SourceFile& file : other.files_) {
    numbers.push_back(add_file(file.name));
    files_[numbers.back()] = file;
    replaced.insert(numbers.back());
  }
  std::erase_if(spans_, [&](const LineSpan& span) {
    return replaced.contains(span.location.file) || other.span_at(span.address) != nullptr;
  });
  std::vector<LineSpan> spans = other.spans_;
  for (LineSpan& span : spans) {
    span.location.file = numbers[span.location.file];
    if (span.in_macro) {
      span.in_macro->file = numbers[span.in_macro->file];
    }
  }
  add_spans(spans);

  std::erase_if(functions_, [&](const Function& ours) {
    return other.function_at(ours.entry) != nullptr ||
           find_in_module(other.functions_, ours.name, ours.module) != nullptr;
  });
  add_functions(other.functions_);
  std::erase_if(globals_, [&](const Variable& ours) {
    return find_in_module(other.globals_, ours.name, ours.module) != nullptr;
  });
  globals_.insert(globals_.end(), other.globals_.begin(), other.globals_.end());
  for (const auto& [layout, members] : other.layouts_) {
    add_layout(layout, members);
  }
}

} // namespace waka::symbols
