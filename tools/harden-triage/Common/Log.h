//===- Log.h - Reading what a tool has printed ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_LOG_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_LOG_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::harden::triage {

/// An error in the log of a tool that read its standard input.
struct LoggedError {
  /// The whole line of the log.
  StringRef text;
  StringRef message;
  /// The line of the input, or 0 if the error has none.
  unsigned line = 0;
  /// The lines of the log from the error to its last note.
  StringRef withNotes = text;
};

SmallVector<LoggedError> getErrors(StringRef log);

/// Returns the message of the first error in `log`, or nothing.
StringRef getFirstError(StringRef log);

/// Returns the rule id at the end of `message`, or nothing.
StringRef getRuleId(StringRef message);

/// Returns the first rule id that `error` or one of its notes ends in.
StringRef findRuleId(const LoggedError &error);

/// Returns the op that `message` starts by naming, or nothing.
StringRef getOpName(StringRef message);

/// Returns `message` without the numbers and types that vary between two
/// findings of one cause.
std::string generalize(StringRef message);

/// Where a tool died.
struct CrashSite {
  /// Equal for two crashes in the same place of the same build.
  std::string signature;
  /// The fatal message, or the innermost functions that the trace names.
  std::string description;
};

CrashSite getCrashSite(StringRef log);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_LOG_H
