//===- TosaBuilder.h - Build TOSA ops in a repair ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A repair ahead of a pass from TOSA to TOSA builds TOSA ops, so that the
// result can still be validated and serialized.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSABUILDER_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSABUILDER_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::harden {

/// Builds ops in front of the op that is being repaired, at its location, and
/// works out their types. Sizes may be dynamic.
class TosaBuilder {
public:
  TosaBuilder(Operation *op, RewriterBase &rewriter)
      : op(op), rewriter(rewriter) {}

  template <typename OpT, typename... Args>
  OpT create(Args &&...arguments) {
    return OpT::create(rewriter, op->getLoc(),
                       std::forward<Args>(arguments)...);
  }

  Value constant(DenseElementsAttr elements);
  /// Returns a constant with `rank` sizes of 1.
  Value scalar(TypedAttr element, int64_t rank = 1);
  /// Returns a `tosa.const_shape`, in which a dynamic size is -1.
  Value literal(ArrayRef<int64_t> shape);
  Value convert(Value input, Type elementType);
  Value reshape(Value input, ArrayRef<int64_t> shape);
  /// Takes `size` entries of `axis`, from `start` on.
  Value slice(Value input, int64_t axis, int64_t start, int64_t size);
  /// `amounts` has two entries for each dimension.
  Value pad(Value input, ArrayRef<int64_t> amounts, Value padding);

  /// Changes an operand of the op.
  void setOperand(unsigned index, Value value);
  /// Has the op read an operand through a `tensor.cast` to `shape`.
  void castOperand(unsigned index, ArrayRef<int64_t> shape);
  /// Gives the result of the op `type`. Its users get what `restore` makes of
  /// the result, which has the old type. Later ops are built after that.
  void retypeResult(Type type, function_ref<Value(Value, Type)> restore);
  /// Restores the old type with a `CastOpT`.
  template <typename CastOpT>
  void retypeResult(Type type) {
    retypeResult(type, [&](Value result, Type old) -> Value {
      return create<CastOpT>(old, result);
    });
  }

private:
  Operation *op;
  RewriterBase &rewriter;
};

inline TensorType getTensorType(Value value) {
  return cast<TensorType>(value.getType());
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSABUILDER_H
