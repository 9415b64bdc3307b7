//===- Tensors.h - The tensors of a TOSA op ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stock tends to give up on a whole op when one of its tensors is unranked.
// With these accessors such a tensor only has sizes that are all dynamic.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DIALECT_TOSA_TENSORS_H
#define MLIR_HARDEN_LIB_DIALECT_TOSA_TENSORS_H

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/TypeUtilities.h"

#include "Support/CheckedSize.h"
#include <optional>

namespace mlir::harden::tosa_detail {

inline std::optional<int64_t> getRank(Value tensor) {
  if (auto type = dyn_cast<RankedTensorType>(tensor.getType()))
    return type.getRank();
  return std::nullopt;
}

/// Returns the sizes of `tensor`, or none if it is unranked.
inline ArrayRef<int64_t> getSizes(Value tensor) {
  if (auto type = dyn_cast<RankedTensorType>(tensor.getType()))
    return type.getShape();
  return {};
}

/// Returns a size of `tensor`, which is dynamic if it has no such dimension.
inline int64_t getSize(Value tensor, int64_t dim) {
  ArrayRef<int64_t> sizes = getSizes(tensor);
  return static_cast<size_t>(dim) < sizes.size() ? sizes[dim]
                                                 : ShapedType::kDynamic;
}

/// Returns whichever of two sizes that should be equal is static.
inline int64_t pickStatic(int64_t first, int64_t second) {
  return ShapedType::isStatic(first) ? first : second;
}

/// Returns the element type of `value`, and for a quantized one the integer
/// type that holds it.
inline Type getStorageType(Value value) {
  Type type = value.getType();
  auto ranked = dyn_cast<RankedTensorType>(type);
  type = ranked ? ranked.getElementType() : getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return quantized.getStorageType();
  return type;
}

/// An operand or a result, as a table names it.
struct Argument {
  StringRef name;
  /// The number of an operand. The results are numbered after the operands.
  unsigned position;

  /// The position of an operand that follows a variadic one.
  static constexpr unsigned lastOperand = ~0U;

  Value of(Operation *op) const {
    unsigned numOperands = op->getNumOperands();
    if (position == lastOperand)
      return op->getOperand(numOperands - 1);
    if (position < numOperands)
      return op->getOperand(position);
    return op->getResult(position - numOperands);
  }
};

} // namespace mlir::harden::tosa_detail

#endif // MLIR_HARDEN_LIB_DIALECT_TOSA_TENSORS_H
