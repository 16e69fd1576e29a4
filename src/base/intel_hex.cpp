#include "base/intel_hex.hpp"

#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace waka::base {
namespace {

/// Length, address, type and checksum.
constexpr std::size_t record_frame_size = 5;

enum class RecordType : u8 { Data, End, Segment, SegmentStart, UpperAddress, LinearStart };

bool is_record_shaped(std::string_view line) {
  return line.starts_with(':') && line.size() > 2 * record_frame_size &&
         line.find_first_not_of("0123456789ABCDEFabcdef", 1) == std::string_view::npos;
}

Bytes checked_bytes_of(std::string_view line) {
  if (!is_record_shaped(line) || line.size() % 2 == 0) {
    throw InputError("this is not a record of Intel HEX");
  }
  Bytes bytes;
  for (std::size_t at = 1; at < line.size(); at += 2) {
    bytes.push_back(static_cast<u8>(parse_hex(line.substr(at, 2)).value_or(0)));
  }
  if (bytes.size() != bytes[0] + record_frame_size) {
    throw InputError("this record is not as long as it says");
  }
  if (std::accumulate(bytes.begin(), bytes.end(), 0U) % 0x100 != 0) {
    throw InputError("this record's checksum is wrong");
  }
  return bytes;
}

class HexReader {
public:
  /// Returns false for the end record.
  bool read(std::string_view line) {
    const Bytes bytes = checked_bytes_of(line);
    const std::span data = std::span(bytes).subspan(4, bytes[0]);
    switch (static_cast<RecordType>(bytes[3])) {
    case RecordType::Data: add(origin_ + make_word(bytes[1], bytes[2]), data); return true;
    case RecordType::End: return false;
    case RecordType::Segment: origin_ = word_in(data) << 4U; return true;
    case RecordType::UpperAddress: origin_ = word_in(data) << 16U; return true;
    case RecordType::SegmentStart:
    case RecordType::LinearStart: return true;
    }
    throw InputError("this record's type is unknown");
  }

  const std::vector<HexRecord>& records() const { return records_; }

private:
  static u64 word_in(std::span<const u8> data) {
    if (data.size() != 2) {
      throw InputError("an address record has two bytes");
    }
    return make_word(data[0], data[1]);
  }

  void add(u64 address, std::span<const u8> data) {
    if (data.empty()) {
      return;
    }
    if (address + data.size() > 0x10000) {
      throw InputError("this record lies past FFFF, which a Z80 cannot reach");
    }
    records_.push_back({static_cast<u16>(address), {data.begin(), data.end()}});
  }

  u64 origin_ = 0;
  std::vector<HexRecord> records_;
};

} // namespace

bool starts_like_intel_hex(std::span<const u8> start) {
  constexpr std::size_t enough = 128;
  const std::string text = plain_spaces(decode_text(start.first(std::min(start.size(), enough))));
  const auto lines = words(text, "\n");
  return !lines.empty() && is_record_shaped(trim(lines.front()));
}

std::vector<HexRecord> parse_intel_hex(std::string_view text, std::string_view name) {
  HexReader reader;
  Lines lines(text);
  while (const auto line = lines.next()) {
    try {
      if (trim(*line).empty() || reader.read(trim(*line))) {
        continue;
      }
      if (reader.records().empty()) {
        throw InputError("the file ends before it has any bytes");
      }
      return reader.records();
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", printable(name), lines.number(), error.what()));
    }
  }
  throw InputError(
      fmt::format("{} is cut short: it lacks the end record of Intel HEX", printable(name)));
}

Bytes image_of(std::span<const HexRecord> records) {
  Bytes image;
  for (const HexRecord& record : records) {
    image.resize(std::max(image.size(), record.address + record.bytes.size()));
    std::ranges::copy(record.bytes, image.begin() + record.address);
  }
  return image;
}

} // namespace waka::base
