//===- harden-triage.cpp - Finds gaps and prepares fixes ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Common/Files.h"
#include "Support/Version.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir::harden::triage;
namespace cl = llvm::cl;

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  mlir::harden::registerVersionPrinter();
  cl::HideUnrelatedOptions(llvm::ArrayRef<const cl::OptionCategory *>());
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Finds crashes and miscompiles in an MLIR opt tool, audits the rules "
          "of "
          "mlir-harden, and prepares them for upstream\n",
          &llvm::errs()))
    return troubleStatus;

  prepareForChildren();
  if (sweepCommand)
    return exitOnError(runSweep());
  if (compareCommand)
    return exitOnError(runCompare());
  if (executeCommand)
    return exitOnError(runExecute());
  if (auditCommand)
    return exitOnError(runAudit());
  if (exportCommand)
    return exitOnError(runExport());
  cl::PrintHelpMessage();
  return troubleStatus;
}
