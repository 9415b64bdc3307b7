//===- ScratchCopy.h - IR to try passes on ----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_PASSES_SCRATCHCOPY_H
#define MLIR_HARDEN_LIB_PASSES_SCRATCHCOPY_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::harden {

/// Copies `root`, inside copies of the ops around it, and returns the
/// outermost. Other threads may be rewriting what else those hold, so they get
/// only the symbols that `root` needs, with stand-ins for functions.
OwningOpRef<Operation *> copyWithSurroundings(Operation *root);

/// Replaces `op` with a stand-in that a pass does not have to lower. Fails if
/// there can be none, as for a terminator or a symbol.
LogicalResult replaceWithStandIn(Operation *op);

bool isStandIn(Operation *op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_PASSES_SCRATCHCOPY_H
