#include "suites/find_vectors.hpp"

#include "base/archive_format.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "host/archive.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <utility>

namespace waka::suites {
namespace {

namespace fs = std::filesystem;

/// The largest published file has 1.1 MB.
constexpr std::size_t largest_vector_file = 32 << 20;

bool has_suffix(std::string_view name, std::initializer_list<std::string_view> suffixes) {
  const std::string lower = base::to_lower(name);
  return std::ranges::any_of(suffixes, [&](auto suffix) { return lower.ends_with(suffix); });
}

bool is_fuse_name(std::string_view name) {
  return has_suffix(name, {"tests.in", "tests.expected"});
}

bool is_json_name(std::string_view name) {
  return base::without_compression_extension(base::to_lower(name)).ends_with(".json");
}

bool is_archive_name(std::string_view name) {
  return base::has_archive_extension(base::to_lower(name));
}

/// Hidden files, and SingleStepTests' generator, which comes with other JSON and with broken zips.
bool is_passed_over(std::string_view component) {
  return component == "generation" ||
         (component.starts_with('.') && component != "." && component != "..");
}

/// What comes with any download, and nobody would take for vectors.
bool is_paperwork(std::string_view path) {
  const std::string name = base::to_lower(path.substr(path.find_last_of("/\\") + 1));
  const std::string stem = name.substr(0, name.find('.'));
  return !is_json_name(name) && !is_archive_name(name) &&
         (stem == "license" || stem == "licence" || stem == "copying" || stem == "readme" ||
          name.starts_with(".git") || name == ".ds_store");
}

/// `path` is relative to the folder or archive, with forward slashes.
bool may_hold_vectors(std::string_view path) {
  return std::ranges::none_of(base::split(path, '/'), is_passed_over);
}

/// With the folders that are not entered.
std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  try {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      if (is_passed_over(host::to_utf8(entry->path().filename()))) {
        entry.disable_recursion_pending();
        files.push_back(entry->path());
      } else if (!entry->is_directory()) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("{}: cannot list everything in it: {}", host::to_utf8(folder),
                                 error.code().message()));
  }
  std::ranges::sort(files);
  return files;
}

std::string shown_path(const fs::path& path) {
  return base::printable(host::to_utf8(path), 4096);
}

VectorText read_member(host::ArchiveReader& reader, const std::string& source) {
  base::Bytes bytes = reader.read(largest_vector_file);
  if (bytes.size() <= largest_vector_file && base::starts_like_compressed(bytes)) {
    const base::Bytes packed = std::exchange(bytes, {});
    if (host::ArchiveReader inner(packed); inner.next()) {
      bytes = inner.read(largest_vector_file);
    }
  }
  if (bytes.size() > largest_vector_file) {
    throw InputError(fmt::format("{}: larger than {} MB; split it into smaller files", source,
                                 largest_vector_file >> 20));
  }
  const std::string_view text = base::text_of(bytes);
  // Decoding takes time, and the published JSON needs none.
  return {source, text.starts_with('[') ? std::string(text) : base::decode_text(bytes)};
}

VectorText read_fuse_file(const fs::path& path) {
  return {shown_path(path), host::read_text_file(path)};
}

/// The file beside `file` with this extension, in any letter case. Empty if there is none.
fs::path sibling_with(const fs::path& file, std::string_view extension) {
  if (has_suffix(host::to_utf8(file), {extension})) {
    return file;
  }
  fs::path sibling = fs::path(file).replace_extension(extension);
  if (fs::exists(sibling)) {
    return sibling;
  }
  const std::string wanted = base::to_lower(host::to_utf8(sibling.filename()));
  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator(fs::absolute(file).parent_path(), unlisted)) {
    if (base::to_lower(host::to_utf8(entry.path().filename())) == wanted) {
      return sibling.replace_filename(entry.path().filename());
    }
  }
  return {};
}

[[noreturn]] void reject_half_pair(std::string_view source) {
  throw InputError(fmt::format(
      "{}: a Fuse suite is a .in and a .expected file of the same name; put the other beside it",
      source));
}

class VectorFinder {
public:
  explicit VectorFinder(const std::function<void(VectorFile)>& take) : take_(take) {}

  void search(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) {
      throw InputError(fmt::format("{}: {}", host::to_utf8(path), error.message()));
    }
    found_ = false;
    if (fs::is_directory(status)) {
      search_folder(path);
    } else if (has_suffix(host::to_utf8(path), {".in", ".expected"})) {
      read_fuse_pair(path);
    } else {
      search_file(path, true);
    }
    if (!found_) {
      throw InputError(fmt::format(
          "{}: found no test case; give SingleStepTests' .json files, or Fuse's tests.in with its "
          "tests.expected, or a folder or archive that holds them",
          host::to_utf8(path)));
    }
  }

  const PassedOver& passed_over() const { return passed_over_; }

