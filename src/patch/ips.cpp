#include "patch/ips.hpp"

#include "patch/fields.hpp"

#include <algorithm>

namespace waka::patch {
namespace {

constexpr std::string_view ips_start = "PATCH";
constexpr u32 ips_end = 0x454F46; // "EOF"
constexpr std::size_t longest_record = 0xFFFF;

/// Our first record is this word and the source's checksum. The second writes over it, so every
/// patcher gives the right file.
constexpr std::string_view stamp_word = "waka";
constexpr std::size_t stamp_size = 8;

void append_record(base::Bytes& out, std::size_t offset, std::span<const u8> bytes) {
  for (const std::size_t part :
       {offset >> 16U, offset >> 8U, offset, bytes.size() >> 8U, bytes.size()}) {
    out.push_back(static_cast<u8>(part));
  }
  append(out, bytes);
}

void take_stamp(Ips& ips) {
  if (ips.records.size() < 2) {
    return;
  }
  const Ips::Record& stamp = ips.records[0];
  const Ips::Record& cover = ips.records[1];
  if (stamp.bytes.size() == stamp_size && base::text_of(stamp.bytes).starts_with(stamp_word) &&
      cover.offset == stamp.offset && cover.bytes.size() >= stamp_size) {
    ips.source_checksum =
        PatchReader(std::span(stamp.bytes).subspan(stamp_word.size())).little_endian();
    ips.records.erase(ips.records.begin());
  }
}

} // namespace

std::size_t Ips::reach() const {
  std::size_t end = 0;
  for (const Record& record : records) {
    end = std::max(end, record.offset + record.bytes.size());
  }
  return end;
}

void Ips::apply(base::Bytes& file) const {
  for (const Record& record : records) {
    std::ranges::copy(record.bytes, std::span(file).subspan(record.offset).begin());
  }
}

bool is_ips(std::span<const u8> file) {
  return base::text_of(file).starts_with(ips_start);
}

Ips parse_ips(std::span<const u8> file) {
  PatchReader in(file);
  in.take(ips_start.size());
  Ips ips;
  std::size_t written = 0;
  for (u32 offset = in.big_endian(3); offset != ips_end; offset = in.big_endian(3)) {
    Ips::Record& record = ips.records.emplace_back(Ips::Record{offset});
    if (const u32 size = in.big_endian(2); size > 0) {
      append(record.bytes, in.take(size));
    } else {
      const u32 run = in.big_endian(2);
      record.bytes.assign(run, in.take(1).front());
    }
    written += record.bytes.size();
    if (written > largest_target) {
      throw InputError("writes more than any set holds, so it is for another machine");
    }
  }
  if (in.rest().size() == 3) {
    ips.final_size = in.big_endian(3);
  }
  if (!base::is_blank(in.rest()) && !in.rest().empty()) {
    throw InputError("is damaged: there are bytes after its end");
  }
  take_stamp(ips);
  return ips;
}

base::Bytes make_ips(std::span<const u8> source, std::span<const u8> target) {
  const auto next_difference = [&](std::size_t at) {
    while (at < target.size() && source[at] == target[at]) {
      ++at;
    }
    return at;
  };
  base::Bytes out;
  append(out, base::bytes_of(ips_start));
  std::size_t start = next_difference(0);
  std::size_t end = start;
  if (target.size() >= stamp_size) {
    start = std::min(start, target.size() - stamp_size);
    end = start + stamp_size;
    base::Bytes stamp(stamp_word.begin(), stamp_word.end());
    append_little_endian(stamp, base::crc32_of(source), 4);
    append_record(out, start, stamp);
  }
  for (; start < target.size(); start = end = next_difference(end)) {
    while (end < target.size() && source[end] != target[end] && end - start < longest_record) {
      ++end;
    }
    append_record(out, start, target.subspan(start, end - start));
  }
  append(out, base::bytes_of("EOF"));
  return out;
}

} // namespace waka::patch
