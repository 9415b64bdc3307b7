//===- Engine.h - The engine's state in a context ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_ENGINE_H
#define MLIR_HARDEN_LIB_ENGINE_ENGINE_H

#include "Engine/CheckedOps.h"
#include "Engine/OpScopes.h"
#include "Engine/PassGate.h"

#include <memory>

namespace mlir::harden {
class HardenDialect;
class OpHook;
class PassRun;
class RuleSet;
class Verification;

/// Owns the op hooks and the action handler of one context, and knows which
/// passes and verifications are running in it.
class Engine {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Engine)

  static Engine &get(MLIRContext *context);

  explicit Engine(HardenDialect &dialect);
  ~Engine();

  /// Hooks the ops of the context, those of later dialects too, and becomes its
  /// action handler. A handler that it has already is called around ours. This
  /// needs the context to itself, and may be repeated.
  void install();
  /// Returns whether our action handler is still called.
  bool handlesActions() const { return !handlerToken.expired(); }
  /// Emits an error at `op` that our handler has been replaced, the first time.
  void reportLostHandler(Operation *op);

  const RuleSet &rules;
  PassGate gate;
  CheckedOps checkedOps;
  OpScopes<PassRun> passes;
  /// The verifications that have handed their root to the stock verifier.
  OpScopes<Verification> verifications;

private:
  void handle(function_ref<void()> transform, const tracing::Action &action);

  HardenDialect &dialect;
  DenseMap<OperationName, std::unique_ptr<OpHook>> hooks;
  /// Expires when the context destroys our handler, as it gets another.
  std::weak_ptr<void> handlerToken;
  std::atomic<bool> hasReportedLoss = false;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_ENGINE_H
