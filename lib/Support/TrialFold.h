//===- TrialFold.h - Fold an op without changing it -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A folder may change its op in place, so these fold a copy. The vetoes apply
// to the copy as they would to the op.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_TRIALFOLD_H
#define MLIR_HARDEN_LIB_SUPPORT_TRIALFOLD_H

#include "mlir/IR/OpDefinition.h"

namespace mlir::harden {

/// Returns the constant or the other value that `op`, with its operands as they
/// are, folds to. It is null if there is none, or if `op` has regions or
/// several results.
OpFoldResult tryFold(Operation *op);

/// Returns the elements that `value` has once the ops that compute it have been
/// folded, or null.
ElementsAttr getFoldedConstant(Value value);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_TRIALFOLD_H
