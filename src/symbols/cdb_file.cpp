// The compiler writes the first four kinds of record, and the linker the last:
//
//     M:main                                      a module begins
//     F:G$move$0_0$0({2}DF,SV:S),C,0,0,0,0,0      a function; its locals follow
//     S:Lmain.move$n$1_0$4({1}SC:U),B,1,4         a variable
//     T:Fmain$Ball[...]                           a struct or a union
//     L:G$move$0$0:132                            the address of a name,
//     L:C$main.c$27$1_0$5:132                     of a line of C, with its depth and its block,
//     L:A$start$110:100                           or of a line of assembly
#include "base/error.hpp"
#include "base/text.hpp"
#include "symbols/cdb_records.hpp"
#include "symbols/debug_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace waka::symbols {
namespace {

Storage register_storage(const CdbSymbol& symbol) {
  if (symbol.registers.empty()) {
    return unknown_storage("SDCC optimised it away");
  }
  const auto is_register = [](const std::string& name) {
    return name == "iyl" || name == "iyh" ||
           (name.size() == 1 && name.find_first_of("abcdehl") == 0);
  };
  const bool is_whole = symbol.registers.size() == symbol.type.size;
  return is_whole && std::ranges::all_of(symbol.registers, is_register)
             ? Storage{.kind = Storage::Kind::Registers, .registers = symbol.registers}
             : unknown_storage("SDCC does not say where all of it is");
}

class CdbReader {
public:
  bool read(std::string_view line) {
    const std::string_view rest = line.substr(std::min<std::size_t>(2, line.size()));
    if (line.starts_with("M:")) {
      c_modules_.insert(module_ = rest);
      return true;
    }
    if (line.starts_with("T:")) {
      return read_layout(rest);
    }
    if (line.starts_with("L:")) {
      return read_address(rest);
    }
    const bool is_function = line.starts_with("F:");
    auto symbol =
        is_function || line.starts_with("S:") ? parse_cdb_symbol(rest, module_) : std::nullopt;
    if (symbol && is_function) {
      routines_.push_back({std::move(*symbol), module_});
    } else if (symbol && symbol->name.scope == 'L') {
      locals_[symbol->name.owner].push_back(std::move(*symbol));
    } else if (symbol && symbol->type.kind != Type::Kind::Function) {
      globals_.push_back(std::move(*symbol));
    }
    return symbol.has_value();
  }

  Table finish() {
    std::ranges::sort(lines_, {},
                      [](const Line& line) { return std::pair(line.address, line.location); });
    for (auto& [layout, members] : layouts_) {
      std::vector<Member> whole = members;
      for (Member& member : whole) {
        member.type = completed(member.type);
      }
      source_.add_layout(layout, std::move(whole));
    }
    label_statics(statics_, table_);
    add_globals();
    add_functions();
    add_assembly();
    source_.add_spans(spans_);
    table_.set_source(std::move(source_));
    return std::move(table_);
  }

private:
  struct Routine {
    CdbSymbol symbol;
    std::string module;
  };

  struct Line {
    u16 address;
    Location location;
    unsigned depth;
    unsigned block;
  };

  struct Instruction {
    std::string module;
    unsigned line;
  };

  bool read_layout(std::string_view text) {
    const std::size_t dollar = text.find('$');
    const std::size_t bracket = text.find('[');
    auto members = dollar < bracket && bracket != std::string_view::npos
                       ? parse_cdb_members(text.substr(bracket + 1), module_)
                       : std::nullopt;
    if (members) {
      layouts_[module_ + std::string(text.substr(dollar, bracket - dollar))] = std::move(*members);
    }
    return members.has_value();
  }

  bool read_address(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const auto wide = base::parse_hex(text.substr(colon + 1));
    if (colon == std::string_view::npos || !wide) {
      return false;
    }
    const auto address = static_cast<u16>(*wide); // A bank's number may lie above it.
    text = text.substr(0, colon);
    const auto parts = base::split(text, '$');
    const auto number = [&](std::size_t part) {
      const auto value = base::parse_decimal(parts[part].substr(0, parts[part].find('_')));
      return value && *value <= most_lines ? static_cast<unsigned>(*value) : 0;
    };
    if (parts[0] == "A" && parts.size() == 3 && number(2) > 0) {
      instructions_[address] = {std::string(parts[1]), number(2)};
    } else if (parts[0] == "C" && parts.size() == 5 && number(2) > 0) {
      lines_.push_back({address, {source_.add_file(parts[1]), number(2)}, number(3), number(4)});
    } else if (const auto name = parse_cdb_name(text); !name) {
      return false;
    } else if (name->scope == 'X') {
      ends_.insert(address);
    } else {
      addresses_[name->key()] = address;
      if (name->scope == 'F' && is_symbol_name(name->owner)) {
        statics_[name->name][name->owner] = address;
      } else if (name->scope != 'L') {
        table_.add_label('_' + name->name, address);
      }
    }
    return true;
  }

