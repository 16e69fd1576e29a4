#include "patch/bps.hpp"

#include "patch/fields.hpp"

namespace waka::patch {
namespace {

constexpr std::string_view bps_start = "BPS1";
constexpr std::size_t bps_footer_size = 12;

enum class Action : u8 { SourceRead, TargetRead, SourceCopy, TargetCopy };

/// Seven bits at a time, lowest first. The last byte has its top bit set, and each other adds one.
u64 read_varint(PatchReader& in) {
  u64 value = 0;
  for (unsigned shift = 0; shift < 56; shift += 7) {
    const u8 byte = in.take(1).front();
    value += u64{byte & 0x7FU} << shift;
    if ((byte & 0x80U) != 0) {
      return value;
    }
    value += u64{0x80} << shift;
  }
  throw InputError("is damaged: a number in it has no end");
}

void append_varint(base::Bytes& out, u64 value) {
  for (; value >= 0x80; value = (value >> 7U) - 1) {
    out.push_back(static_cast<u8>(value & 0x7FU));
  }
  out.push_back(static_cast<u8>(value | 0x80U));
}

/// One that moves below 0 wraps, and is then out of range.
void move_cursor(u64& cursor, PatchReader& in) {
  const u64 step = read_varint(in);
  cursor = (step & 1U) != 0 ? cursor - (step >> 1U) : cursor + (step >> 1U);
}

u8 byte_within(std::span<const u8> file, u64 offset) {
  if (offset >= file.size()) {
    throw InputError("is damaged: it copies from outside the file");
  }
  return file[static_cast<std::size_t>(offset)];
}

} // namespace

base::Bytes Bps::apply(std::span<const u8> source) const {
  PatchReader in(actions);
  base::Bytes target;
  u64 source_cursor = 0;
  u64 target_cursor = 0;
  while (!in.rest().empty()) {
    const u64 code = read_varint(in);
    const auto action = static_cast<Action>(code & 3U);
    const u64 length = (code >> 2U) + 1;
    if (length > target_size - target.size()) {
      throw InputError("is damaged: it writes beyond the end of the file");
    }
    if (action == Action::SourceCopy || action == Action::TargetCopy) {
      move_cursor(action == Action::SourceCopy ? source_cursor : target_cursor, in);
    }
    for (u64 i = 0; i < length; ++i) {
      switch (action) {
      case Action::SourceRead: target.push_back(byte_within(source, target.size())); break;
      case Action::TargetRead: target.push_back(in.take(1).front()); break;
      case Action::SourceCopy: target.push_back(byte_within(source, source_cursor++)); break;
      case Action::TargetCopy: target.push_back(byte_within(target, target_cursor++)); break;
      }
    }
  }
  if (target.size() != target_size || base::crc32_of(target) != target_checksum) {
    throw InputError("is damaged: what it makes has the wrong checksum");
  }
  return target;
}

bool is_bps(std::span<const u8> file) {
  return base::text_of(file).starts_with(bps_start);
}

Bps parse_bps(std::span<const u8> file) {
  PatchReader(file).take(bps_start.size() + bps_footer_size);
  PatchReader footer(file.last(bps_footer_size));
  Bps bps;
  bps.source_checksum = footer.little_endian();
  bps.target_checksum = footer.little_endian();
  if (footer.little_endian() != base::crc32_of(file.first(file.size() - 4))) {
    throw InputError("is cut short or damaged, as its own checksum shows; get a whole copy");
  }
  PatchReader in(file.first(file.size() - bps_footer_size).subspan(bps_start.size()));
  bps.source_size = read_varint(in);
  bps.target_size = read_varint(in);
  if (bps.target_size > largest_target) {
    throw InputError("makes more than any set holds, so it is for another machine");
  }
  in.take(read_varint(in)); // Its maker's notes.
  append(bps.actions, in.rest());
  return bps;
}

base::Bytes make_bps(std::span<const u8> source, std::span<const u8> target) {
  base::Bytes out(bps_start.begin(), bps_start.end());
  append_varint(out, source.size());
  append_varint(out, target.size());
  append_varint(out, 0);
  for (std::size_t start = 0, end = 0; start < target.size(); start = end) {
    const bool same = source[start] == target[start];
    while (end < target.size() && (source[end] == target[end]) == same) {
      ++end;
    }
    const Action action = same ? Action::SourceRead : Action::TargetRead;
    append_varint(out, (end - start - 1) << 2U | static_cast<u64>(action));
    if (!same) {
      append(out, target.subspan(start, end - start));
    }
  }
  append_little_endian(out, base::crc32_of(source), 4);
  append_little_endian(out, base::crc32_of(target), 4);
  append_little_endian(out, base::crc32_of(out), 4);
  return out;
}

} // namespace waka::patch
