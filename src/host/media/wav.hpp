#pragma once

#include "host/files.hpp"
#include "host/media/resampler.hpp"

#include <filesystem>
#include <span>

namespace waka::host {

/// Records the board's sound as it comes, in 16-bit mono at 48 kHz.
class WavFile {
public:
  explicit WavFile(const std::filesystem::path& path, base::SoundModel model = {});

  void append(base::Sound sound);
  void commit();

private:
  OutputFile file_;
  Resampler resampler_;
  u64 data_size_ = 0;
};

} // namespace waka::host
