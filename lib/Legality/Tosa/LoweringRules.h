//===- LoweringRules.h - What the TOSA lowerings share ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_LOWERINGRULES_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_LOWERINGRULES_H

#include "Legality/Tosa/OperandChecks.h"
#include "mlir/IR/BuiltinAttributes.h"

namespace mlir::harden {

inline constexpr Rule unsignedRule =
    Rule::precondition("lower-tosa-unsigned")
        .summary("Unsigned data does not reach a pass that reads or writes it "
                 "as signed.")
        .source("`tosa-to-linalg` sign-extends the unsigned input of a "
                "widening `cast` or `mul`, the bounds of a `clamp` and a "
                "run-time zero point of `rescale`, and saturates a cast from "
                "float to the signed range. The `ui8` value 200 becomes -56. "
                "So it does where a decomposition or a narrowing reads an "
                "unsigned zero point or bound, and in an op that orders or "
                "widens its data once the type has been made signless.")
        .remedy("convert to a wider signless type with tosa.rescale, which "
                "takes unsigned data")
        .repair("Ahead of `tosa-to-linalg`, the op becomes a `linalg.generic` "
                "that reads and writes its data as unsigned. Ahead of the "
                "other passes, the data is extended with zeros or moved to the "
                "signed range.");

inline constexpr Rule runtimeParameterRule =
    Rule::precondition("lower-tosa-runtime-parameter")
        .summary("A shift, a multiplier or a zero point that is not a "
                 "constant comes with data that the pass can pair it with.")
        .source("`tosa-to-linalg` broadcasts such a parameter of `mul` or "
                "`negate`, which has rank 1, as if it had the data's rank. It "
                "reads past the parameter's shape unless each later dimension "
                "of the data has a static size above 1. `rescale` indexes a "
                "parameter of dynamic size by channel.")
        .remedy("make the parameter a constant")
        .repair("The op becomes a `linalg.generic` that reads the parameter as "
                "a scalar.")
        .nonLocal();

inline constexpr Rule constantPairRule =
    Rule::precondition("lower-tosa-constant-pair")
        .summary("The zero points of an integer `negate`, and the multiplier "
                 "and shift of a `rescale`, are both constant or both not.")
        .source("`tosa-to-linalg` has a path for two constants and one for "
                "none. With one, `negate` reads a missing block argument, and "
                "`rescale` reads from an empty tensor.")
        .remedy("make both operands constants, or pass both at run time")
        .repair(
            "The op becomes a `linalg.generic` that takes any mix of the two.")
        .nonLocal();

inline constexpr Rule amountRule =
    Rule::precondition("lower-tosa-known-amount")
        .summary("The amounts in a shape operand are real ones, or can be "
                 "worked out.")
        .source(
            "Front ends write -1 for an amount that they do not know. The "
            "lowerings crop by it in `pad`, and take the input's size for it "
            "in `tile`. To find a dynamic size, `reshape` divides by the "
            "others, and `slice` needs a start within the input.")
        .remedy("write the real amount in the tosa.const_shape")
        .nonLocal();

inline constexpr Rule exactTypeRule =
    Rule::precondition("lower-tosa-exact-type")
        .summary("A value keeps exactly one type as it passes through control "
                 "flow or a variable.")
        .source("TOSA asks only for compatible shapes there. `scf.if`, "
                "`scf.while` and `ml_program.global` ask for equal types, and "
                "the lowerings insert no cast.")
        .remedy("declare one type throughout, with a tensor.cast where a value "
                "has another")
        .repair("A `tensor.cast` is put wherever the type changes.");

inline constexpr Rule roundingModeRule =
    Rule::precondition("lower-tosa-rounding-mode")
        .summary("The rounding mode is one that the lowering implements.")
        .source("There is no lowering for `INEXACT_ROUND`, nor for "
                "`DOUBLE_ROUND` with a 16-bit multiplier.")
        .remedy("use SINGLE_ROUND")
        .repair("`INEXACT_ROUND` becomes `SINGLE_ROUND`, which the "
                "specification says is within its error bound.");

inline constexpr Rule paddedSizeRule =
    Rule::precondition("lower-tosa-padded-size")
        .summary(
            "The sizes of a convolution's or a pool's input fit in 64 bits "
            "with its padding.")
        .source("`tosa-to-linalg-named` pads the input as a tensor of its own, "
                "and lets the sum wrap.")
        .remedy("make the input or the padding smaller");

inline constexpr Rule infinityRule =
    Rule::precondition("lower-tosa-infinite-extremum")
        .summary("The search for a maximum or minimum of floats starts from a "
                 "value that every element replaces.")
        .source("The lowerings of `argmax`, `max_pool2d`, `reduce_max` and "
                "`reduce_min` start from the most extreme finite value. The "
                "specification starts from an infinity, or from NaN if that is "
                "ignored.")
        .remedy("turn the rule off if the input is always finite")
        .repair("The op is lowered by stock's pattern, and the start value is "
                "changed. An `argmax` that ignores NaN also gets another "
                "comparison.");

/// Tests that `result`, if it is used, has the type of the value that replaces
/// it. A conversion fails when it is left with a cast between the two.
LogicalResult checkReplacement(Value result, Type replacement,
                               Checker &checker);

/// Tests that the ranked result of `op` has no encoding. The lowerings start
/// from a `tensor.empty` without one.
LogicalResult checkPlainResult(Operation *op, Checker &checker);

/// Tests, for `amountRule`, that no element of the literal `shape` is negative.
LogicalResult checkAmounts(Value shape, StringRef name, Checker &checker);

/// The shapes in `slots` come straight from `tosa.const_shape`.
CheckFn literalShape(ArrayRef<Slot> slots);

/// Offers to write `shape`, an operand or the result of the op of `finding`, as
/// a `tosa.const_shape`, if its values are known.
Finding &offerLiteralShape(Finding &finding, Value shape, Checker &checker);

/// Rejects the op, for `constantPairRule`, as only one of two operands is a
/// constant.
Finding &rejectPair(StringRef first, StringRef second, bool isFirstConstant,
                    Checker &checker);

/// Rejects an op, for `roundingModeRule`, if its mode is `INEXACT_ROUND`.
LogicalResult checkExactRounding(Operation *op, Checker &checker);

/// Offers to make constants of the zero points of `op` that are computed but
/// can only be 0. Returns whether there are any.
bool offerZeroZeroPoints(Operation *op, Finding &finding);

/// Tests, for `infinityRule`, an op that searches its first operand.
LogicalResult checkStartValue(Operation *op, Checker &checker);

/// Lowers an op that searches floats with stock's pattern, but from NaN.
void lowerFromNaN(Operation *op, RewriterBase &rewriter);

/// Offers to run `op` on the storage type of its quantized input, or on a wider
/// signless type than its unsigned one. The other operands stay.
void offerSignlessData(Operation *op, Finding &finding);

/// Offers to lower a convolution or an `avg_pool2d` with the type of its result
/// as the accumulator, which `acc_type` cannot name if it is `f64` or `i64`.
void offerWideAccumulator(Operation *op, Finding &finding);

/// Offers to lower a `transpose_conv2d` with no decomposition.
void offerTransposedLoops(Operation *op, Finding &finding);

/// The parts of the rules of `tosa-to-linalg`.
void addCastRules(PassRules &pass);
void addElementwiseRules(PassRules &pass);
void addReductionRules(PassRules &pass);
void addRescaleRules(PassRules &pass);
void addResizeRules(PassRules &pass);
void addUndefinedOperandRules(PassRules &pass);

/// A part of the rules of `tosa-to-scf`.
void addScatterIndexRule(PassRules &pass);

/// The parts of the rules of `tosa-to-linalg-named`.
void addProductRules(PassRules &pass);
void addPoolRules(PassRules &pass);

/// Returns a dimension of the input of a convolution or a pool whose padded
/// size overflows.
std::optional<int64_t> findOverflowingDim(Operation *op);

/// Tests, for `paddedSizeRule`, that there is none.
LogicalResult checkPaddedSize(Operation *op, Checker &checker);

/// Returns whether `arith` can extend `from` to `to`, or need not.
bool extendsTo(Type from, Type to);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_LOWERINGRULES_H
