#include "host/media/wav.hpp"

#include <algorithm>
#include <limits>

namespace waka::host {
namespace {

/// Players take the largest size to mean "up to the end": a pipe, or more than twelve hours.
constexpr u64 unknown_size = std::numeric_limits<u32>::max();

void append_little_endian(base::Bytes& bytes, u64 value, unsigned size) {
  for (unsigned i = 0; i < size; ++i) {
    bytes.push_back(static_cast<u8>(value >> (8 * i)));
  }
}

base::Bytes wav_header(u64 data_size) {
  base::Bytes header;
  const auto tag = [&](std::string_view name) { std::ranges::copy(name, back_inserter(header)); };
  tag("RIFF");
  append_little_endian(header, std::min(data_size + 36, unknown_size), 4);
  tag("WAVEfmt ");
  append_little_endian(header, 16, 4); // the size of this chunk
  append_little_endian(header, 1, 2);  // PCM
  append_little_endian(header, 1, 2);  // channels
  append_little_endian(header, default_sample_rate, 4);
  append_little_endian(header, 2 * default_sample_rate, 4); // bytes a second
  append_little_endian(header, 2, 2);                       // bytes a sample
  append_little_endian(header, 16, 2);                      // bits a sample
  tag("data");
  append_little_endian(header, std::min(data_size, unknown_size), 4);
  return header;
}

} // namespace

WavFile::WavFile(const std::filesystem::path& path, base::SoundModel model) : file_(path) {
  resampler_.stage().set_model(model);
  file_.write(wav_header(unknown_size));
}

void WavFile::append(base::Sound sound) {
  base::Bytes data;
  data.reserve(sound.samples.size() + 2);
  for (const std::int16_t sample : resampler_.process(sound)) {
    append_little_endian(data, static_cast<u16>(sample), 2);
  }
  file_.write(data);
  data_size_ += data.size();
}

void WavFile::commit() {
  file_.rewrite_start(wav_header(data_size_));
  file_.commit();
}

} // namespace waka::host
