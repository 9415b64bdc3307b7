//===- AlikeOps.h - Judge like ops once -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_ALIKEOPS_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_ALIKEOPS_H

#include "mlir/IR/Operation.h"

namespace mlir::harden {

/// Remembers the last op of each name that has passed a test. Indexing maps
/// take long to build, and are the same for ops that differ only in their
/// values.
class AlikeOps {
public:
  /// Returns `test()`, unless an op with the attributes and the operand types
  /// of `op` has passed it.
  template <typename Fn>
  bool passes(Operation *op, Fn test) {
    Operation *&known = passed[op->getName()];
    if (known &&
        known->getRawDictionaryAttrs() == op->getRawDictionaryAttrs() &&
        llvm::equal(known->getOperandTypes(), op->getOperandTypes()) &&
        (!op->getPropertiesStorage() ||
         op->getName().compareOpProperties(known->getPropertiesStorage(),
                                           op->getPropertiesStorage())))
      return true;
    if (!test())
      return false;
    known = op;
    return true;
  }

private:
  llvm::SmallDenseMap<OperationName, Operation *, 8> passed;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_ALIKEOPS_H
