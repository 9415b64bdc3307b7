//===- OperandChecks.h - Checks that TOSA passes share ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_OPERANDCHECKS_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_OPERANDCHECKS_H

#include "Legality/Requirements.h"
#include "Legality/Tosa/PassRules.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::harden {

/// One operand or result of an op, or all of either.
struct Slot {
  static constexpr unsigned every = ~0U;

  /// Returns the values of `op` that this stands for.
  ValueRange getValues(Operation *op) const;

  bool isResult;
  unsigned index;
  /// What messages call it.
  StringRef name;
};

constexpr Slot operand(unsigned index, StringRef name) {
  return {false, index, name};
}
inline constexpr Slot theInput = operand(0, "the input");
inline constexpr Slot everyOperand = operand(Slot::every, "an operand");
inline constexpr Slot theResult = {true, Slot::every, "the result"};

/// A set of element types.
struct TypeClass {
  bool (*contains)(Type);
  /// Completes "expected ...".
  StringRef description;
};

inline constexpr TypeClass floats = {
    [](Type type) { return isa<FloatType>(type); }, "a float"};
inline constexpr TypeClass integers = {
    [](Type type) { return isa<IntegerType>(type); }, "an integer"};
inline constexpr TypeClass integersOrFloats = {
    [](Type type) { return type.isIntOrFloat(); }, "an integer or a float"};
inline constexpr TypeClass signlessIntegers = {
    [](Type type) { return type.isSignlessInteger(); }, "a signless integer"};
inline constexpr TypeClass signlessOrFloats = {
    [](Type type) { return type.isSignlessIntOrFloat(); },
    "a signless integer or a float"};
inline constexpr TypeClass notUnsigned = {
    [](Type type) { return !type.isUnsignedInteger(); },
    "a type that is not unsigned"};

/// Attaches a repair to the finding of a shared check, if it knows one for the
/// op.
using OfferFn = void (*)(Operation *, Finding &);

/// The tensors in `slots` are ranked.
CheckFn ranked(ArrayRef<Slot> slots);

/// The tensors in `slots` are ranked, and their sizes from dimension `firstDim`
/// on are static.
CheckFn staticShape(ArrayRef<Slot> slots, int64_t firstDim = 0);

/// The elements of the values in `slots` have a type in `allowed`.
CheckFn elementType(ArrayRef<Slot> slots, TypeClass allowed,
                    OfferFn offer = nullptr);

/// The values in `slots` have the element type of the result. The verifiers let
/// most quantized types stand beside their storage type.
CheckFn resultElementType(ArrayRef<Slot> slots);

/// The values in `slots` are defined by constant ops.
CheckFn constantOperand(ArrayRef<Slot> slots, OfferFn offer = nullptr);

/// The tests behind those, for checks that hold only sometimes.
LogicalResult checkRanked(Value value, StringRef name, Checker &checker);
LogicalResult checkStaticShape(Value value, StringRef name, int64_t firstDim,
                               Checker &checker);
LogicalResult checkElementType(Value value, StringRef name, TypeClass allowed,
                               Checker &checker);

/// Tests, for `resultTypeRule`, that `result` has the type that the pass builds
/// in its place: `built`, or a tensor of `shape` with no encoding. The repair
/// creates a `tensor.cast`.
LogicalResult checkResultType(Value result, Type built, Checker &checker);
LogicalResult checkResultShape(Value result, ArrayRef<int64_t> shape,
                               Checker &checker);

/// Gives `result` the compatible `type`, and casts it back for its users.
void retypeResult(OpResult result, Type type, RewriterBase &rewriter);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_OPERANDCHECKS_H
