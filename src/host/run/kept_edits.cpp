#include "host/run/kept_edits.hpp"

#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "patch/share.hpp"

#include <fmt/core.h>

namespace waka::host {

void KeptEdits::open(const debug::Console& console, const std::filesystem::path& folder,
                     const std::string& set) {
  folder_ = folder;
  stem_ = set + ".edits";
  file_.clear();
  std::vector<std::filesystem::path> earlier = entries_of(folder_);
  std::erase_if(earlier, [&](const auto& file) {
    return !to_utf8(file.filename()).starts_with(stem_) || file.extension() != ".bps";
  });
  const auto newest = std::ranges::max_element(earlier, {}, [](const auto& file) {
    std::error_code ignored;
    return last_write_time(file, ignored);
  });
  if (newest != earlier.end()) {
    console.say(fmt::format("Your last changes to the ROMs are in {}; --patch applies them",
                            to_utf8(*newest)));
  }
}

void KeptEdits::sync(debug::Console& console) {
  const debug::Patcher& patcher = console.debugger().patcher();
  if (std::exchange(edits_saved_, patcher.edits_made()) == patcher.edits_made() ||
      folder_.empty() || patcher.changes().empty()) {
    return;
  }
  try {
    const FolderLock lock(folder_);
    if (file_.empty()) {
      file_ = unused_path(folder_, stem_, ".bps");
    }
    write_file(file_, patch::make_patch(console.session().set(), patcher.originals(),
                                        patcher.chips(), patch::Format::Bps, "")
                          .bytes);
  } catch (const InputError& error) {
    console.say(error.what());
  }
}

} // namespace waka::host
