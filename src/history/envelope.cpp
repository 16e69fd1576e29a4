#include "history/envelope.hpp"

#include "base/text.hpp"
#include "history/state_layout.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <new>

namespace waka::history {
namespace {

struct KindNames {
  std::string_view signature;
  std::string_view noun;
  std::string_view option;
};

constexpr KindNames names_of(FileKind kind) {
  return kind == FileKind::State ? KindNames{"WAKASTAT", "saved state", "--load-state"}
                                 : KindNames{"WAKAPLAY", "replay", "--replay"};
}

constexpr std::size_t signature_size = 8;
constexpr std::size_t header_size = signature_size + sizeof(u16) + 2 * sizeof(u32);

/// Twenty million events.
constexpr u32 largest_body = 256 << 20;

/// Deflate cannot do better than this.
constexpr u64 best_ratio = 1032;

void check_signature(FileKind kind, std::span<const u8> file) {
  const KindNames wanted = names_of(kind);
  const KindNames other = names_of(kind == FileKind::State ? FileKind::Replay : FileKind::State);
  const std::string_view start = base::text_of(file).substr(0, signature_size);
  if (start.empty()) {
    throw InputError(fmt::format("it is empty, so it is not a {}", wanted.noun));
  }
  if (start == other.signature) {
    throw InputError(fmt::format("it is a {}, not a {}; open it with {}", other.noun, wanted.noun,
                                 other.option));
  }
  if (!wanted.signature.starts_with(start)) {
    throw InputError(fmt::format("it is not a {} that waka made", wanted.noun));
  }
}

void check_length(std::size_t length, u64 least) {
  if (length < least) {
    throw InputError(fmt::format("it is truncated after {} bytes; use a whole copy", length));
  }
}

} // namespace

std::optional<FileKind> kind_of(std::span<const u8> start, std::string_view name) {
  for (const FileKind kind : {FileKind::State, FileKind::Replay}) {
    if (base::text_of(start).starts_with(names_of(kind).signature)) {
      return kind;
    }
  }
  const std::string lower = base::to_lower(name);
  if (lower.ends_with(".state")) {
    return FileKind::State;
  }
  return lower.ends_with(".replay") ? std::optional(FileKind::Replay) : std::nullopt;
}

void check_version(Version version) {
  if (version < Version::First) {
    throw damaged("its version is 0");
  }
  if (version > Version::Newest) {
    throw InputError(fmt::format("it is in format version {}, and this release reads up to {}; "
                                 "open it with a newer waka",
                                 static_cast<u16>(version), static_cast<u16>(Version::Newest)));
  }
}

base::Bytes seal(FileKind kind, std::span<const u8> body) {
  if (body.size() > largest_body) {
    throw InputError("the replay has too many events for one file; record it in parts");
  }
  const auto size = static_cast<u32>(body.size());
  uLongf packed_size = compressBound(size);
  base::Bytes packed(packed_size);
  if (compress(packed.data(), &packed_size, body.data(), size) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(packed_size);
  Writer out;
  out(base::bytes_of(names_of(kind).signature), Version::Newest, size,
      static_cast<u32>(packed_size), packed);
  out(base::crc32_of(out.bytes()));
  return std::move(out.bytes());
}

Unsealed unseal(FileKind kind, std::span<const u8> file) {
  check_signature(kind, file);
  check_length(file.size(), header_size);
  Reader in(file.subspan(signature_size));
  const auto version = in.next<Version>();
  check_version(version);
  const auto size = in.next<u32>();
  const auto packed_size = in.next<u32>();
  check_length(file.size(), u64{packed_size} + header_size + sizeof(u32));
  const auto packed = in.take(packed_size);
  if (in.next<u32>() != base::crc32_of(file.first(header_size + packed_size))) {
    throw damaged("its checksum is wrong");
  }
  in.expect_end();
  if (size > largest_body || size > packed_size * best_ratio) {
    throw damaged("its length is impossible");
  }
  base::Bytes body(size);
  uLongf unpacked = size;
  if (uncompress(body.data(), &unpacked, packed.data(), packed_size) != Z_OK || unpacked != size) {
    throw damaged("it does not decompress");
  }
  return {version, std::move(body)};
}

} // namespace waka::history
