#pragma once

#include "host/files.hpp"
#include "host/media/resampler.hpp"

#include <filesystem>
#include <span>

namespace waka::host {

/// Records the board's sound as it comes, in 16-bit mono at 48 kHz.
class WavFile {
public:
  /// The header counts bytes in 32 bits. More is written, but its length is given as unknown.
  static constexpr double most_seconds = (0x1p32 - 44) / (2 * default_sample_rate);

  explicit WavFile(const std::filesystem::path& path, base::SoundModel model = {});

  void append(base::Sound sound);
  bool has_failed() const { return file_.has_failed(); }
  void commit();

private:
  OutputFile file_;
  Resampler resampler_;
  u64 data_size_ = 0;
};

} // namespace waka::host
