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
                "takes unsigned data");

inline constexpr Rule runtimeParameterRule =
    Rule::precondition("lower-tosa-runtime-parameter")
        .summary("A shift, a multiplier or a zero point that is not a "
                 "constant comes with data that the pass can pair it with.")
        .source("`tosa-to-linalg` broadcasts such a parameter of `mul` or "
                "`negate`, which has rank 1, as if it had the data's rank. It "
                "reads past the parameter's shape unless each later dimension "
                "of the data has a static size above 1. `rescale` indexes a "
                "parameter of dynamic size by channel.")
        .remedy("make the parameter a constant, or reshape the data to rank 1")
        .nonLocal();

inline constexpr Rule constantPairRule =
    Rule::precondition("lower-tosa-constant-pair")
        .summary("The zero points of an integer `negate`, and the multiplier "
                 "and shift of a `rescale`, are both constant or both not.")
        .source("`tosa-to-linalg` has a path for two constants and one for "
                "none. With one, `negate` reads a missing block argument, and "
                "`rescale` reads from an empty tensor.")
        .remedy("make both operands constants, or pass both at run time")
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
                "has another");

inline constexpr Rule roundingModeRule =
    Rule::precondition("lower-tosa-rounding-mode")
        .summary("The rounding mode is one that the lowering implements.")
        .source("There is no lowering for `INEXACT_ROUND`, nor for "
                "`DOUBLE_ROUND` with a 16-bit multiplier.")
        .remedy("use SINGLE_ROUND");

inline constexpr Rule infinityRule =
    Rule::precondition("lower-tosa-infinite-extremum")
        .summary("A maximum or minimum is not taken over floats that may all "
                 "be infinite.")
        .source("The lowerings of `argmax`, `max_pool2d`, `reduce_max` and "
                "`reduce_min` start from the most extreme finite value, where "
                "the specification starts from an infinity.")
        .remedy("clamp the input to finite values if it can hold infinities")
        .optIn();

/// Returns the pass that lowers `op`, among those that leave other TOSA ops
/// alone. It is empty if there is none.
StringRef getLoweringPass(Operation *op);

/// Tests that `result`, if it is used, has the type of the value that replaces
/// it. A conversion fails when it is left with a cast between the two.
LogicalResult checkReplacement(Value result, Type replacement,
                               Checker &checker);

/// Tests that the ranked result of `op` has no encoding. The lowerings start
/// from a `tensor.empty` without one.
LogicalResult checkPlainResult(Operation *op, Checker &checker);

/// Tests, for `amountRule`, that no element of the literal `shape` is negative.
LogicalResult checkAmounts(Value shape, StringRef name, Checker &checker);

/// Tests, for `constantPairRule`, that `first` and `second` are alike.
LogicalResult checkPair(Value first, StringRef firstName, Value second,
                        StringRef secondName, bool (*isConstant)(Value),
                        Checker &checker);

/// Tests, for `infinityRule`, that the first operand cannot be infinite.
LogicalResult checkFinite(Operation *op, Checker &checker);

/// The parts of the table of `tosa-to-linalg`.
void addElementwiseRules(PassRules &pass);
void addRescaleRules(PassRules &pass);
void addResizeRules(PassRules &pass);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_LOWERINGRULES_H
