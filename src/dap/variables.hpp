#pragma once

#include "dap/arguments.hpp"
#include "debug/debugger.hpp"
#include "debug/source/objects.hpp"

namespace waka::dap {

/// Frames, variables and registers, and the numbers by which the editor knows them. The functions
/// that return JSON take the arguments of a request, and give the body of its response.
class Variables {
public:
  explicit Variables(debug::Debugger& debugger) : debugger_(debugger) {}

  /// Call this when the machine has moved.
  void forget();

  /// Call this when it may have been edited. The numbers stay good.
  void forget_frames() { frames_.clear(); }

  std::span<const debug::StackFrame> frames();

  Json scopes(const Arguments& arguments);
  Json list(const Arguments& arguments);
  Json set_variable(const Arguments& arguments);
  Json set_expression(const Arguments& arguments);
  Json evaluate(const Arguments& arguments);
  Json data_breakpoint_info(const Arguments& arguments);

  /// Whether the expression is a C variable, or a part of one.
  bool is_variable(const Arguments& arguments);

private:
  /// Something that the editor can open.
  struct Group {
    enum class Kind : u8 { Locals, Globals, Registers, Flags, Parts };

    Kind kind;
    debug::StackFrame frame;
    std::optional<debug::Object> whole{};
  };

  const symbols::SourceMap& source() const { return debugger_.symbols().source(); }
  debug::StackFrame frame_in(const Arguments& arguments);
  Group group_in(const Arguments& arguments) const;
  std::size_t refer_to(Group group);
  std::vector<debug::Object> objects_in(const Group& group) const;
  std::optional<debug::Object> object_in(const Group& group, std::string_view name) const;
  std::optional<debug::Object> find(std::string_view text, const debug::StackFrame& frame) const;

  /// Whether a variable in the frame takes `text` from the object, or with none, from a register.
  bool is_hidden(std::string_view text, const debug::StackFrame& frame,
                 const debug::Object* object) const;

  Json describe(const debug::Object& object, const debug::StackFrame& frame, const char* key);
  Json describe_register(const std::string& name) const;
  Json assign(const std::optional<debug::Object>& object, const std::string& name,
              const std::string& value, const debug::StackFrame& frame);

  debug::Debugger& debugger_;
  std::vector<debug::StackFrame> frames_; ///< Empty until they are asked for.
  std::vector<Group> groups_;
};

} // namespace waka::dap
