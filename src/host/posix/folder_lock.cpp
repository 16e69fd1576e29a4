#include "host/folder_lock.hpp"

#include "host/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace waka::host {

FolderLock::FolderLock(const std::filesystem::path& folder) {
  create_folder(folder);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
  }
  handle_ = descriptor;
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) {
    close(static_cast<int>(handle_));
  }
}

} // namespace waka::host
