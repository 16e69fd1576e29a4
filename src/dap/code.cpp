#include "dap/code.hpp"

#include "base/text.hpp"
#include "debug/source/line_rules.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

namespace waka::dap {
namespace {

/// Of the history, to tell code from data.
constexpr u64 frames_gathered = 600;

/// The protocol wants as many instructions as were asked for, even beyond the ends of memory.
Json no_instruction() {
  return {{"address", "-1"}, {"instruction", ""}, {"presentationHint", "invalid"}};
}

} // namespace

void add_location(Json& object, symbols::Location location, const symbols::SourceMap& source,
                  Numbering numbering) {
  const symbols::SourceFile& file = source.file_of(location);
  Json described{{"name", file.name.substr(file.name.rfind('/') + 1)}};
  if (file.path.empty()) {
    described["sourceReference"] = location.file + 1;
  } else {
    described["path"] = file.path;
  }
  if (const std::string problem = file.problem(); !problem.empty()) {
    described["origin"] = problem;
  }
  object["source"] = std::move(described);
  object["line"] = std::int64_t{location.line} - 1 + numbering.first_line;
}

const symbols::SourceFile& file_referred_to(std::int64_t reference,
                                            const symbols::SourceMap& source) {
  if (reference < 1 || reference > std::ssize(source.files())) {
    throw InputError(fmt::format("there is no source with the reference {}", reference));
  }
  return source.files()[static_cast<std::size_t>(reference - 1)];
}

std::size_t file_at(const std::string& path, const symbols::SourceMap& source) {
  debug::require_lines(source);
  for (std::size_t file = 0; file < source.files().size(); ++file) {
    const std::string& own = source.files()[file].path;
    if (!own.empty() && host::same_file(host::from_utf8(own), host::from_utf8(path))) {
      return file;
    }
  }
  // A name is not enough for a file that was found: another program may have a main.c too.
  const std::vector<std::size_t> alike = source.find_files(path);
  if (alike.size() == 1 &&
      (source.files()[alike.front()].path.empty() || host::from_utf8(path).is_relative())) {
    return alike.front();
  }
  throw InputError(fmt::format("no code of this program comes from {}", base::printable(path)));
}

Json source_text(const Arguments& arguments, const symbols::SourceMap& source) {
  const Arguments named = arguments.object("source");
  const auto reference = named.number("sourceReference", arguments.number("sourceReference", 0));
  const symbols::SourceFile& file = reference == 0 && named.has("path")
                                        ? source.files()[file_at(named.text("path"), source)]
                                        : file_referred_to(reference, source);
  if (file.state == symbols::SourceFile::State::Missing) {
    throw InputError(file.problem());
  }
  std::string content;
  for (const std::string& line : file.lines) {
    content += line + '\n';
  }
  return {{"content", content}};
}

Json stack_trace(const Arguments& arguments, std::span<const debug::StackFrame> frames,
                 const symbols::SourceMap& source, Numbering numbering) {
  const std::int64_t levels = arguments.number("levels", 0);
  Json listed = Json::array();
  for (auto index = static_cast<std::size_t>(arguments.number("startFrame", 0));
       index < frames.size() && (levels == 0 || std::ssize(listed) < levels); ++index) {
    const debug::StackFrame& frame = frames[index];
    Json entry{{"id", index + 1},
               {"name", frame.name + (frame.interrupt ? " (interrupt)" : "")},
               {"line", 0},
               {"column", frame.location ? numbering.first_column : 0},
               {"instructionPointerReference", memory_reference(frame.pc)}};
    if (frame.location) {
      add_location(entry, *frame.location, source, numbering);
    } else {
      entry["presentationHint"] = "subtle";
    }
    listed.push_back(std::move(entry));
  }
  return {{"stackFrames", std::move(listed)}, {"totalFrames", frames.size()}};
}

Json disassemble(const Arguments& arguments, debug::Debugger& debugger, Numbering numbering) {
  std::int64_t address = arguments.address("memoryReference");
  std::int64_t skip = arguments.number("instructionOffset", 0, any_negative);
  const std::int64_t count = arguments.number("instructionCount");
  if (count > address_space) {
    throw InputError(fmt::format("there are no more than {} instructions", address_space));
  }
  debugger.inspector().gather(frames_gathered);
  const debug::Listing listing = debugger.inspector().listing();
  const symbols::SourceMap& source = debugger.symbols().source();
  const auto in_memory = [&] { return address >= 0 && address < address_space; };

  for (; skip < 0 && in_memory() && address > 0; ++skip) {
    const u16 before = listing.row_before(static_cast<u16>(address));
    address = before < address ? before : 0;
  }
  Json listed = Json::array();
  for (; skip < 0 && std::ssize(listed) < count; ++skip) {
    listed.push_back(no_instruction());
  }
  for (; in_memory() && std::ssize(listed) < count; --skip) {
    const debug::Row row = listing.row_at(static_cast<u16>(address));
    address = row.following > address ? row.following : address_space;
    if (skip > 0) {
      continue;
    }
    Json entry{{"address", memory_reference(row.address)},
               {"instructionBytes", row.bytes},
               {"instruction", row.text}};
    if (!row.label.empty()) {
      entry["symbol"] = row.label;
    }
    if (const auto location = source.location_of(row.address)) {
      add_location(entry, *location, source, numbering);
      entry["location"] = std::move(entry["source"]);
      entry.erase("source");
    }
    listed.push_back(std::move(entry));
  }
  while (std::ssize(listed) < count) {
    listed.push_back(no_instruction());
  }
  return {{"instructions", std::move(listed)}};
}

} // namespace waka::dap
