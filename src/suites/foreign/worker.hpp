// A library runs in a process of its own, so that it can crash or hang and be started again.
#pragma once

#include "suites/foreign/core_process.hpp"
#include "suites/foreign/loaded_core.hpp"
#include "suites/foreign/packet.hpp"

namespace waka::suites {

/// Is the worker: loads the library, and serves packets on the standard streams until they end.
void serve_library(const std::filesystem::path& library);

/// The other end. The last of the launch's arguments is the library.
class WorkerLink {
public:
  explicit WorkerLink(const CoreLaunch& launch)
      : library_(launch.arguments.back()), process_(launch) {}

  /// Starts the worker, unless it is running. Throws `InputError` if the library does not load.
  const CoreClaims& start();

  bool is_running() const { return process_.is_running(); }
  void send(std::string_view packets) { process_.send(packets); }

  /// Throws `CoreTrouble`, and then the worker has ended.
  PacketReader receive();

private:
  std::string library_;
  CoreProcess process_;
  CoreClaims claims_;
};

} // namespace waka::suites
