//===- Process.h - Child processes under caps -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROCESS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROCESS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::harden::triage {

/// How a run of a program ended.
enum class Ending : uint8_t { Success, Error, Crash, Hang, OutOfMemory };

struct Outcome {
  Ending ending = Ending::Success;
  /// What the program wrote to its standard output and standard error.
  std::string output, log;

  bool succeeded() const { return ending == Ending::Success; }
  bool isFault() const { return !succeeded() && ending != Ending::Error; }
  /// Returns why the run has not succeeded, on one line.
  std::string explain() const;
};

/// What one child process may use.
struct Caps {
  /// Processor time, so that a busy machine does not make a run look hung.
  unsigned seconds;
  unsigned megabytes;
};

/// Runs the program at `command[0]` on `input`, with no shell. This may be
/// called from several threads at once.
Outcome runProcess(ArrayRef<StringRef> command, StringRef input, Caps caps);

/// Returns the path of this program.
std::string getOwnPath();

/// Sets up this process so that its children crash cheaply.
void prepareForChildren();

/// Returns the processor time of this process and its finished children.
double getProcessorSeconds();

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROCESS_H
