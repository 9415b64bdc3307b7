//===- ExecuteCommand.cpp - The child process of compare ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It reads the options and then a job from each line of its input, and writes
// a line for each job. Code generation may crash, so it has its own process.
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Run/Judge.h"
#include "Run/Runtime.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

llvm::cl::SubCommand
    triage::executeCommand("execute",
                           "Run lowered functions; only for 'compare' to call");

llvm::Expected<int> triage::runExecute() {
  auto input = llvm::errorOrToExpected(llvm::MemoryBuffer::getSTDIN());
  if (!input)
    return input.takeError();
  auto [header, jobs] = (*input)->getBuffer().rtrim().split('\n');
  RunOptions options;
  if (llvm::Error error = decode(header, options))
    return error;
  if (llvm::Error error = runtime::loadLibraries(options.libraries))
    return error;
  llvm::Expected<std::unique_ptr<Jit>> jit = Jit::create();
  if (!jit)
    return jit.takeError();

  for (StringRef line; !jobs.empty();) {
    std::tie(line, jobs) = jobs.split('\n');
    RunJob job;
    if (llvm::Error error = decode(line, job))
      return error;
    llvm::outs() << encode(judge(**jit, job, options)) << '\n';
    llvm::outs().flush();
  }
  return EXIT_SUCCESS;
}
