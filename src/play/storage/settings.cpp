#include "play/storage/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/folder_lock.hpp"
#include "play/storage/toml_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace waka::play {
namespace {

/// One line of the file. `set` throws an `InputError` that says what the value should be.
struct Field {
  std::string table;
  std::string key;
  std::function<TomlValue(const Settings&)> get;
  std::function<void(Settings&, const TomlValue&)> set;
};

/// One string will do for a list of one.
Strings strings_in(const TomlValue& value) {
  if (const auto* one = std::get_if<std::string>(&value)) {
    return {*one};
  }
  if (const auto* several = std::get_if<Strings>(&value)) {
    return *several;
  }
  throw InputError("use a list of names in quotes");
}

bool flag_in(const TomlValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) {
    return *flag;
  }
  throw InputError("use true or false");
}

Field flag_field(std::string table, std::string key, bool Settings::* member) {
  return {std::move(table), std::move(key), [=](const Settings& from) { return from.*member; },
          [=](Settings& to, const TomlValue& value) { to.*member = flag_in(value); }};
}

Field layer_field(const overlay::LayerName& entry) {
  const overlay::Layer layer = entry.layer;
  return {"overlay", std::string(entry.name),
          [=](const Settings& from) { return from.layers.has(layer); },
          [=](Settings& to, const TomlValue& value) { to.layers.set(layer, flag_in(value)); }};
}

Field number_field(std::string table, std::string key, int Settings::* member, Range range) {
  return {std::move(table), std::move(key),
          [=](const Settings& from) { return std::int64_t{from.*member}; },
          [=](Settings& to, const TomlValue& value) {
            const auto* number = std::get_if<std::int64_t>(&value);
            if (!number || *number < range.least || *number > range.most) {
              throw InputError(
                  fmt::format("use a whole number from {} to {}", range.least, range.most));
            }
            to.*member = static_cast<int>(*number);
          }};
}

template <class Enum>
Field choice_field(std::string table, std::string key, Enum Settings::* member,
                   const Strings& names) {
  return {std::move(table), std::move(key),
          [=](const Settings& from) { return names[static_cast<std::size_t>(from.*member)]; },
          [=](Settings& to, const TomlValue& value) {
            const auto* text = std::get_if<std::string>(&value);
            const auto name = std::ranges::find(names, text ? base::to_lower(*text) : "");
            if (name == names.end()) {
              throw InputError(fmt::format("use {}, in quotes", base::join_choices(names)));
            }
            to.*member = static_cast<Enum>(name - names.begin());
          }};
}

Field list_field(std::string table, std::string key, Strings Settings::* member) {
  return {std::move(table), std::move(key), [=](const Settings& from) { return from.*member; },
          [=](Settings& to, const TomlValue& value) { to.*member = strings_in(value); }};
}

Field binding_field(Action action, const SettingsFile::InputSpeller& spell) {
  return {"controls", std::string(info(action).name),
          [=](const Settings& from) { return from.bindings.inputs_for(action); },
          [=](Settings& to, const TomlValue& value) {
            Strings inputs = strings_in(value);
            for (std::string& input : inputs) {
              const auto usual = spell(input);
              if (!usual) {
                throw InputError(fmt::format("there is no key or button '{}'", input));
              }
              input = *usual;
            }
            to.bindings.set(action, std::move(inputs));
          }};
}

std::vector<Field> all_fields(const SettingsFile::InputSpeller& spell = {}) {
  std::vector<Field> fields{
      choice_field("video", "scaling", &Settings::scaling, {"monitor", "square", "integer"}),
      choice_field("video", "rotation", &Settings::rotation, {"none", "right", "half", "left"}),
      choice_field("video", "pacing", &Settings::pacing, {"automatic", "exact", "locked"}),
      flag_field("video", "full_screen", &Settings::full_screen),
      flag_field("video", "crt", &Settings::crt),
      number_field("video", "crt_strength", &Settings::crt_strength, crt_range),
      number_field("video", "interface_percent", &Settings::interface_percent, interface_range),
      choice_field("sound", "model", &Settings::sound_model,
                   {base::sound_model_names.begin(), base::sound_model_names.end()}),
      number_field("sound", "volume", &Settings::volume, volume_range),
      number_field("sound", "reserve_ms", &Settings::reserve_ms, reserve_range),
      number_field("play", "run_ahead", &Settings::run_ahead, run_ahead_range),
      number_field("play", "fast_forward_speed", &Settings::fast_forward, fast_forward_range),
      flag_field("play", "strip", &Settings::strip),
      flag_field("play", "skip_self_test", &Settings::skip_self_test),
      list_field("play", "rom_path", &Settings::rom_path),
      number_field("overlay", "dimming", &Settings::dimming, dimming_range),
  };
  for (const overlay::LayerName& layer : overlay::layer_names) {
    fields.push_back(layer_field(layer));
  }
  for (const ActionInfo& entry : actions) {
    fields.push_back(binding_field(entry.action, spell));
  }
  return fields;
}

bool is_layer(std::string_view table, std::string_view key) {
  return table == "overlay" &&
         std::ranges::find(overlay::layer_names, key, &overlay::LayerName::name) !=
             overlay::layer_names.end();
}

void read_entry(Settings& settings, const std::vector<Field>& fields, const TomlEntry& entry) {
  Strings neighbours;
  const Field* namesake = nullptr; // Two tables may have one key, as with full_screen.
  for (const Field& field : fields) {
    if (field.table == entry.table) {
      if (field.key == entry.key) {
        field.set(settings, entry.value);
        return;
      }
      neighbours.push_back(field.key);
    } else if (field.key == entry.key && !namesake) {
      namesake = &field;
    }
  }
  if (namesake) {
    throw InputError(fmt::format("move it under [{}]", namesake->table));
  }
  throw InputError(neighbours.empty()
                       ? "there is no such setting"
                       : fmt::format("there is no such setting; [{}] has {}", entry.table,
                                     base::join_choices(neighbours, "and")));
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path path, const InputSpeller& spell)
    : path_(std::move(path)) {
  const std::vector<Field> fields = all_fields(spell);
  std::vector<Action> chosen;
  problems_ = read_each(path_, [&](const TomlEntry& entry) {
    if (is_layer(entry.table, entry.key) && !std::exchange(names_layers_, true)) {
      saved_.layers = {};
    }
    read_entry(saved_, fields, entry);
    const auto named = std::ranges::find(actions, entry.key, &ActionInfo::name);
    if (entry.table == "controls" && named != actions.end()) {
      chosen.push_back(named->action);
    }
  });
  saved_.bindings.defer_to(chosen);
}

void SettingsFile::save(const Settings& settings) {
  if (!problems_.empty()) {
    return;
  }
  const bool first_layer = !names_layers_ && settings.layers != saved_.layers;
  std::vector<TomlEntry> changes;
  for (const Field& field : all_fields()) {
    if (field.get(settings) != field.get(saved_) ||
        (first_layer && is_layer(field.table, field.key))) {
      changes.push_back({field.table, field.key, field.get(settings)});
    }
  }
  if (!changes.empty()) {
    const host::FolderLock lock(path_.parent_path());
    update_toml(path_, changes);
  }
  saved_ = settings;
  names_layers_ = names_layers_ || first_layer;
}

} // namespace waka::play
