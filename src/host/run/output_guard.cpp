#include "host/run/output_guard.hpp"

#include "base/archive_format.hpp"
#include "base/error.hpp"
#include "base/intel_hex.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"
#include "debug/code/source.hpp"
#include "history/input_script.hpp"
#include "host/files.hpp"
#include "host/loader/scan.hpp"
#include "romset/foreign.hpp"
#include "romset/sockets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

struct FormatSigns {
  std::string_view noun;
  std::string_view extensions;
  std::string_view signatures;
};

/// In the order of `FileFormat`.
constexpr auto format_signs = std::to_array<FormatSigns>({
    {"plain text"},
    {"plain text"},
    {"plain text"},
    {"a PNG", ".png", "\x89PNG"},
    {"a WAV file", ".wav", "RIFF"},
    {"a plain dump"},
    {"a saved state", ".state", "WAKASTAT"},
    {"a replay", ".replay", "WAKAPLAY"},
    {"a patch", ".ips .bps", "PATCH BPS1"},
    {"a zip", ".zip"},
});

const FormatSigns& signs_of(FileFormat format) {
  return format_signs.at(static_cast<std::size_t>(format));
}

bool ends_with_any(std::string_view name, std::string_view endings) {
  return std::ranges::any_of(base::words(endings), [&](auto end) { return name.ends_with(end); });
}

std::string name_in_lower_case(const fs::path& path) {
  return base::to_lower(to_utf8(path.filename()));
}

bool is_packed_name(std::string_view name) {
  return base::has_archive_extension(name) || base::without_compression_extension(name) != name;
}

bool promises_other_format(std::string_view name, FileFormat format) {
  constexpr std::string_view well_known = ".png .jpg .jpeg .gif .bmp .webp .tif .tiff .ppm .svg "
                                          ".avif .wav .mp3 .ogg .opus .flac .aac .m4a .aiff .mp4 "
                                          ".webm .avi .mkv";
  return !ends_with_any(name, signs_of(format).extensions) &&
         (ends_with_any(name, well_known) || is_packed_name(name));
}

/// The comment at the end of a zip that waka wrote.
constexpr std::string_view export_comment = "Exported by waka";

base::Bytes with_export_comment(std::span<const u8> zip) {
  constexpr std::size_t end_record = 22; // It ends in the length of the comment.
  base::Bytes marked(zip.begin(), zip.end());
  if (zip.size() >= end_record && base::text_of(zip.last(end_record)).starts_with("PK\x05\x06")) {
    marked[marked.size() - 2] = static_cast<u8>(export_comment.size());
    std::ranges::copy(export_comment, std::back_inserter(marked));
  }
  return marked;
}

bool has_export_comment(const fs::path& path) {
  std::string end(export_comment.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end));
  return end == export_comment;
}

/// Three outputs have no signature. A trace has registers, a log of decisions begins with a frame,
/// and a dump of RAM has the gap at 4800 where no chip answers.
bool is_earlier_output(std::span<const u8> bytes, FileFormat format) {
  const auto is_signed = [&](const FormatSigns& signs) {
    return (format == FileFormat::Patch || &signs != &signs_of(FileFormat::Patch)) &&
           std::ranges::any_of(base::words(signs.signatures), [&](auto signature) {
             return base::text_of(bytes).starts_with(signature);
           });
  };
  const std::string_view first_line =
      base::text_of(bytes).substr(0, base::text_of(bytes).find('\n'));
  const bool is_trace = first_line.starts_with(' ') &&
                        first_line.find(" af=") != std::string_view::npos &&
                        first_line.find(" sp=") != std::string_view::npos;
  return std::ranges::any_of(format_signs, is_signed) || is_trace ||
         first_line.starts_with(R"({"frame":)") ||
         (bytes.size() == 0x1000 &&
          std::ranges::count(bytes.subspan(0x800, 0x400), board::undriven) == 0x400);
}

/// A script may have any name. A column of numbers is not taken for one.
bool starts_like_input_script(std::string_view start) {
  const bool is_cut = start.size() > romset::limit::chip_size;
  try {
    const std::string_view lines = is_cut ? start.substr(0, start.find_last_of("\r\n")) : start;
    return history::InputScript(base::decode_text(base::bytes_of(lines)), "").holds_anything();
  } catch (const InputError&) {
    return false;
  }
}

bool is_lines(std::optional<FileFormat> format) {
  return format == FileFormat::Text || format == FileFormat::Script;
}

/// Any other text may be an earlier output.
std::optional<std::string_view> precious_text(std::string_view name, std::string_view start,
                                              FileFormat format) {
  if (ends_with_any(name, ".sym .lbl .noi .map")) {
    return "a symbol file";
  }
  if (ends_with_any(name, ".toml")) {
    return "a profile or settings";
  }
  if (ends_with_any(name, ".inputs") || starts_like_input_script(start)) {
    return format == FileFormat::Script ? std::nullopt : std::optional("a script");
  }
  if (ends_with_any(name, ".dbg")) {
    return "a script";
  }
  if (ends_with_any(name, "tests.in tests.expected") ||
      (start.starts_with('[') && start.find("\"initial\"") != std::string_view::npos)) {
    return "a file of test vectors";
  }
  return std::nullopt;
}

