// Source files, the stack and disassembly, in the protocol's terms.
#pragma once

#include "dap/arguments.hpp"
#include "debug/debugger.hpp"
#include "debug/source/frames.hpp"

namespace waka::dap {

/// What the editor calls the first line and the first column.
struct Numbering {
  int first_line = 1;
  int first_column = 1;
};

/// Gives a message's object its `source` and `line`.
void add_location(Json& object, symbols::Location location, const symbols::SourceMap& source,
                  Numbering numbering);

/// The file that a reference stands for. Throws an `InputError` if there is none.
const symbols::SourceFile& file_referred_to(std::int64_t reference,
                                            const symbols::SourceMap& source);

/// The file that the editor has at `path`. Throws an `InputError` if no code comes from it.
std::size_t file_at(const std::string& path, const symbols::SourceMap& source);

// The bodies of responses.
Json source_text(const Arguments& arguments, const symbols::SourceMap& source);
Json stack_trace(const Arguments& arguments, std::span<const debug::StackFrame> frames,
                 const symbols::SourceMap& source, Numbering numbering);
Json disassemble(const Arguments& arguments, debug::Debugger& debugger, Numbering numbering);

} // namespace waka::dap
