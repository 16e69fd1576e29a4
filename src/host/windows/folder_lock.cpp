#include "host/folder_lock.hpp"

#include "host/files.hpp"
#include "host/windows/win32.hpp"

#include <bit>

namespace waka::host {

/// Windows cannot lock a folder, so one mutex stands for them all.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  create_folder(folder);
  HANDLE mutex = CreateMutexW(nullptr, FALSE, L"waka-folder-lock");
  WaitForSingleObject(mutex, INFINITE);
  handle_ = std::bit_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  const Handle mutex(std::bit_cast<HANDLE>(handle_));
  ReleaseMutex(mutex.get());
}

} // namespace waka::host
