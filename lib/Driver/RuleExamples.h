//===- RuleExamples.h - The IR that the manual shows ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_RULEEXAMPLES_H
#define MLIR_HARDEN_LIB_DRIVER_RULEEXAMPLES_H

#include "mlir-harden/Core/Rule.h"

#include <string>
#include <vector>

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::harden {

struct RuleExample {
  /// Such as "Rejected" or "After the repair".
  StringRef title;
  /// The path of the test that it is taken from.
  StringRef test;
  /// The flags of `harden-opt` that it is about, quoted for a shell.
  std::string flags;
  std::string text;
};

/// Picks a rejected and an accepted example from the tests of `rule`. If the
/// rule has a repair, the IR before and after that takes the place of the
/// first. To work that out, this makes contexts with the registry of `context`.
std::vector<RuleExample> getExamples(const Rule &rule, MLIRContext &context);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_RULEEXAMPLES_H
