#include "romset/contents.hpp"

#include "base/intel_hex.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace waka::romset {
namespace {

constexpr std::size_t most_problems = 20;

std::string lower_case_name(std::string_view path) {
  return base::to_lower(path.substr(path.rfind('/') + 1));
}

FilePtr make_file(const std::string& path, u64 size, std::span<const u8> bytes,
                  const std::string& archive) {
  return std::make_shared<const File>(File{path,
                                           lower_case_name(path),
                                           size,
                                           {bytes.begin(), bytes.end()},
                                           base::crc32_of(bytes),
                                           archive});
}

} // namespace

FilePtr File::part(std::size_t offset, std::size_t length) const {
  return make_file(path, length, std::span(bytes).subspan(offset, length), archive);
}

bool is_clutter(std::string_view name) {
  return name == "__MACOSX" || name.starts_with("._") || name == ".DS_Store" || name == ".git";
}

std::size_t size_limit_for(std::span<const u8> start) {
  return base::starts_like_intel_hex(start) ? limit::hex_size : limit::chip_size;
}

void Contents::add(const std::string& path, std::span<const u8> bytes, const std::string& archive) {
  files_.push_back(make_file(path, bytes.size(),
                             bytes.size() > size_limit_for(bytes) ? std::span<const u8>() : bytes,
                             archive));
}

void Contents::add_unread(const std::string& path, u64 size, const std::string& archive) {
  files_.push_back(make_file(path, size, {}, archive));
}

void Contents::add_problem(std::string problem) {
  if (problems_.size() < most_problems &&
      std::ranges::find(problems_, problem) == problems_.end()) {
    problems_.push_back(std::move(problem));
  }
}

} // namespace waka::romset
