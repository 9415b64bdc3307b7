//===- OptTool.h - An opt tool as a child process ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_OPTTOOL_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_OPTTOOL_H

#include "Common/Process.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace mlir::harden::triage {

using Flags = std::vector<std::string>;

/// A program with the command line of `mlir-opt`.
class OptTool {
public:
  /// Finds `name`, which is a path or the name of a program on the PATH.
  static llvm::Expected<OptTool> find(StringRef name, Caps caps,
                                      Flags commonFlags = {});

  /// Runs the tool on `input`, with no shell and on one thread. This may be
  /// called from several threads at once.
  Outcome run(ArrayRef<std::string> flags, StringRef input) const;

  StringRef getPath() const { return path; }
  Caps getCaps() const { return caps; }
  /// Returns the file name of the program.
  StringRef getName() const;
  /// Returns the flags that every run gets.
  ArrayRef<std::string> getCommonFlags() const { return commonFlags; }
  /// Returns the line of `--version` that has the version of LLVM.
  std::string getVersion() const;

private:
  OptTool(std::string path, Caps caps, Flags commonFlags)
      : path(std::move(path)), commonFlags(std::move(commonFlags)), caps(caps) {
  }

  std::string path;
  Flags commonFlags;
  Caps caps;
};

/// Two tools to compare.
struct ToolPair {
  OptTool hardened, stock;
  /// The number of child processes at a time, or 0 for one for each core.
  unsigned jobs;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_OPTTOOL_H
