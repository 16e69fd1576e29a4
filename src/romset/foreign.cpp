#include "romset/foreign.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace waka::romset {
namespace {

struct Kind {
  std::string_view name;
  std::string_view extensions;
  std::string_view signature;
  std::size_t signature_offset = 0;
};

constexpr std::array machines{
    Kind{"the NES", ".nes .fds .unf", "NES\x1A"},
    Kind{"the Super NES", ".sfc .smc"},
    Kind{"the Game Boy", ".gb .gbc", "\xCE\xED\x66\x66\xCC\x0D", 0x104},
    Kind{"the Game Boy Advance", ".gba", "\x24\xFF\xAE\x51\x69\x9A", 4},
    Kind{"the Mega Drive", ".gen .smd", "SEGA ", 0x100},
    Kind{"the Master System or Game Gear", ".sms .gg", "TMR SEGA", 0x7FF0},
    Kind{"the Atari 2600", ".a26"},
    Kind{"the Atari 5200", ".a52"},
    Kind{"the Atari 7800", ".a78", "ATARI7800", 1},
    Kind{"an Atari computer", ".atr .xex .car"},
    Kind{"the Lynx", ".lnx", "LYNX"},
    Kind{"the Commodore 64", ".d64 .t64 .crt", "C64 CARTRIDGE"},
    Kind{"the ZX Spectrum", ".tzx .tap .sna", "ZXTape!"},
    Kind{"the MSX", ".mx1 .mx2"},
    Kind{"the ColecoVision", ".col"},
    Kind{"the Intellivision", ".int"},
    Kind{"the Neo Geo Pocket", ".ngp .ngc"},
    Kind{"a console with discs", ".iso .cue .chd"},
    Kind{"a PC", ".exe", "This program cannot", 0x4E},
};

constexpr std::string_view closed_archive =
    "an archive of a kind that waka cannot open; unpack it first";

constexpr std::array documents{
    Kind{closed_archive, ".lzh .lha", "-lh", 2},
    Kind{closed_archive, ".cab", "MSCF"},
    Kind{closed_archive, ".ace", "**ACE**", 7},
    Kind{closed_archive, ".cpio", "07070"},
    Kind{closed_archive, ".deb", "!<arch>"},
    Kind{closed_archive, ".sit .sitx", "StuffIt"},
    Kind{closed_archive, ".lzo", "\x89LZO"},
    Kind{closed_archive, ".arj .lzma .br .z01", "PK\x07\x08"},
    Kind{"a MiSTer file, which says how to join a set's chips; give waka the set's own archive",
         ".mra", "<misterromdescription"},
    Kind{"a patch; apply it to the chips first", ".ips .bps", "PATCH"},
    Kind{"a picture", ".png", "\x89PNG"},
    Kind{"a picture", ".jpg .jpeg .gif", "\xFF\xD8\xFF\xE0"},
    Kind{"a PDF document", ".pdf", "%PDF-"},
    Kind{"an ELF file; convert it to a flat binary first", ".elf", "\177ELF"},
    Kind{"a sound file", ".wav", "RIFF"},
    Kind{"one of waka's own files; give it to the option that reads it", "", "WAKA"},
};

const Kind* find_kind(std::span<const Kind> kinds, const File& file, std::string_view start) {
  const auto found = std::ranges::find_if(kinds, [&](const Kind& kind) {
    return std::ranges::any_of(base::words(kind.extensions),
                               [&](auto extension) { return file.name.ends_with(extension); }) ||
           (!kind.signature.empty() && start.size() > kind.signature_offset &&
            start.substr(kind.signature_offset).starts_with(kind.signature));
  });
  return found == kinds.end() ? nullptr : &*found;
}

/// These have no header. They end in the 6502's vectors, and reset leads to SEI and CLD.
bool is_atari_2600_cartridge(std::span<const u8> bytes) {
  const std::size_t size = bytes.size();
  if (size != 0x1000 && size != 0x2000) {
    return false;
  }
  const std::size_t reset = (bytes[size - 3] << 8 | bytes[size - 4]) & 0xFFF;
  const std::string_view code = base::text_of(bytes.last(0x1000).subspan(reset));
  return (bytes[size - 3] & 0x10) != 0 &&
         (code.starts_with("\x78\xD8") || code.starts_with("\xD8\x78"));
}

bool is_plain(u8 byte) {
  return (byte >= ' ' && byte < 0x7F) || byte == '\t' || byte == '\r' || byte == '\n';
}

/// A little may be accents or a byte-order mark.
bool is_mostly_ascii(std::span<const u8> bytes) {
  return std::ranges::none_of(bytes, [](u8 byte) { return byte < 0x80 && !is_plain(byte); }) &&
         static_cast<std::size_t>(std::ranges::count_if(bytes, is_plain)) * 4 > bytes.size() * 3;
}

/// In any alphabet, and with the page breaks, colours and end marks of listings.
bool is_lines_of_utf8(std::string text) {
  const bool has_lines = text.find('\n') != std::string::npos;
  std::erase_if(text, [](char c) {
    return std::string_view("\t\r\n\f\x1A\x1B").find(c) != std::string_view::npos;
  });
  return has_lines && text.size() >= 8 && base::printable(text, text.size()) == text;
}

} // namespace

