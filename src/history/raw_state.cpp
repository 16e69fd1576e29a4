#include "history/raw_state.hpp"

#include "history/envelope.hpp"
#include "history/state_layout.hpp"

namespace waka::history {
namespace {

constexpr std::string_view raw_signature = "WAKACORE";
constexpr std::size_t raw_header_size = raw_signature.size() + sizeof(Version);

base::Bytes encode_raw(const board::State& state, u32 identity, Version version) {
  Writer out;
  out(base::bytes_of(raw_signature), version, identity);
  write(out, state, version);
  out(base::crc32_of(out.bytes()));
  return std::move(out.bytes());
}

} // namespace

RawStates::RawStates(const board::Chips& chips) : identity_(identity_of(chips)) {}

std::size_t RawStates::size() {
  static const std::size_t length = encode_raw({}, 0, Version::Newest).size();
  return length;
}

Version RawStates::version_of(std::span<const u8> bytes) {
  if (!base::text_of(bytes).starts_with(raw_signature)) {
    throw InputError("it is not a state that waka's core made");
  }
  const auto version = Reader(bytes.subspan(raw_signature.size())).next<Version>();
  check_version(version);
  return version;
}

std::size_t RawStates::size_of(std::span<const u8> bytes) {
  const Version version = version_of(bytes);
  return version == Version::Newest ? size() : encode_raw({}, 0, version).size();
}

void RawStates::save(const board::State& state, std::span<u8> bytes) const {
  std::ranges::copy(encode_raw(state, identity_, Version::Newest), bytes.begin());
}

board::State RawStates::load(std::span<const u8> bytes) const {
  const Version version = version_of(bytes);
  Reader in(bytes.subspan(raw_header_size));
  const auto identity = in.next<u32>();
  const board::State state = read_state(in, version);
  const auto checksum = in.next<u32>();
  if (checksum != base::crc32_of(bytes.first(size_of(bytes) - sizeof(u32)))) {
    throw damaged("its checksum is wrong");
  }
  if (identity != identity_) {
    throw InputError("it was made with other ROMs; load those first");
  }
  return state;
}

} // namespace waka::history
