#include "dap/variables.hpp"

#include "base/text.hpp"
#include "debug/registers.hpp"

#include <fmt/core.h>

namespace waka::dap {
namespace {

constexpr std::string_view register_names =
    "a f b c d e h l af bc de hl ix iy sp pc af' bc' de' hl' i r im iff1 iff2";
constexpr std::string_view flag_names = "sf zf yf hf xf pf nf cf";

bool is_in_memory(const debug::Object& object) {
  return object.storage.kind == symbols::Storage::Kind::Memory;
}

} // namespace

void Variables::forget() {
  frames_.clear();
  groups_.clear();
}

std::span<const debug::StackFrame> Variables::frames() {
  if (frames_.empty()) {
    frames_ = debug::stack_frames(debugger_.timeline(), debugger_.symbols());
  }
  return frames_;
}

debug::StackFrame Variables::frame_in(const Arguments& arguments) {
  const auto id =
      static_cast<std::size_t>(std::max<std::int64_t>(arguments.number("frameId", 1), 1));
  if (id > frames().size()) {
    throw InputError(fmt::format("there is no frame {}", id));
  }
  return frames()[id - 1];
}

Variables::Group Variables::group_in(const Arguments& arguments) const {
  const auto reference = static_cast<std::size_t>(arguments.number("variablesReference", {}, 1));
  if (reference > groups_.size()) {
    throw InputError(fmt::format("there are no variables with the reference {}", reference));
  }
  return groups_[reference - 1];
}

std::size_t Variables::refer_to(Group group) {
  groups_.push_back(std::move(group));
  return groups_.size();
}

std::vector<debug::Object> Variables::objects_in(const Group& group) const {
  if (group.kind == Group::Kind::Locals) {
    return debug::locals_of(group.frame, source());
  }
  if (group.kind == Group::Kind::Globals) {
    return source().functions().empty() ? debug::labelled_bytes(debugger_.symbols())
                                        : debug::globals_of(source());
  }
  std::vector<debug::Object> parts;
  if (group.whole) {
    for (std::size_t part = 0; part < debug::count_parts(*group.whole, source()); ++part) {
      parts.push_back(debug::part_of(*group.whole, part, source(), debugger_.machine()));
    }
  }
  return parts;
}

std::optional<debug::Object> Variables::object_in(const Group& group, std::string_view name) const {
  const std::vector<debug::Object> objects = objects_in(group);
  const auto found = std::ranges::find(objects, name, &debug::Object::name);
  return found == objects.end() ? std::nullopt : std::optional(*found);
}

std::optional<debug::Object> Variables::find(std::string_view text,
                                             const debug::StackFrame& frame) const {
  return debug::find_object(text, frame, debugger_.symbols(), debugger_.machine());
}

bool Variables::is_hidden(std::string_view text, const debug::StackFrame& frame,
                          const debug::Object* object) const {
  try {
    const auto found = find(text, frame);
    return found && (object == nullptr || found->storage.kind != object->storage.kind ||
                     found->storage.address != object->storage.address);
  } catch (const InputError&) {
    return true;
  }
}

Json Variables::describe(const debug::Object& object, const debug::StackFrame& frame,
                         const char* key) {
  const bool has_parts = debug::count_parts(object, source()) > 0;
  Json described{
      {key, debug::describe_object(object, source(), debugger_.machine())},
      {"type", object.type.name()},
      {"variablesReference", has_parts ? refer_to({Group::Kind::Parts, frame, object}) : 0}};
  if (is_in_memory(object)) {
    described["memoryReference"] = memory_reference(object.storage.address);
  }
  return described;
}

Json Variables::describe_register(const std::string& name) const {
  const debug::RegisterField& field = *debug::find_register(name);
  const u16 value = field.read(debugger_.machine().state().cpu.registers);
  const bool is_word = field.largest > 0xFF;
  Json described{{"value", field.largest < 0xFF ? std::to_string(value)
                                                : fmt::format("${:0{}X}", value, is_word ? 4 : 2)},
                 {"variablesReference", 0}};
  if (is_word) {
    described["memoryReference"] = memory_reference(value);
  }
  return described;
}

Json Variables::scopes(const Arguments& arguments) {
  const debug::StackFrame frame = frame_in(arguments);
  Json listed = Json::array();
  const auto add = [&](const char* name, Group::Kind kind, const char* hint = nullptr) {
    listed.push_back(
        {{"name", name}, {"variablesReference", refer_to({kind, frame})}, {"expensive", false}});
    if (hint != nullptr) {
      listed.back()["presentationHint"] = hint;
    }
  };
  if (source().function_at(frame.pc) != nullptr) {
    add("Locals", Group::Kind::Locals, "locals");
  }
  if (!objects_in({Group::Kind::Globals, frame}).empty()) {
    add("Globals", Group::Kind::Globals);
  }
  add("Registers", Group::Kind::Registers, "registers");
  add("Flags", Group::Kind::Flags, "registers");
  return {{"scopes", std::move(listed)}};
}

Json Variables::list(const Arguments& arguments) {
  const Group group = group_in(arguments);
  Json listed = Json::array();
  const auto add = [&](Json variable, const std::string& name, const debug::Object* object) {
    variable["name"] = name;
    // An editor watches and edits by this expression.
    if (const std::string& text = object != nullptr ? object->path : name;
        !is_hidden(text, group.frame, object)) {
      variable["evaluateName"] = text;
    }
    listed.push_back(std::move(variable));
  };
  if (group.kind == Group::Kind::Registers || group.kind == Group::Kind::Flags) {
    for (const std::string_view word :
         base::words(group.kind == Group::Kind::Flags ? flag_names : register_names)) {
      const std::string name(word);
      add(describe_register(name), name, nullptr);
    }
  }
  for (const debug::Object& object : objects_in(group)) {
    add(describe(object, group.frame, "value"), object.name, &object);
  }
  return {{"variables", std::move(listed)}};
}

/// With no object, `name` is a register's.
Json Variables::assign(const std::optional<debug::Object>& object, const std::string& name,
                       const std::string& value, const debug::StackFrame& frame) {
  const debug::RegisterField* field = debug::find_register(name);
  if (!object && field == nullptr) {
    throw InputError(fmt::format("'{}' is not a variable or a register", base::printable(name)));
  }
  const debug::Value number =
      debug::evaluate_in(frame, value, debugger_.symbols(), debugger_.machine());
  debugger_.what_if().keep_future();
  forget_frames();
  if (object) {
    debug::write_object(*object, number, debugger_.timeline());
    return describe(*object, frame, "value");
  }
  field->write(debugger_.timeline(), number);
  return describe_register(name);
}

Json Variables::set_variable(const Arguments& arguments) {
  const Group group = group_in(arguments);
  const std::string name = arguments.text("name");
  const auto object = object_in(group, name);
  if (!object && group.kind != Group::Kind::Registers && group.kind != Group::Kind::Flags) {
    throw InputError(fmt::format("there is no variable '{}' here", base::printable(name)));
  }
  return assign(object, name, arguments.text("value"), group.frame);
}

Json Variables::set_expression(const Arguments& arguments) {
  const debug::StackFrame frame = frame_in(arguments);
  const std::string text(base::trim(arguments.text("expression")));
  auto object = find(text, frame);
  for (const debug::Object& byte : debug::labelled_bytes(debugger_.symbols())) {
    object = !object && byte.path == text ? byte : object;
  }
  return assign(object, base::to_lower(text), arguments.text("value"), frame);
}

bool Variables::is_variable(const Arguments& arguments) {
  try {
    return find(arguments.text("expression"), frame_in(arguments)).has_value();
  } catch (const InputError&) {
    return false;
  }
}

Json Variables::evaluate(const Arguments& arguments) {
  const debug::StackFrame frame = frame_in(arguments);
  const std::string text = arguments.text("expression");
  if (const auto object = find(text, frame)) {
    return describe(*object, frame, "result");
  }
  const debug::Value value =
      debug::evaluate_in(frame, text, debugger_.symbols(), debugger_.machine());
  Json described{{"result", debug::describe_value(value)}, {"variablesReference", 0}};
  if (value >= 0 && value < address_space) {
    described["memoryReference"] = memory_reference(value);
  }
  return described;
}

Json Variables::data_breakpoint_info(const Arguments& arguments) {
  const std::string name = arguments.text("name");
  const bool in_group = arguments.number("variablesReference", 0) > 0;
  const auto offer = [](const std::string& id, const std::string& description) -> Json {
    return {{"dataId", id},
            {"description", description},
            {"accessTypes", Json::array({"read", "write", "readWrite"})}};
  };
  try {
    const auto object =
        in_group ? object_in(group_in(arguments), name) : find(name, frame_in(arguments));
    const debug::Vocabulary vocabulary = debugger_.workspace().vocabulary();
    if (!object && !in_group) {
      const debug::Rule range = debug::parse_rule("write " + name, vocabulary);
      const std::int64_t bytes = arguments.number("bytes", range.last - range.first + 1, 1);
      return offer(fmt::format("${:04X}..${:04X}", range.first, range.first + bytes - 1), name);
    }
    if (!object || !is_in_memory(*object) || object->type.size == 0) {
      throw InputError(fmt::format("{} is not in memory", base::printable(name)));
    }
    // A global goes by its name, which follows it through a rebuild.
    const u16 first = object->storage.address;
    const std::string root = object->path.substr(0, object->path.find_first_of(".["));
    const auto globals = source().find_variables(root, std::nullopt);
    const symbols::Variable* global = globals.size() == 1 ? globals.front() : nullptr;
    if (global != nullptr && global->storage.address <= first &&
        first - global->storage.address < global->type.size &&
        debugger_.workspace().address_of(object->path) == first) {
      return offer(object->path, object->path);
    }
    return offer(fmt::format("${:04X}..${:04X}", first, first + object->type.size - 1),
                 object->path);
  } catch (const InputError& error) {
    return {{"dataId", nullptr}, {"description", error.what()}};
  }
}

} // namespace waka::dap
