#include "host/folder_lock.hpp"

#include "host/files.hpp"

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace waka::host {
namespace {

#ifdef _WIN32

/// Windows cannot lock a folder, so one mutex stands for them all.
std::intptr_t lock_folder(const std::filesystem::path& folder) {
  create_folder(folder);
  const HANDLE mutex = CreateMutexW(nullptr, FALSE, L"waka-folder-lock");
  WaitForSingleObject(mutex, INFINITE);
  return reinterpret_cast<std::intptr_t>(mutex);
}

void unlock_folder(std::intptr_t handle) {
  ReleaseMutex(reinterpret_cast<HANDLE>(handle));
  CloseHandle(reinterpret_cast<HANDLE>(handle));
}

#else

std::intptr_t lock_folder(const std::filesystem::path& folder) {
  create_folder(folder);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
  }
  return descriptor;
}

void unlock_folder(std::intptr_t handle) {
  if (handle >= 0) {
    close(static_cast<int>(handle));
  }
}

#endif

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(lock_folder(folder)) {}

FolderLock::~FolderLock() {
  unlock_folder(handle_);
}

} // namespace waka::host
