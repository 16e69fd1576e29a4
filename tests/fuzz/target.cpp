#include "fuzz/target.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "support/temporary_folder.hpp"

namespace waka::fuzz {

std::vector<Target> all_targets() {
  std::vector<Target> all;
  for (const auto& group :
       {set_targets(), saved_file_targets(), machine_targets(), program_targets(), patch_targets(),
        debugger_targets(), editor_targets(), settings_targets(), source_map_targets(),
        vector_targets(), option_targets()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

bool accepts(const Target& target, std::string_view input) {
  try {
    target.run(input);
    return true;
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.find('\x1B') == std::string_view::npos,
            "a refusal says why, and passes no escape codes to the terminal");
    return false;
  }
}

void require(bool kept, const char* promise) {
  if (!kept) {
    throw std::logic_error(std::string("broken: ") + promise);
  }
}

std::string as_text(std::string_view input) {
  return base::decode_text(base::bytes_of(input));
}

std::filesystem::path scratch_file(std::string_view name, std::string_view contents) {
  static const test::TemporaryFolder folder;
  return folder.write(name, contents);
}

} // namespace waka::fuzz
