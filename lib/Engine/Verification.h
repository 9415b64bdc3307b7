//===- Verification.h - Verify an op and all that it holds ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_VERIFICATION_H
#define MLIR_HARDEN_LIB_ENGINE_VERIFICATION_H

#include "Core/CheckRun.h"
#include "mlir-harden/Core/VerifierOpInterface.h"

#include <memory>

namespace mlir::harden {
class Engine;

/// Verifies what a guard on `op`, or on a user of `op`, relies on. The findings
/// of the guards that run ahead of the structure are left in `checks`.
LogicalResult checkStructure(Operation *op, CheckRun &checks);

/// Hardened verification of a root and all that it holds.
///
/// The op hooks alone would check the same, but the stock verifier stops at the
/// first offender, and each op would work out anew what its checks can share.
/// So the checks run here, in walks before and after the stock verifier.
class Verification {
public:
  /// Findings name `pass` as the one that made the IR, if it is given.
  Verification(Engine &engine, Operation *root, Pass *pass = nullptr);

  /// Is called with the first error of the stock verifier, before it is shown.
  using ErrorFn = function_ref<void(Diagnostic &)>;

  /// Runs all three steps.
  LogicalResult run(ErrorFn onStockError = nullptr);

  /// The first step. Fails, after reporting, if the stock verifier might not
  /// survive the IR.
  LogicalResult guard();
  /// The second step, which is the stock verifier.
  LogicalResult verifyAsStock(ErrorFn onError = nullptr);

  /// Returns the verification whose second step is at work on `op`, or null.
  static const Verification *find(Engine &engine, Operation *op);
  /// Returns whether each op with checks is known to have a sound structure.
  bool hasSoundStructure() const { return isScanned && malformed.empty(); }

private:
  void scan(Operation *op, bool &isReached);
  bool checkOpByOp(Operation *op, DenseSet<Operation *> &verified);
  void reportRemaining(bool hasStockError);

  Engine &engine;
  Operation *root;
  CheckRun checks;
  /// The ops with checks that the stock verifier would reach, in source order.
  SmallVector<VerifierOpInterface> ops;
  /// The ops whose structure or whose guards have failed.
  SmallVector<Operation *> malformed;
  bool isScanned = false;
  /// Points at this while the stock verifier runs.
  std::shared_ptr<const Verification> inProgress;
};

/// Verifies a top-level op as the parser would, which has it in a module.
LogicalResult verifyTopLevel(Operation *op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_VERIFICATION_H