bool is_text(std::span<const u8> bytes) {
  const std::string_view text = base::text_of(bytes);
  const bool is_utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  return is_mostly_ascii(bytes) ||
         is_lines_of_utf8(is_utf16 ? base::decode_text(bytes) : std::string(text));
}

bool is_closed_archive(std::span<const u8> start) {
  const Kind* kind = find_kind(documents, {}, base::text_of(start));
  return kind != nullptr && kind->name == closed_archive;
}

std::optional<std::string> for_another_machine(const File& file, std::span<const u8> start) {
  const Kind* kind = find_kind(machines, file, base::text_of(start));
  if (!kind && !is_atari_2600_cartridge(start)) {
    return std::nullopt;
  }
  return fmt::format("{} is for another machine, {}; waka needs the arcade game's chips",
                     base::printable(file.path), kind ? kind->name : "the Atari 2600");
}

std::optional<std::string> not_a_program(const File& file, std::span<const u8> start) {
  const auto is = [&](std::string_view what) {
    return fmt::format("{} is {}", base::printable(file.path), what);
  };
  if (file.size == 0) {
    return is("empty; replace it with a good copy");
  }
  if (const Kind* kind = find_kind(documents, file, base::text_of(start))) {
    return is(kind->name);
  }
  if (base::has_archive_extension(file.name) || file.name.ends_with(".gz") ||
      file.name.ends_with(".bz2")) {
    return is(is_text(start) ? "damaged: it holds text, perhaps a web page, and no archive"
                             : "damaged: it does not begin like an archive");
  }
  if (is_text(start)) {
    return is("text; name a set's folder or archive, or an assembled program");
  }
  if (file.size > limit::chip_size) {
    return is(fmt::format("{} bytes long, and no chip or program for this board has more than {}",
                          file.size, limit::chip_size));
  }
  return std::nullopt;
}

const OtherGame* find_other_game(std::span<const FilePtr> files, std::string_view name,
                                 const Catalogue& catalogue) {
  const OtherGame* found = nullptr;
  for (const OtherGame& game : catalogue.other_games()) {
    if (game.name == name) {
      return &game;
    }
    if (found == nullptr &&
        std::ranges::find(files, game.checksum, &File::checksum) != files.end()) {
      found = &game;
    }
  }
  return found;
}

std::string describe_other_game(std::string_view subject, const OtherGame& game) {
  return fmt::format("{} is {}, for another machine: its board differs from Pac-Man's, and waka "
                     "does not emulate it",
                     subject, game.title);
}

} // namespace waka::romset
