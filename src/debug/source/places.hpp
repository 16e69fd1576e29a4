// The part of an expression that names a variable of a C program, or a part of one.
#pragma once

#include "debug/source/objects.hpp"

namespace waka::debug {

struct Place {
  symbols::Type type;
  std::function<symbols::Storage(const Scope&)> locate;
};

/// Takes `ball.x`, `p->trail[i]` or `*p` off the front of `text`, if it begins with such a thing.
/// Throws an `InputError` for a part that the variable does not have.
std::optional<Place> take_place(std::string_view& text, const symbols::Table& symbols, Names names);

/// The value that is there, or its address. If that is not known, the scope is told why.
Expression value_at(Place place);
Expression address_of(Place place);

/// Where a variable is in a frame of its function.
symbols::Storage storage_in(const StackFrame& frame, const symbols::Variable& variable,
                            const symbols::SourceMap& source);

/// Where `size` bytes are that begin `offset` bytes into something.
symbols::Storage storage_within(symbols::Storage whole, Value offset, u16 size);

/// Where a pointer leads.
symbols::Storage target_of(const Object& pointer, const board::Machine& machine);

} // namespace waka::debug
