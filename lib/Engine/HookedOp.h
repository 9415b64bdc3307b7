//===- HookedOp.h - Rules within an op's fold and verifier ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_HOOKEDOP_H
#define MLIR_HARDEN_LIB_ENGINE_HOOKEDOP_H

#include "Compat/MemoryEffects.h"
#include "Compat/OpHook.h"
#include "Compat/RegionBranch.h"
#include "Core/CheckTable.h"
#include "mlir-harden/Core/RuleRegistry.h"

namespace mlir::harden {
class Engine;

/// Runs the rules of one op name whenever such an op is folded or verified.
class HookedOp final : public OpHook {
public:
  HookedOp(RegisteredOperationName name, Engine &engine)
      : OpHook(name), engine(engine) {}

  /// Looks up the checks of the op again, and intercepts what they need.
  void update(RegisteredOperationName name);

  /// What `RegionBranchHook` asks for.
  static bool hidesOperands(Operation *op, ArrayRef<Attribute> constants);
  static RegionBranchHook &getRegionBranchHook(Operation *op);

  /// What `MemoryEffectsHook` asks for.
  static bool hasEffects(Operation *op);
  static MemoryEffectsHook &getMemoryEffectsHook(Operation *op);

private:
  LogicalResult fold(Operation *op, ArrayRef<Attribute> operands,
                     SmallVectorImpl<OpFoldResult> &results) override;
  LogicalResult verify(Operation *op) override;
  LogicalResult verifyRegions(Operation *op) override;

  Engine &engine;
  ArrayRef<const Binding *> beforeFold, afterFold, beforeRegionEntry,
      beforeEffects;
  bool hasPatternVetoes = false;
  ConstantReaderFn readConstant = nullptr;
  /// The op's verifier without its structure.
  LogicalResult (*verifyRest)(Operation *) = verifyAsStock;
  RegionBranchHook regionBranchHook;
  MemoryEffectsHook memoryEffectsHook;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_HOOKEDOP_H
