#pragma once

#include <cstdint>
#include <filesystem>

namespace waka::host {

/// Makes instances of waka take turns. Hold one from looking in `folder` until writing there, or
/// what another saved in between is lost. A thread must not hold two at once.
///
/// It ends with its process. On a file system without locks it does nothing.
class FolderLock {
public:
  /// Creates the folder if it is missing, and waits for whoever has it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

private:
  std::intptr_t handle_ = -1;
};

} // namespace waka::host
