// Listing, reading and writing the variables of a C program.
#pragma once

#include "debug/expression.hpp"
#include "debug/source/frames.hpp"

namespace waka::debug {

/// A variable, or a part of one, where it is now. It is true for as long as its frame is.
struct Object {
  std::string name; ///< "ball", "x" or "[2]".
  std::string path; ///< An expression for it: "ball.trail[2]".
  symbols::Type type;
  symbols::Storage storage; ///< Never `Stack`: that has become `Memory`.
};

/// The parameters and locals that are in scope.
std::vector<Object> locals_of(const StackFrame& frame, const symbols::SourceMap& source);

/// With the statics that are outside functions.
std::vector<Object> globals_of(const symbols::SourceMap& source);

/// Assembly has no types, so its variables are the bytes of RAM that have labels.
std::vector<Object> labelled_bytes(const symbols::Table& symbols);

/// How many members or elements it has. A pointer that can be followed has one, its target.
std::size_t count_parts(const Object& object, const symbols::SourceMap& source);

/// One of those.
Object part_of(const Object& object, std::size_t index, const symbols::SourceMap& source,
               const board::Machine& machine);

/// What `text` names in a frame, if it is a variable or a part of one: `ball.x`, `p->trail[i]`,
/// `*p`. `variables_first` is as in `Names`. Throws an `InputError` if it is no expression.
std::optional<Object> find_object(std::string_view text, const StackFrame& frame,
                                  const symbols::Table& symbols, const board::Machine& machine,
                                  bool variables_first = true);

/// Any expression, with the names of a frame. Throws an `InputError`, also if it needs a value
/// that is not known.
Value evaluate_in(const StackFrame& frame, std::string_view text, const symbols::Table& symbols,
                  const board::Machine& machine);

/// As an expression takes it: an array or a struct gives its address. None if it is not known.
std::optional<Value> read_object(const Object& object, const board::Machine& machine);

/// On one line: "-2", "$4C00", "{x = 1, y = 2}". It says so if the value is not known, or is in
/// registers that may hold something else by now.
std::string describe_object(const Object& object, const symbols::SourceMap& source,
                            const board::Machine& machine);

/// Throws an `InputError` if the value does not fit, or the object is not a number or a pointer in
/// RAM or in registers.
void write_object(const Object& object, Value value, history::Timeline& timeline);

} // namespace waka::debug
