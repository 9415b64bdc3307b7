//===- Job.h - What `execute` is asked, and what it answers -----*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JOB_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JOB_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/JSON.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::triage {

struct RunOptions {
  uint64_t seed = 1;
  /// The most sets of arguments for a function.
  uint64_t numTrials = 200;
  /// The largest size that is given to a dynamic dimension.
  int64_t maxSize = 256;
  /// Floats must have the same bits.
  bool isExact = false;
  /// A relative error that is allowed, if it is more than the default one.
  double tolerance = 0;
  /// The caps on one call.
  double seconds = 1e6;
  uint64_t megabytes = 1 << 20;
  /// Libraries that define external functions.
  std::vector<std::string> libraries;
};

/// What the text of a function says about the arguments that suit it.
struct Hints {
  /// Its integer constants and its static sizes.
  std::vector<int64_t> constants, sizes;
  /// Indices may be huge, as it has no loops and no affine arithmetic.
  bool takesAnyIndex = false;
  /// Tensors may be empty, which TOSA does not allow.
  bool takesEmpty = false;
};

/// A function in the LLVM dialect, or why there is none.
struct Lowered {
  std::string module, problem;
};

/// A function to run, and versions of it to compare with it.
struct RunJob {
  std::string name;
  /// The function's type before it was lowered.
  std::string type;
  Hints hints;
  Lowered original;
  /// A version with no module and no problem is the original.
  std::vector<Lowered> versions;
};

/// Decides the arguments of one call, with the signature and the options.
struct Trial {
  uint64_t number = 0;
  /// The dynamic sizes and the arguments of type `index`, in their order.
  std::vector<int64_t> sizes;
};

struct Difference {
  /// Returns a sentence that gives the place and both values.
  std::string describe() const;

  Trial trial;
  /// One of "result", "argument", "printed" and "call".
  std::string place;
  /// The number of the result, of the argument or of the printed word.
  uint64_t position = 0;
  /// The element. There is none if the shapes differ.
  std::optional<std::vector<int64_t>> index;
  std::string before, after;
  /// It shows only when poison has another value than the processor gives it.
  bool needsPoison = false;
};

/// What `Comparison::problem` ends in if a version cannot be called as the
/// original is.
constexpr StringLiteral changedType = "its type has changed";

/// How a version compares with the original.
struct Comparison {
  bool isEqual() const { return problem.empty() && !difference; }

  /// Why it could not be compared, if so.
  std::string problem;
  /// The runs that were judged.
  uint64_t numRuns = 0;
  std::optional<Difference> difference;
};

struct RunResult {
  /// Why nothing could be compared, if so.
  std::string problem;
  /// The runs that were not judged, for each reason.
  std::map<std::string, uint64_t> unjudged;
  std::vector<Comparison> versions;
};

/// Each of these types is read and written as a JSON array of its members.
llvm::json::Value encode(const RunOptions &options);
llvm::json::Value encode(const RunJob &job);
llvm::json::Value encode(const RunResult &result);
llvm::Error decode(StringRef line, RunOptions &options);
llvm::Error decode(StringRef line, RunJob &job);
llvm::Error decode(StringRef line, RunResult &result);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JOB_H
