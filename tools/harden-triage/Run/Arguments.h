//===- Arguments.h - Arguments that expose faults ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_ARGUMENTS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_ARGUMENTS_H

#include "Run/Job.h"
#include "Run/Values.h"

namespace mlir::harden::triage {

/// The number of the trial whose scalars are all 1, which is the least likely
/// to trap as an index, a count or a divisor.
constexpr uint64_t tameTrial = -1;

/// Makes the arguments of a function. They depend on the trial alone.
struct ArgumentMaker {
  /// Returns, for each entry of `Trial::sizes`, whether it is that of an
  /// argument of type `index`.
  SmallVector<bool> getFreeSizes() const;

  /// Returns the bytes that the arguments of `trial` take.
  uint64_t countBytes(const Trial &trial) const;

  std::vector<Values> make(const Trial &trial) const;

  const Signature &signature;
  const Hints &hints;
  const RunOptions &options;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_ARGUMENTS_H