  /// Only a type that is not pointed to comes with its size.
  Type completed(Type type) const {
    if (type.inner) {
      type.inner = std::make_shared<const Type>(completed(*type.inner));
    }
    if (type.kind == Type::Kind::Array && type.size == 0) {
      type.size = static_cast<u16>(unsigned{type.count} * type.inner->size);
    }
    if (const auto layout = layouts_.find(type.layout); layout != layouts_.end()) {
      const std::vector<Member>& members = layout->second;
      type.is_union = members.size() > 1 && std::ranges::all_of(members, [](const Member& member) {
                        return member.offset == 0 && member.type.first_bit == 0;
                      });
      for (const Member& member : members) {
        type.size = std::max(type.size, static_cast<u16>(member.offset + member.type.size));
      }
    }
    return type;
  }

  std::optional<u16> address_of(const CdbSymbol& symbol) const {
    const auto found = addresses_.find(symbol.name.key());
    return found == addresses_.end() ? std::nullopt : std::optional(found->second);
  }

  /// Each module that declares a global has a record of it, perhaps with no size.
  void add_globals() {
    std::map<std::pair<std::string, std::string>, Variable> fullest;
    for (const CdbSymbol& symbol : globals_) {
      const auto address = address_of(symbol);
      if (!address || symbol.name.name.starts_with("__str_") ||
          symbol.name.name.starts_with("__xinit_")) {
        continue;
      }
      Variable variable{symbol.name.name,
                        completed(symbol.type),
                        {Storage::Kind::Memory, *address},
                        symbol.name.owner};
      if (symbol.space == 'I') {
        variable.storage = unknown_storage("it is a port");
        table_.add_constant('_' + variable.name, *address);
      }
      Variable& kept = fullest[{variable.name, variable.module}];
      if (kept.name.empty() || variable.type.size > kept.type.size) {
        kept = std::move(variable);
      }
    }
    for (auto& [name, variable] : fullest) {
      source_.add_global(std::move(variable));
    }
  }

  void add_functions() {
    std::set<u16> starts;
    for (const auto& [key, address] : addresses_) {
      starts.insert(address);
    }
    std::map<u16, Function> functions;
    for (const auto& [symbol, module] : routines_) {
      const auto entry = address_of(symbol);
      if (!entry || functions.contains(*entry)) {
        continue;
      }
      const auto next = starts.upper_bound(*entry);
      Function& function =
          functions[*entry] = {symbol.name.name, module, *entry, *entry,
                               last_instruction(*entry, next == starts.end() ? 0x10000 : *next)};
      const std::span<const Line> lines(
          std::ranges::lower_bound(lines_, function.entry, {}, &Line::address),
          std::ranges::upper_bound(lines_, function.last, {}, &Line::address));
      add_lines(function, without_hoisted(lines));
      add_locals(function, lines);
      // A function on one line has records only of its ends. With no frame, it can stop at the
      // first.
      if (lines.size() > 1 && lines[0].location == lines[1].location &&
          std::ranges::none_of(function.locals, [](const Variable& local) {
            return local.storage.kind == Storage::Kind::Stack;
          })) {
        function.body = function.entry;
      }
    }
    std::vector<Function> all;
    all.reserve(functions.size());
    for (auto& [entry, function] : functions) {
      all.push_back(std::move(function));
    }
    source_.add_functions(std::move(all));
  }

  /// SDCC often leaves out the record of a function's end, but each instruction has one.
  u16 last_instruction(u16 entry, unsigned limit) const {
    u16 last = entry;
    const auto first = instructions_.find(entry);
    for (auto at = first; at != instructions_.end() && at->first < limit &&
                          at->second.module == first->second.module;
         ++at) {
      last = at->first;
    }
    const auto end = ends_.lower_bound(entry);
    return first == instructions_.end() && end != ends_.end() && *end < limit ? *end : last;
  }

  /// SDCC moves parts of a block's lines up into the condition that guards it, and their records
  /// with them. A stop there would show a line that may never run.
  static std::vector<Line> without_hoisted(std::span<const Line> lines) {
    constexpr std::ptrdiff_t reach = 200;
    std::vector<Line> kept;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      const auto end = line + std::min(reach, lines.end() - line);
      const auto again = std::ranges::find(line + 1, end, line->location, &Line::location);
      const auto guards = [&](const Line& other) {
        return other.address >= line->address && other.location < line->location &&
               other.block >= line->block;
      };
      const auto first = line - std::clamp<std::ptrdiff_t>(line - lines.begin() - 1, 0, reach);
      if (line == lines.begin() || again == end || again->block <= line->block ||
          std::none_of(first, again, guards)) {
        kept.push_back(*line);
      }
    }
    return kept;
  }

