//===- Result.h - What harden-check has to say of a file --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_RESULT_H
#define MLIR_HARDEN_LIB_CHECK_RESULT_H

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/JSON.h"

#include <string>
#include <vector>

namespace mlir::harden::check {

/// The ids that stand in for a rule's on what MLIR itself reports, and on a
/// failure to check.
constexpr StringLiteral parserId = "mlir-parser", verifierId = "mlir-verifier",
                        passId = "mlir-pass", uncheckedId = "not-checked";

/// What a result means for the program.
enum class Outcome : uint8_t {
  /// The input does not parse or verify, or is too costly to.
  Invalid,
  /// A rule that only warns has found something.
  Suspect,
  /// The pipeline stops here.
  Refused,
  /// The op is rewritten so that the pipeline compiles it correctly.
  Repaired,
  /// A rewrite that stock gets wrong is left out.
  Avoided,
  /// A rewrite that exceeds a budget is left out.
  Skipped,
  /// The file or the chunk could not be checked.
  Unchecked,
};

StringRef getOutcomeName(Outcome outcome);

/// A place in the checked file. Each part counts from 1, and is 0 if unknown.
struct Position {
  uint64_t line = 0, column = 0;
};

struct Note {
  Position position;
  std::string message;
};

/// A finding or a diagnostic of MLIR's, apart from the context that made it.
struct Result {
  /// Returns the result that says why there could be no check.
  static Result unchecked(const Twine &reason, uint64_t line = 0);

  /// Returns the message as users see it, which ends in the id.
  std::string getFullMessage() const { return message + " [" + rule + "]"; }

  std::string rule;
  DiagnosticSeverity severity = DiagnosticSeverity::Error;
  Outcome outcome = Outcome::Invalid;
  Position position;
  std::string message, remedy, pass;
  /// The location that the IR gives the op, if that is not `position`.
  std::string origin;
  /// The name of the innermost symbol around the op.
  std::string symbol;
  /// The line at `position`, unless it is too long to show.
  std::string sourceLine;
  std::vector<Note> notes;
};

struct FileResults {
  std::string path;
  std::vector<Result> results;
};

/// Returns the notes of `result`, with its origin before them, and after them
/// what its outcome means and its remedy.
std::vector<Note> getAllNotes(const Result &result);

/// Bytes that are not UTF-8 are replaced on the way to JSON.
llvm::json::Value toJSON(const Note &note);
llvm::json::Value toJSON(const Result &result);
bool fromJSON(const llvm::json::Value &value, Note &note,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, Result &result,
              llvm::json::Path path);

/// Returns `text` with the bytes that are not UTF-8 replaced.
std::string toUTF8(StringRef text);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_RESULT_H
