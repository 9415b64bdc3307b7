//===- RepairBuilder.h - Build the ops that replace a TOSA op ---*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A repair ahead of a lowering builds Arith, Tensor and Linalg ops, since the
// passes for the TOSA ops that it might build instead may have run already.
// Arith computes on signless integers only, so scalars here are signless, and
// whoever uses one says whether it is unsigned.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_REPAIRBUILDER_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_REPAIRBUILDER_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::harden {

/// Returns the float or the signless integer that an element of `tensor` is
/// stored as, or null if there is none.
Type getScalarType(Value tensor);

/// Returns whether the elements of `tensor` are stored as unsigned integers.
bool isUnsignedData(Value tensor);

/// Returns whether `tensors` are all ranked, and have a scalar type.
bool areComputable(ValueRange tensors);

/// Builds ops ahead of one op, with its location.
class RepairBuilder : public ImplicitLocOpBuilder {
public:
  /// Computes an element from one of each input.
  using BodyFn = function_ref<Value(ArrayRef<Value>)>;

  RepairBuilder(Operation *op, RewriterBase &rewriter)
      : ImplicitLocOpBuilder(op->getLoc(), rewriter), op(op),
        rewriter(rewriter) {}

  template <typename OpT, typename... Args>
  Value make(Args &&...arguments) {
    return OpT::create(*this, std::forward<Args>(arguments)...)->getResult(0);
  }

  //===--------------------------------------------------------------------===//
  // Scalars
  //===--------------------------------------------------------------------===//

  Value makeInteger(const APInt &value);
  Value makeInteger(Type type, int64_t value);
  Value makeFloat(Type type, const APFloat &value);
  /// Makes a zero of a scalar type, or of a tensor type with a static shape.
  Value makeZero(Type type);

  /// Returns the integer `scalar` as `type`, which has the same width.
  Value reinterpret(Value scalar, Type type);
  /// Extends or truncates `scalar` to `type`, which is of the same kind.
  Value convert(Value scalar, Type type, bool isUnsigned = false);
  /// Clamps the signed integer `scalar` to the range of the narrower `type`,
  /// and truncates it.
  Value saturate(Value scalar, Type type, bool isUnsigned);
  /// Returns the first element of `tensor`, an integer tensor of rank 1.
  Value getFirstElement(Value tensor);

  //===--------------------------------------------------------------------===//
  // Tensors
  //===--------------------------------------------------------------------===//

  /// Returns `tensor` as the compatible `type`, with the same bits.
  Value castTo(Value tensor, Type type);
  /// Returns `tensor` with signless or float elements, if that needs no copy
  /// once it is bufferized. Otherwise its elements stay unsigned.
  Value toStorage(Value tensor);

  /// Builds a `linalg.generic` that applies `body` to the elements of `inputs`.
  /// They are broadcast as TOSA's operands are, also at run time, and an input
  /// of a lower rank than the first stands for the last dimensions.
  Value map(ValueRange inputs, Type element, BodyFn body);
  /// Returns `tensor` with its elements converted to the scalar type `element`.
  Value convertElements(Value tensor, Type element);
  /// Like `convertElements`, and subtracts `zeroPoint` from integers.
  Value subtractZeroPoint(Value tensor, Value zeroPoint, Type element);

  //===--------------------------------------------------------------------===//
  // The op
  //===--------------------------------------------------------------------===//

  /// Builds a copy of the op with other operands and another element type.
  Value cloneWith(ValueRange operands, Type element);
  /// Returns whether each user of the op takes it as a signless tensor.
  bool hasSignlessUsers() const;

  /// Replaces the op by `tensor`, as `castTo` its type.
  void replace(Value tensor);
  /// Replaces the op by `map`. `body` gives the result's scalar type.
  void replaceByMap(ValueRange inputs, BodyFn body);
  /// Replaces the op by `tensor`, with the elements converted if need be.
  void replaceByConverted(Value tensor);

private:
  Operation *op;
  RewriterBase &rewriter;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_REPAIRBUILDER_H
