//===- ShapeRefinement.h - The types that inference will find ---*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An unranked type can hide a rank on which an op's inference function reads
// out of bounds. So `tosa-infer-shapes` cannot be tried on a clone: it would
// crash there. This calls the same functions, one op at a time, and lets a
// check see the op before each call.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_SHAPEREFINEMENT_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_SHAPEREFINEMENT_H

#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace mlir::harden {

/// Calls `refine` on the TOSA ops of `body` that infer their shapes, in order.
/// It gives the arguments of a `cond_if` and of a `while_loop` their types in
/// `trial`, and goes through a loop again while the carried types widen.
void visitInferredOps(Region &body, TypeTrial &trial,
                      function_ref<void(InferShapedTypeOpInterface)> refine);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_SHAPEREFINEMENT_H
