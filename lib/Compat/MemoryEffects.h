//===- MemoryEffects.h - Correct an op's memory effects ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_MEMORYEFFECTS_H
#define MLIR_HARDEN_LIB_COMPAT_MEMORYEFFECTS_H

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir::harden {

/// Changes what `MemoryEffectOpInterface` says of one op name in one context.
/// Every pass asks that interface before it erases, merges or moves an op, and
/// its method is a function pointer in a table of the context.
class MemoryEffectsHook {
public:
  /// From now on, an op for which `HookT::hasEffects(op)` holds may read and
  /// write any memory. `HookT::getMemoryEffectsHook(op)` returns this object.
  template <typename HookT>
  void install(RegisteredOperationName name) {
    Methods *methods = name.getInterface<MemoryEffectOpInterface>();
    if (!methods || methods->getEffects == getEffects<HookT>)
      return;
    stock = *methods;
    methods->getEffects = getEffects<HookT>;
  }

private:
  using Methods = MemoryEffectOpInterface::Concept;

  template <typename HookT>
  static void
  getEffects(const Methods *self, Operation *op,
             SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
    HookT::getMemoryEffectsHook(op).stock.getEffects(self, op, effects);
    if (!HookT::hasEffects(op))
      return;
    effects.emplace_back(MemoryEffects::Read::get());
    effects.emplace_back(MemoryEffects::Write::get());
    // Some analyses look only for the effects on one value.
    for (OpOperand &operand : op->getOpOperands()) {
      if (isa<BaseMemRefType>(operand.get().getType())) {
        effects.emplace_back(MemoryEffects::Read::get(), &operand);
        effects.emplace_back(MemoryEffects::Write::get(), &operand);
      }
    }
  }

  Methods stock = {};
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_MEMORYEFFECTS_H
