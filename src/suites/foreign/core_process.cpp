#include "suites/foreign/core_process.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace waka::suites {
namespace {

constexpr std::size_t largest_answer = 8 << 20;

} // namespace

CoreProcess::~CoreProcess() {
  if (child_) {
    child_->finish(); // It may have things to write as it ends, such as its coverage.
  }
}

void CoreProcess::start() {
  if (!child_) {
    child_.emplace(launch_.arguments);
  }
}

std::string CoreProcess::receive(std::size_t (*length_of)(std::string_view),
                                 std::chrono::seconds more_patience) {
  using Heard = host::ChildProcess::Heard;
  const std::chrono::seconds patience = launch_.patience + more_patience;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;;) {
    if (const std::size_t length = length_of(unread()); length > 0) {
      has_answered_ = true;
      return received_.substr(std::exchange(taken_, taken_ + length), length);
    }
    received_.erase(0, std::exchange(taken_, 0));
    if (received_.size() > largest_answer) {
      give_up(CoreTrouble::Cause::Nonsense,
              fmt::format("wrote {} MB without ending its answer", largest_answer >> 20));
    }
    const Heard heard = child_->receive(received_, deadline);
    if (heard == Heard::Nothing) {
      give_up(CoreTrouble::Cause::Hang,
              fmt::format("gave no answer within {} s{}", patience.count(),
                          has_answered_ ? "" : " (does it end and flush each line?)"));
    }
    if (heard == Heard::End) {
      const host::ChildProcess::Ending ending = child_->finish();
      if (ending.could_not_start && !has_answered_) {
        throw InputError(fmt::format("cannot run '{}': it {}",
                                     base::printable(launch_.arguments.back()),
                                     ending.description));
      }
      give_up(CoreTrouble::Cause::Crash, ending.description);
    }
  }
}

void CoreProcess::give_up(CoreTrouble::Cause cause, const std::string& what) {
  child_.reset();
  received_.clear();
  taken_ = 0;
  throw CoreTrouble(cause, what);
}

} // namespace waka::suites
