#include "host/folder_lock.hpp"

#include "host/files.hpp"
#include "host/windows/win32.hpp"

#include <bit>

namespace waka::host {

/// Windows cannot lock a folder, so one mutex stands for them all.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  constexpr const wchar_t* mutex_name = L"waka-folder-lock";
  create_folder(folder);
  HANDLE mutex = CreateMutexW(nullptr, FALSE, mutex_name);
  if (!mutex) { // An administrator's waka made it, and others may only wait on it.
    mutex = OpenMutexW(SYNCHRONIZE, FALSE, mutex_name);
  }
  WaitForSingleObject(mutex, INFINITE);
  handle_ = std::bit_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  const Handle mutex(std::bit_cast<HANDLE>(handle_));
  ReleaseMutex(mutex.get());
}

} // namespace waka::host
