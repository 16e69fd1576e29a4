// Vectors and commands for the tests of other people's cores.
#pragma once

#include "support/process.hpp"
#include "support/temporary_folder.hpp"
#include "z80/types.hpp"

#include <nlohmann/json.hpp>

namespace waka::test {

/// A SingleStepTests file of one instruction, with random registers and our core's results. The
/// cases are named as the suite's are: "ED B0 0000" and so on.
std::string made_up_vectors(const std::vector<u8>& code, unsigned count);

/// A folder with such files for a dozen instructions.
class VectorFolder : public TemporaryFolder {
public:
  static constexpr unsigned cases_each = 12;
  static constexpr unsigned cases = 12 * cases_each;

  VectorFolder();

  std::string vectors() const { return (*this / "vectors").string(); }
};

using Arguments = std::vector<std::string>;

/// Runs `waka z80 COMMAND... --core` on our core, with variables such as "FAULT=crash".
Finished run_faulty_core(const Arguments& variables, const Arguments& command);

/// What `z80 test ARGUMENTS...` prints, and its JSON report.
struct Reported : Finished {
  nlohmann::json report;
};

Reported run_reported(const Arguments& arguments, const Arguments& variables = {});

} // namespace waka::test
