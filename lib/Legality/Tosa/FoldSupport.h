//===- FoldSupport.h - What the TOSA vetoes share ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_FOLDSUPPORT_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_FOLDSUPPORT_H

#include "Legality/FoldResultType.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::harden {

inline constexpr Rule foldStorageRule =
    Rule::veto("fold-tosa-constant-storage")
        .summary("A rewrite reads a constant only if it can read the way that "
                 "the constant is stored.")
        .source("The folders take every constant for inline numbers. They "
                "crash on a `dense_resource`, on strings and on `ub.poison`, "
                "read past the end of a resource of packed bits, and take some "
                "sparse integers for floats.")
        .remedy("store the constant inline, as dense<...>")
        .nonLocal();

inline constexpr Rule foldUnsignedOrderRule =
    Rule::veto("fold-tosa-unsigned-order")
        .summary("Unsigned constants are ordered as unsigned numbers.")
        .source("The folders of the comparisons and of the minimum and maximum "
                "reductions always compare with a sign, so 200 is less than 1 "
                "in `ui8`.")
        .remedy("cast the operands to a wider signless type")
        .nonLocal();

inline constexpr Rule foldNanModeRule =
    Rule::veto("fold-tosa-nan-mode")
        .summary("A rewrite keeps what `nan_mode = IGNORE` does to a NaN.")
        .source("TOSA's CLAMP turns a NaN into `min_val` in that mode, even if "
                "its range is infinite. MAX_POOL2D gives NaN for a window of "
                "NaNs, but not once an explicit pad has put a number in it.")
        .remedy("use nan_mode = PROPAGATE if no NaN can occur")
        .nonLocal();

inline constexpr Rule foldInferredSizeRule =
    Rule::veto("fold-tosa-inferred-size")
        .summary("A rewrite does not take the placeholder -1 for a size.")
        .source("-1 in the shape of a reshape or the size of a slice stands "
                "for whatever is left. The folder of a constant reshape "
                "crashes on it, and a slice of a concat or of a pad selects "
                "the wrong elements.")
        .remedy("write the size out")
        .nonLocal();

inline constexpr Rule foldRankedRule =
    Rule::veto("fold-tosa-ranked")
        .summary("A pattern that reads the shape of a tensor runs only on a "
                 "ranked one.")
        .source("The patterns that remove a clamp and that resolve the size of "
                "a slice crash on an unranked tensor.")
        .remedy("infer the shapes first, with tosa-infer-shapes");

/// Returns the constant that the rewrite takes `value` for, if it is a splat of
/// numbers.
DenseElementsAttr getSplat(Value value, VetoChecker &checker);

/// Returns whether that is a splat of zeros, of either sign.
bool isZeroSplat(Value value, VetoChecker &checker);

/// Returns whether `ElementsAttr::getValues` works on the constant `attr`.
bool isIterable(Attribute attr);

/// Returns the element type of `value`, or its storage type if it is quantized.
Type getStorageType(Value value);

/// Rejects a rewrite that makes a constant, unless `result` has a static shape.
LogicalResult checkStaticResult(Value result, VetoChecker &checker);

/// Rejects a pattern that replaces `result` with `input`, if their types
/// differ.
LogicalResult checkSameType(Value input, Value result, VetoChecker &checker);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_FOLDSUPPORT_H
