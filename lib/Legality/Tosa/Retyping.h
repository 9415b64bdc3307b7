//===- Retyping.h - Passes that convert element types -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the narrowing passes and `tosa-convert-integer-type-to-signless` share.
// Each rebuilds ops with other element types in one dialect conversion.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_RETYPING_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_RETYPING_H

#include "Legality/Tosa/PassRules.h"

namespace mlir::harden {

inline constexpr Rule retypedOpRule =
    Rule::precondition("lower-retyped-op")
        .summary("An op is still valid when a pass converts the element types "
                 "of its tensors and nothing else.")
        .source("The pass rebuilds the op with new operand and result types. "
                "What has to agree with them stays as it was: an attribute, a "
                "scalar, or the declaration of a variable.")
        .remedy("give the op, and what it refers to, the new element type "
                "yourself")
        .repair("A `clamp` of signed or unsigned integers gets signless "
                "bounds, and an unsigned `arith.constant` becomes a "
                "`tosa.const`.");

/// Returns whether `convert` changes the type of an operand or a result.
inline bool isRetyped(Operation *op, function_ref<Type(Type)> convert) {
  auto changes = [&](Type type) { return convert(type) != type; };
  return llvm::any_of(op->getOperandTypes(), changes) ||
         llvm::any_of(op->getResultTypes(), changes);
}

/// Verifies `op` and its terminators with the types that `convert` gives them,
/// and returns the finding if they fail.
Finding *verifyRetyped(Operation *op, function_ref<Type(Type)> convert,
                       Checker &checker);

/// A conversion that cannot legalize an op undoes its rewrites, and these
/// passes crash if that has to move a region back. Call this on every op in
/// order. It returns a retyped op with regions that comes before `op` or holds
/// it.
Operation *findConvertedRegions(Operation *op, function_ref<Type(Type)> convert,
                                Checker &checker);

/// Ends the message of `finding` with why the pass cannot fail cleanly.
Finding &addPointOfNoReturn(Finding &finding, Operation *converted);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_RETYPING_H