  /// Of the lines at one address, the last has the code.
  void add_lines(Function& function, std::span<const Line> lines) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const unsigned end = i + 1 < lines.size() ? lines[i + 1].address : function.last + 1U;
      spans_.push_back(
          {lines[i].address, static_cast<u16>(end - lines[i].address), lines[i].location});
    }
    function.body = lines.size() > 1 ? lines[1].address : function.entry;
  }

  void add_locals(Function& function, std::span<const Line> lines) {
    const std::vector<CdbSymbol> symbols =
        std::move(locals_[fmt::format("{}.{}", function.module, function.name)]);
    int first_parameter = 4; // Or 2, with --fomit-frame-pointer: past a return address and no IX.
    for (const CdbSymbol& symbol : symbols) {
      if (symbol.space == 'B') {
        first_parameter = symbol.offset == 2 ? 2 : first_parameter;
        function.locals_size =
            static_cast<u16>(std::max<int>(function.locals_size, -symbol.offset));
      }
    }
    for (const CdbSymbol& symbol : symbols) {
      if (symbol.name.depth == 0) { // The compiler's own temporaries.
        continue;
      }
      Variable local{symbol.name.name, completed(symbol.type), register_storage(symbol)};
      if (symbol.space == 'B') {
        const int offset = symbol.offset - (symbol.offset > 0 ? first_parameter - 2 : 0);
        local.storage = {Storage::Kind::Stack, static_cast<u16>(offset)};
      } else if (const auto address = address_of(symbol)) {
        local.storage = {Storage::Kind::Memory, *address};
      }
      set_scope(local, symbol.name, lines);
      function.locals.push_back(std::move(local));
    }
  }

  /// Blocks are numbered as they open, so one holds those after it that are deeper.
  static void set_scope(Variable& local, const CdbName& name, std::span<const Line> lines) {
    local.depth = name.depth;
    if (name.depth <= 1) {
      return;
    }
    unsigned next_block = ~0U;
    for (const Line& line : lines) {
      if (line.block > name.block && line.depth <= name.depth) {
        next_block = std::min(next_block, line.block);
      }
    }
    local.first_line = ~0U;
    local.last_line = 0;
    for (const Line& line : lines) {
      if (line.block >= name.block && line.block < next_block) {
        local.first_line = std::min(local.first_line, line.location.line);
        local.last_line = std::max(local.last_line, line.location.line);
      }
    }
  }

  /// The modules that were written in assembly. Their records give no file's ending.
  void add_assembly() {
    for (auto at = instructions_.begin(); at != instructions_.end(); ++at) {
      const auto& [module, line] = at->second;
      if (!c_modules_.contains(module) && source_.function_at(at->first) == nullptr) {
        const auto next = std::next(at);
        const unsigned gap = (next == instructions_.end() ? 0x10000U : next->first) - at->first;
        spans_.push_back({at->first,
                          static_cast<u16>(std::min(gap, 4U)),
                          {source_.add_file(module + ".s"), line}});
      }
    }
  }

  std::string module_;
  std::set<std::string> c_modules_;
  std::vector<Routine> routines_;
  std::vector<CdbSymbol> globals_;
  std::map<std::string, std::vector<CdbSymbol>> locals_; ///< By "module.function".
  std::map<std::string, std::vector<Member>> layouts_;
  std::map<std::string, u16> addresses_; ///< By `CdbName::key`.
  std::set<u16> ends_;                   ///< Of functions.
  Statics statics_;
  std::vector<Line> lines_;
  std::map<u16, Instruction> instructions_;

  std::vector<LineSpan> spans_;
  SourceMap source_;
  Table table_;
};

} // namespace

bool is_cdb(std::string_view text) {
  const std::string_view first = base::trim(text.substr(0, text.find('\n')));
  return (first.starts_with("M:") || first.starts_with("L:")) &&
         first.find_first_of(" \t=") == std::string_view::npos && first.size() > 2;
}

Table parse_cdb(std::string_view text, std::string_view file, const Remark& remark) {
  CdbReader reader;
  read_records(text, file, [&](std::string_view line) { return reader.read(line); }).report(remark);
  Table table = reader.finish();
  if (table.values().empty() && table.source().empty()) {
    throw InputError(fmt::format("{}: there are no addresses in it; give the .cdb that SDCC's "
                                 "linker writes when it too has --debug",
                                 file));
  }
  return table;
}

} // namespace waka::symbols
