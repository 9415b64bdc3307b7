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

#include "Legality/Tosa/FunctionAnalysis.h"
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
                "yourself");

/// Rejects `op`, which fails verification with `error` once it is retyped.
void rejectRetyped(Operation *op, StringRef error, Checker &checker);

/// A conversion that cannot legalize an op undoes its rewrites, and these
/// passes crash if that has to move a region back. Rejects the first op of
/// `function` that `isIllegal`, if it comes after or inside a retyped op with
/// regions.
void checkRollBack(func::FuncOp function, const Rule &rule, Checker &checker,
                   function_ref<bool(Operation *)> isRetyped,
                   function_ref<bool(Operation *)> isIllegal,
                   function_ref<void(Operation *, Finding &)> explain);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_RETYPING_H
