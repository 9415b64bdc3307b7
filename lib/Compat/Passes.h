//===- Passes.h - What a pass manager does not show -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_PASSES_H
#define MLIR_HARDEN_LIB_COMPAT_PASSES_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class DialectRegistry;
class MLIRContext;
class OpPassManager;
class Operation;
class Pass;
} // namespace mlir

namespace mlir::harden {

/// Returns whether `pass` only runs nested pipelines on the children of its op.
bool isAdaptor(const Pass &pass);

/// Returns the pipelines of `pass`, which are none unless it is an adaptor.
MutableArrayRef<OpPassManager> getNestedPipelines(Pass &pass);

/// Returns whether `pass` can run on `op`.
bool canRunOn(const Pass &pass, Operation *op);

/// Adds a copy of `pass`, with its options, to `pipeline`.
void addCopy(OpPassManager &pipeline, const Pass &pass);

/// Loads `dialects` although a pass manager is running, which MLIR forbids for
/// the sake of other threads. The caller knows that there are none.
void loadDialectsInPipeline(const DialectRegistry &dialects,
                            MLIRContext *context);

/// The state of a pass that its manager is about to run, or has just run.
class PassExecution {
public:
  explicit PassExecution(Pass &pass) : pass(pass) {}

  Operation *getOperation() const;
  bool hasFailed() const;
  /// Returns whether the pass claims to have changed nothing.
  bool preservesAll() const;

  /// Drops the analyses of the op, as the IR has changed ahead of the pass.
  void invalidateAnalyses();
  /// Takes back what the pass has preserved, as the IR has changed after it.
  void preserveNothing();
  /// Keeps the manager from verifying the op after the pass.
  void skipVerification();
  /// Makes the manager see the pass as failed, whether it has run or not.
  /// `action` is the function that the context's action handler was given.
  void fail(function_ref<void()> action);

private:
  Pass &pass;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_PASSES_H
