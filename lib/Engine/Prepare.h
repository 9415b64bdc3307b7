//===- Prepare.h - Make the IR fit for a pass -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_PREPARE_H
#define MLIR_HARDEN_LIB_ENGINE_PREPARE_H

#include "Core/CheckRun.h"

#include <vector>

namespace mlir {
class Pass;
} // namespace mlir

namespace mlir::harden {
class Engine;

/// Loads the dialects whose ops the repairs ahead of `pass` build. Fails if one
/// is missing and cannot be loaded, as passes run on other threads.
LogicalResult loadCreatedDialects(Engine &engine, StringRef pass,
                                  MLIRContext *context);

/// What whoever runs a pass has to know of the work ahead of it.
struct Preparation {
  /// Why the pass will fail to legalize an op, in source order.
  std::vector<Finding> explanations;
  /// The repairs whose time is not `Repair::BeforePass`.
  std::vector<Repair> lateRepairs;
  bool hasChanged = false;
};

/// Does the work of `prepareFor`, but returns what is left to report.
std::vector<CheckRun::Entry> checkAndRepair(Engine &engine, Pass &pass,
                                            Operation *root,
                                            Preparation &preparation);

/// Checks the preconditions of `pass` on `root`, and applies the repairs that
/// the settings allow. Fails, after reporting, if the pass must not run.
FailureOr<Preparation> prepareFor(Engine &engine, Pass &pass, Operation *root);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_PREPARE_H
