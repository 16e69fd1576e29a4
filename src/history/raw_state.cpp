#include "history/raw_state.hpp"

#include "history/envelope.hpp"
#include "history/state_layout.hpp"

namespace waka::history {
namespace {

constexpr std::string_view raw_signature = "WAKACORE";

host::Bytes encode_raw(const board::State& state, u32 identity) {
  Writer out;
  out(host::bytes_of(raw_signature), format_version, identity);
  write(out, state);
  out(checksum_of(out.bytes()));
  return std::move(out.bytes());
}

} // namespace

RawStates::RawStates(const board::Chips& chips) : identity_(checksum_of(chips)) {}

std::size_t RawStates::size() {
  static const std::size_t length = encode_raw({}, 0).size();
  return length;
}

void RawStates::save(const board::State& state, std::span<u8> bytes) const {
  std::ranges::copy(encode_raw(state, identity_), bytes.begin());
}

board::State RawStates::load(std::span<const u8> bytes) const {
  if (!host::text_of(bytes).starts_with(raw_signature)) {
    throw InputError("it is not a state that waka's core made");
  }
  Reader in(bytes.subspan(raw_signature.size()));
  check_version(in.next<u16>());
  const auto identity = in.next<u32>();
  const board::State state = read_state(in);
  const auto checksum = in.next<u32>();
  if (checksum != checksum_of(bytes.first(size() - sizeof(u32)))) {
    throw damaged("its checksum is wrong");
  }
  if (identity != identity_) {
    throw InputError("it was made with other ROMs; load those first");
  }
  return state;
}

} // namespace waka::history