private:
  void pass_over(std::string source) {
    if (is_paperwork(source)) {
      return;
    }
    constexpr std::size_t most_named = 3;
    if (++passed_over_.count <= most_named) {
      passed_over_.first_few.push_back(std::move(source));
    }
  }

  void search_folder(const fs::path& folder) {
    for (const fs::path& file : files_under(folder)) {
      const std::string name = host::to_utf8(file.filename());
      const bool wanted = !is_passed_over(name);
      if (wanted && is_fuse_name(name)) {
        read_fuse_pair(file);
      } else if (wanted && (is_json_name(name) || is_archive_name(name))) {
        search_file(file, false);
      } else {
        pass_over(shown_path(file));
      }
    }
  }

  /// Either file stands for both, and naming both runs them once.
  void read_fuse_pair(const fs::path& either) {
    const fs::path input = sibling_with(either, ".in");
    const fs::path expected = sibling_with(either, ".expected");
    if (!fs::exists(input) || !fs::exists(expected)) {
      reject_half_pair(host::to_utf8(either));
    }
    found_ = true;
    if (fuse_inputs_.insert(fs::canonical(input)).second) {
      take_({read_fuse_file(input), read_fuse_file(expected)});
    }
  }

  /// `named` says that the user gave this very file.
  void search_file(const fs::path& path, bool named) {
    source_ = shown_path(path);
    try {
      host::ArchiveReader reader(path);
      const auto first = reader.next();
      if (reader.is_plain_file()) {
        offer_plain_file(first ? read_member(reader, source_) : VectorText{source_, ""}, named);
      } else {
        search_archive(reader, first);
      }
    } catch (const host::ArchiveError& error) {
      throw InputError(fmt::format("{} {}", source_, error.what()));
    }
  }

  void offer_plain_file(VectorText file, bool named) {
    if (is_json_name(file.source) || base::trim(file.text).starts_with('[')) {
      offer_json(std::move(file), named);
    } else if (is_archive_name(file.source)) {
      throw InputError(fmt::format("{}: not an archive; download it again", file.source));
    }
  }

  void search_archive(host::ArchiveReader& reader,
                      std::optional<host::ArchiveReader::Member> member) {
    const std::string archive = source_;
    std::map<std::string, VectorText> waiting; // Fuse files without their pair, by stem.
    for (; member; member = reader.next()) {
      const std::string& name = member->path;
      source_ = fmt::format("{}/{}", archive, base::printable(name));
      if (!member->is_file) {
        continue;
      }
      const bool wanted = may_hold_vectors(name);
      if (wanted && is_json_name(name)) {
        offer_json(read_member(reader, source_), false);
      } else if (wanted && is_fuse_name(name)) {
        const std::string stem = base::to_lower(name.substr(0, name.rfind('.')));
        if (auto other = waiting.extract(stem)) {
          offer_fuse(read_member(reader, source_), std::move(other.mapped()));
        } else {
          waiting.emplace(stem, read_member(reader, source_));
        }
      } else {
        pass_over(source_);
      }
    }
    if (!waiting.empty()) {
      reject_half_pair(waiting.begin()->second.source);
    }
  }

  /// Vectors are an array. An object among them is some tool's settings.
  void offer_json(VectorText&& json, bool named) {
    if (named || !json.text.starts_with('{')) {
      found_ = true;
      take_({std::move(json)});
    } else {
      pass_over(json.source);
    }
  }

  void offer_fuse(VectorText input, VectorText expected) {
    if (has_suffix(input.source, {".expected"})) {
      std::swap(input, expected);
    }
    found_ = true;
    take_({std::move(input), std::move(expected)});
  }

  const std::function<void(VectorFile)>& take_;
  std::set<fs::path> fuse_inputs_;
  PassedOver passed_over_;
  std::string source_; ///< The file or member being read.
  bool found_ = false; ///< In the path being searched.
};

} // namespace

PassedOver find_vectors(std::span<const fs::path> paths,
                        const std::function<void(VectorFile)>& take) {
  VectorFinder finder(take);
  for (const fs::path& path : paths) {
    finder.search(path);
  }
  return finder.passed_over();
}

std::vector<fs::path> vector_files(const fs::path& path) {
  if (has_suffix(host::to_utf8(path), {".in", ".expected"})) {
    return {fs::path(path).replace_extension(".in"), fs::path(path).replace_extension(".expected"),
            sibling_with(path, ".in"), sibling_with(path, ".expected")};
  }
  if (std::error_code unknown; !fs::is_directory(path, unknown)) {
    return {path};
  }
  std::vector<fs::path> files = files_under(path);
  std::erase_if(files, [](const fs::path& file) {
    const std::string name = host::to_utf8(file.filename());
    if (has_suffix(name, {".json"})) {
      return std::ifstream(file).get() == '{'; // An earlier run's report, perhaps.
    }
    return !is_fuse_name(name) && !is_json_name(name) && !is_archive_name(name);
  });
  return files;
}

} // namespace waka::suites
