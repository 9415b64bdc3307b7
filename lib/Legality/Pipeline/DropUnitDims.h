//===- DropUnitDims.h - Pads that Linalg rebuilds ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_DROPUNITDIMS_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_DROPUNITDIMS_H

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::harden {

/// Returns whether `op` would verify with its constant amounts made static.
bool hasSizesOfItsConstants(tensor::PadOp op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_DROPUNITDIMS_H
