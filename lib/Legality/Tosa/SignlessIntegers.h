//===- SignlessIntegers.h - Integers made signless --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_SIGNLESSINTEGERS_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_SIGNLESSINTEGERS_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace mlir::harden {

inline constexpr StringRef signlessPass =
    "tosa-convert-integer-type-to-signless";

/// Has `finding` offer, where that can be done, to run `op` on signless
/// integers that have the order and the differences of its own.
Finding &offerSignedRange(Finding &finding, Operation *op);

/// Binds the rules that keep unsigned data from being read as signed.
void populateSignlessMeaningRules(RuleRegistry &rules);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_SIGNLESSINTEGERS_H
