//===- SubView.h - The dimensions that a subview drops ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_SUBVIEW_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_SUBVIEW_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::harden {

/// Returns whether `op.getDroppedDims()` would crash, or would name other
/// dimensions than the result type lacks.
bool hidesDroppedDims(memref::SubViewOp op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_SUBVIEW_H