/// What the file is, if that forbids an output of `format` to replace it.
std::optional<std::string_view> precious_contents(const fs::path& path, FileFormat format) {
  std::error_code unknown;
  if (!is_regular_file(path, unknown) || is_empty(path, unknown)) {
    return std::nullopt;
  }
  const base::Bytes start = read_start(path, romset::limit::chip_size + 1);
  const std::string name = name_in_lower_case(place_on_disk(path));
  for (const FileFormat saved : {FileFormat::State, FileFormat::Replay}) {
    const FormatSigns& signs =
        signs_of(saved); // It was meant as an input, and may be hours of play.
    if (format != saved && name.ends_with(signs.extensions) &&
        base::text_of(start).starts_with(signs.signatures)) {
      return signs.noun;
    }
  }
  if (is_earlier_output(start, format) || (format == FileFormat::Zip && has_export_comment(path))) {
    return std::nullopt;
  }
  if (base::starts_like_archive(start) || romset::is_closed_archive(start)) {
    return "an archive";
  }
  if (base::starts_like_intel_hex(start)) {
    return "a program in Intel HEX";
  }
  const bool has_size_of_chip = start.size() % 32 == 0;
  if (romset::Catalogue::standard().knows(base::crc32_of(start)) ||
      (has_size_of_chip && !romset::socket_in_name(name).empty())) {
    return "a ROM chip";
  }
  if (ends_with_any(name, ".asm .z80 .s .inc .c .h") &&
      !base::text_of(start).starts_with(debug::source_heading)) {
    return "a program's source";
  }
  if (romset::is_text(start)) {
    return precious_text(name, base::text_of(start), format);
  }
  if (is_packed_name(name)) {
    return "an archive, by its name";
  }
  if (ends_with_any(name, signs_of(format).extensions)) {
    return std::nullopt; // What is left of an earlier output.
  }
  if (ends_with_any(name, signs_of(FileFormat::Patch).extensions)) {
    return "a patch";
  }
  return start.size() <= romset::limit::chip_size
             ? "no output of waka's, and may be a chip or a program"
             : "no output of waka's, and may be an archive";
}

/// Whether one output is only a later take of another, as `--save-state` is of the debugger's
/// `save`.
bool renews(std::optional<FileFormat> format, std::optional<FileFormat> other) {
  return format == other && (format == FileFormat::State || format == FileFormat::Replay ||
                             format == FileFormat::Picture);
}

} // namespace

FileFormat format_named(const fs::path& path) {
  const auto named = std::ranges::find_if(format_signs, [&](const FormatSigns& signs) {
    return ends_with_any(name_in_lower_case(path), signs.extensions);
  });
  return named == format_signs.end() ? FileFormat::Text
                                     : static_cast<FileFormat>(named - format_signs.begin());
}

void OutputGuard::add_input(std::string role, fs::path path, std::optional<FileFormat> renewed_by) {
  if (!path.empty()) {
    inputs_.push_back({std::move(role), std::move(path), renewed_by});
  }
}

void OutputGuard::add_output(const std::string& role, const fs::path& path, FileFormat format) {
  if (path.empty()) {
    return;
  }
  Use output{role, path, format};
  check_other_uses(output);
  if (!stream_named(path)) {
    if (const auto contents = precious_contents(path, format)) {
      throw UsageError(fmt::format("{} is {}; {} would overwrite it, so give that another file",
                                   to_utf8(path), *contents, role));
    }
    check_replaceable(path);
  }
  if (promises_other_format(name_in_lower_case(path), format)) {
    warn_(
        fmt::format("{} will be {}, whatever its name says", to_utf8(path), signs_of(format).noun));
  }
  outputs_.push_back(std::move(output));
}

void OutputGuard::write(const std::string& role, const fs::path& path, FileFormat format,
                        std::span<const u8> contents) {
  add_output(role, path, format);
  if (format == FileFormat::Zip) {
    write_file(path, with_export_comment(contents));
  } else {
    write_file(path, contents);
  }
}

void OutputGuard::check_other_uses(const Use& output) const {
  const auto refuse = [&](const Use& other) {
    throw UsageError(
        fmt::format("{} and {} both name {}, which would be overwritten; give each its own file",
                    other.role, output.role, to_utf8(output.path)));
  };
  const std::optional<int> stream = stream_named(output.path);
  const fs::path place = stream == 1 ? "/dev/stdout" : output.path;
  for (const Use& input : inputs_) {
    if ((stream || input.format != output.format) && same_file(input.path, place)) {
      refuse(input);
    }
  }
  for (const Use& other : outputs_) {
    if (other.role == output.role || (!stream && renews(output.format, other.format))) {
      continue;
    }
    if (!stream || stream != stream_named(other.path)) {
      if (!(stream && stream_named(other.path)) &&
          same_file(other.path == "-" ? "/dev/stdout" : other.path, place)) {
        refuse(other);
      }
    } else if (!is_lines(other.format) || !is_lines(output.format)) {
      warn_(fmt::format("{} and {} will be mixed in one stream; give one a file", other.role,
                        output.role));
    }
  }
}

} // namespace waka::host
