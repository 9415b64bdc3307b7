//===- Forecast.h - What becomes of an op before it is lowered --*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A requirement does not hold an op to account if the op is gone, or has been
// mended, by the time that a pattern would meet it.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_FORECAST_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_FORECAST_H

#include "Legality/Tosa/PassRules.h"

namespace mlir::harden {

/// Returns whether the fold of `op` gives a constant, as its operands are now.
bool foldsToConstant(Operation *op);

/// The exemption of a conversion in which `tosa.const` is legal. A conversion
/// tries to fold an op before it tries a pattern.
bool isFoldedAway(Operation *op, Checker &);

/// The exemption of a conversion that takes a fold back if it gives a constant.
bool isForwarded(Operation *op, Checker &);

/// Returns what a pattern of such a conversion sees in the place of `value`,
/// once the ops that fold to an earlier value are gone.
Value getForwardedValue(Value value);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_FORECAST_H
