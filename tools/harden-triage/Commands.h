//===- Commands.h - The commands of harden-triage ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMANDS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMANDS_H

#include "Common/OptTool.h"
#include "llvm/Support/CommandLine.h"

namespace mlir::harden::triage {

struct CompareSetup;
struct RunOptions;

/// The flags that say which programs a command runs, and under what caps.
class ToolFlags {
public:
  explicit ToolFlags(llvm::cl::SubCommand &command);

  /// Returns the `harden-opt` that stands next to this program, or else the one
  /// on the PATH.
  llvm::Expected<OptTool> findHardenOpt(Flags flags) const;
  /// Returns the tool under test. The default is `harden-opt`.
  llvm::Expected<OptTool> findTool() const;
  /// Returns stock. The default is that of the MLIR we were built with.
  llvm::Expected<OptTool> findStock() const;
  llvm::Expected<ToolPair> findBoth() const;
  /// Returns what it takes to run the results of `tool`, with the fixed
  /// lowering and with caps no higher than those of the flags.
  llvm::Expected<CompareSetup> setUpComparing(const OptTool &tool,
                                              RunOptions options) const;
  bool namesTool() const { return tool.getNumOccurrences() != 0; }
  bool namesStock() const { return stock.getNumOccurrences() != 0; }

  /// Returns the caps for a program that was built as this one was.
  llvm::Expected<Caps> getOwnCaps() const;
  /// The number of child processes at a time, or 0 for one for each core.
  unsigned getJobs() const { return jobs; }

private:
  llvm::cl::opt<std::string> tool, stock;
  llvm::cl::list<std::string> toolFlags;
  llvm::cl::opt<unsigned> timeout, memory, jobs;
};

/// Each command has its flags, and a function that returns its exit status.
extern llvm::cl::SubCommand sweepCommand;
llvm::Expected<int> runSweep();

extern llvm::cl::SubCommand compareCommand;
llvm::Expected<int> runCompare();

extern llvm::cl::SubCommand executeCommand;
llvm::Expected<int> runExecute();

extern llvm::cl::SubCommand auditCommand;
llvm::Expected<int> runAudit();

extern llvm::cl::SubCommand exportCommand;
llvm::Expected<int> runExport();

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMANDS_H
