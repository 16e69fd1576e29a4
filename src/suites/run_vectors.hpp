#pragma once

#include "suites/find_vectors.hpp"
#include "suites/results.hpp"
#include "suites/selection.hpp"
#include "suites/tested_core.hpp"

namespace waka::suites {

struct VectorRun {
  std::vector<std::filesystem::path> paths;
  bool with_interrupts = false; ///< These cases come last, and are never sampled.
  CaseSelection selection;
  Aspects ignored;
  CoreMaker make_core = make_own_core;
  std::size_t jobs = 1; ///< Files that run at once, each on a core of its own.
};

/// Runs the vectors in files, folders and archives, with only a few files in memory at a time.
/// Calls `report` on this thread, in the order in which the files were found.
PassedOver run_vectors(const VectorRun& run, const std::function<void(FileResult&)>& report);

/// Runs all of one file on our own core.
FileResult run_vector_file(const VectorFile& file);

} // namespace waka::suites
