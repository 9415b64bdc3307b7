//===- CastFolding.h - Folding a cast into its neighbour --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_CASTFOLDING_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_CASTFOLDING_H

#include "mlir-harden/Core/Rule.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace mlir::harden {
class VetoChecker;

inline constexpr Rule castConflictRule =
    Rule::veto("fold-cast-conflict")
        .summary("A cast is folded into a Linalg or MemRef op only if the op "
                 "verifies with the more static type.")
        .source("Sizes or strides that disagree behind a dynamic type are "
                "valid IR, undefined only if executed. The rewrites bring them "
                "into one op without comparing them.")
        .remedy("correct the sizes if the op can be executed")
        .nonLocal();

/// Rejects `op` if it would not verify once each operand has the type that
/// `getNewType` gives it. Null keeps a type. A result follows the operand that
/// it is tied to.
LogicalResult checkWithTypes(Operation *op,
                             function_ref<Type(OpOperand &)> getNewType,
                             VetoChecker &checker);

/// Rejects a fold that takes the place of each `memref.cast` that feeds `op`.
LogicalResult checkWithoutMemRefCasts(Operation *op, VetoChecker &checker);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_CASTFOLDING_H
