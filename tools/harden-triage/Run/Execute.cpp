//===- Execute.cpp - Running jobs in child processes ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Execute.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden::triage;

/// A process grows with the code that it has compiled, and forks more slowly.
constexpr size_t bytesPerProcess = 8 << 20;

/// Runs the first of `jobs`, and as many more as suit one process.
static Outcome runSome(const Executor &executor, ArrayRef<RunJob> jobs) {
  std::string input;
  llvm::raw_string_ostream os(input);
  os << encode(executor.options) << '\n';
  for (; !jobs.empty() && input.size() < bytesPerProcess;
       jobs = jobs.drop_front())
    os << encode(jobs.front()) << '\n';
  return runProcess({getOwnPath(), "execute"}, input, executor.caps);
}

llvm::Expected<Executor> Executor::create(RunOptions options, Caps caps) {
  llvm::append_values(options.libraries,
                      MLIR_HARDEN_LLVM_LIBRARY_DIR
                      "/libmlir_c_runner_utils" MLIR_HARDEN_SHARED_SUFFIX,
                      MLIR_HARDEN_LLVM_LIBRARY_DIR
                      "/libmlir_runner_utils" MLIR_HARDEN_SHARED_SUFFIX);
  Executor executor{std::move(options), caps};
  Outcome trial = runSome(executor, {});
  if (!trial.succeeded())
    return llvm::createStringError("cannot run code: " + trial.explain());
  return executor;
}

std::vector<RunResult> Executor::run(ArrayRef<RunJob> jobs) const {
  std::vector<RunResult> results;
  while (results.size() != jobs.size()) {
    size_t numBefore = results.size();
    Outcome outcome = runSome(*this, jobs.drop_front(numBefore));
    for (StringRef line : llvm::split(outcome.output, '\n'))
      if (RunResult result; !errorToBool(decode(line, result)))
        results.push_back(std::move(result));
    // A job that is not the first has had only a part of the time and memory.
    if (results.size() == numBefore)
      results.push_back({"it cannot be compiled: " + outcome.explain()});
  }
  return results;
}
