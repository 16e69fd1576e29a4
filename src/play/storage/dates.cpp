#include "play/storage/dates.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace waka::play {
namespace {

using std::chrono::system_clock;

std::string date_text(system_clock::time_point time) {
  const std::time_t seconds = system_clock::to_time_t(time);
  const std::tm* local = std::localtime(&seconds);
  std::array<char, 32> text{};
  return {text.data(),
          local ? std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) : 0};
}

} // namespace

std::string date_now() {
  return date_text(system_clock::now());
}

std::optional<std::string> date_of(const std::filesystem::path& file) {
  std::error_code missing;
  const auto written = last_write_time(file, missing);
  if (missing) {
    return std::nullopt;
  }
  const auto age = std::filesystem::file_time_type::clock::now() - written;
  return date_text(system_clock::now() - duration_cast<system_clock::duration>(age));
}

} // namespace waka::play
