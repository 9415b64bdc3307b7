//===- StockLowering.h - Ask stock about a single op ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_STOCKLOWERING_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_STOCKLOWERING_H

#include "mlir-harden/Core/Checker.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::harden {

/// The exemption of a conversion in which `tosa.const` is legal. A conversion
/// tries to fold an op before it tries a pattern.
bool isFoldedAway(Operation *op, Checker &);

/// The exemption of a conversion that takes a fold back if it gives a constant.
bool isForwarded(Operation *op, Checker &);

/// Lowers `op` alone with the patterns of its stock pass, converting no type.
/// Then calls `mend` on each op that they have built, with `rewriter` ahead of
/// it, bar the bodies of Linalg's named ops. `mend` may replace or erase that
/// op.
void lowerWithStock(Operation *op, RewriterBase &rewriter,
                    function_ref<void(Operation *)> mend = nullptr);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_STOCKLOWERING_H
