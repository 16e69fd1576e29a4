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

constexpr std::string_view own_patch = "a patch; name the set, and give it with --patch";
constexpr std::string_view other_patch =
    "a patch of a kind that waka cannot read; apply it to the chips first";

constexpr std::array documents{
    Kind{closed_archive, ".wim", "MSWIM"},
    Kind{closed_archive, ".zpaq", "7kSt"},
    Kind{closed_archive, ".zoo", "ZOO 2."},
    Kind{closed_archive, ".xar", "xar!"},
    Kind{closed_archive, ".ace", "**ACE**", 7},
    Kind{closed_archive, ".deb", "!<arch>"},
    Kind{closed_archive, ".sit .sitx", "StuffIt"},
    Kind{closed_archive, ".lzo", "\x89LZO"},
    Kind{closed_archive, ".arj .br", "PK\x07\x08"},
    Kind{"a MiSTer file, which says how to join a set's chips; give waka the set's own archive",
         ".mra", "<misterromdescription"},
    Kind{own_patch, ".ips", "PATCH"},
    Kind{own_patch, ".bps", "BPS1"},
    Kind{other_patch, ".ups", "UPS1"},
    Kind{other_patch, ".xdelta .vcdiff", "\xD6\xC3\xC4"},
    Kind{"Motorola S-records; convert it with `objcopy -I srec -O ihex`", ".s19 .srec .mot"},
    Kind{"a picture", ".png", "\x89PNG"},
    Kind{"a picture", ".jpg .jpeg", "\xFF\xD8\xFF\xE0"},
    Kind{"a picture", ".gif", "GIF8"},
    Kind{"a picture", ".bmp .tif .tiff .pcx .ico", "Exif", 6},
    Kind{"a PDF document", ".pdf", "%PDF-"},
    Kind{"an ELF file; convert it with `objcopy -O binary`", ".elf", "\177ELF"},
    Kind{"a sound file", ".wav", "RIFF"},
    Kind{"one of waka's own files; give it to the option that reads it", "", "WAKA"},
};

/// A signature outranks a name.
const Kind* find_kind(std::span<const Kind> kinds, std::string_view name, std::string_view start) {
  auto found = std::ranges::find_if(kinds, [&](const Kind& kind) {
    return !kind.signature.empty() && start.size() > kind.signature_offset &&
           start.substr(kind.signature_offset).starts_with(kind.signature);
  });
  if (found == kinds.end()) {
    found = std::ranges::find_if(kinds, [&](const Kind& kind) {
      return std::ranges::any_of(base::words(kind.extensions),
                                 [&](auto extension) { return name.ends_with(extension); });
    });
  }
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

/// In an old code page, or in UTF-16 with no mark. Code without a control character is rare.
bool is_lines_of_letters(std::string text) {
  const auto zeros = static_cast<std::size_t>(std::ranges::count(text, '\0'));
  if (2 * zeros == text.size() && text.find(std::string(2, '\0')) == std::string::npos) {
    std::erase(text, '\0');
  }
  return text.size() >= 16 && text.ends_with('\n') && std::ranges::all_of(text, [](char c) {
           return static_cast<u8>(c) >= 0x80 || is_plain(static_cast<u8>(c));
         });
}

} // namespace

bool is_patch(std::string_view name, std::span<const u8> start) {
  const Kind* kind = find_kind(documents, name, base::text_of(start));
  return kind != nullptr && kind->name == own_patch;
}

bool is_text(std::span<const u8> bytes) {
  const std::string_view text = base::text_of(bytes);
  const bool is_utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  return is_mostly_ascii(bytes) || is_lines_of_letters(std::string(text)) ||
         is_lines_of_utf8(is_utf16 ? base::decode_text(bytes) : std::string(text));
}

bool is_closed_archive(std::span<const u8> start) {
  const Kind* kind = find_kind(documents, {}, base::text_of(start));
  return kind != nullptr && kind->name == closed_archive;
}

std::optional<std::string> for_another_machine(const File& file, std::span<const u8> start) {
  const Kind* kind = find_kind(machines, file.name, base::text_of(start));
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
  if (base::is_name_of_volume(file.name)) {
    return is(part_of_archive);
  }
  if (const Kind* kind = find_kind(documents, file.name, base::text_of(start))) {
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
