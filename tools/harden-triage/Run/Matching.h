//===- Matching.h - Whether two calls agree ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_MATCHING_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_MATCHING_H

#include "Run/Sandbox.h"

namespace mlir::harden::triage {

/// How far floats may be apart. Any two NaNs agree.
struct Tolerance {
  /// The bits must be the same, and the other members do not count.
  bool isExact = true;
  /// A relative error that is allowed, if it is more than that of the type.
  double relative = 0;
  /// Calls of the original with imitated rounding errors. A float may move by
  /// twice as much as it does in these, and an integer that moves is ignored.
  ArrayRef<Record> noisy = {};
};

/// Returns the first thing in `actual` that is not as in `expected`, which has
/// returned. The difference has no trial.
std::optional<Difference> findDifference(const Signature &signature,
                                         const Record &expected,
                                         const Record &actual,
                                         const Tolerance &tolerance);

/// Returns whether the calls end alike, with outputs of the same shapes and as
/// many printed words.
bool haveSameForm(const Record &first, const Record &second);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_MATCHING_H
