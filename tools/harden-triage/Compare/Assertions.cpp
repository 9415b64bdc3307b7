//===- Assertions.cpp - Writing checks for run time -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Assertions.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::harden::triage;

Value AssertionWriter::materialize(OpFoldResult value, OpFoldResult like) {
  if (auto known = dyn_cast<Value>(value))
    return known;
  auto other = dyn_cast_if_present<Value>(like);
  return arith::ConstantOp::create(
      b, b.getIntegerAttr(other ? other.getType() : b.getIndexType(),
                          *getConstantIntValue(value)));
}

OpFoldResult AssertionWriter::getSize(Value shaped, int64_t dim) {
  auto type = cast<ShapedType>(shaped.getType());
  if (!type.isDynamicDim(dim))
    return number(type.getDimSize(dim));
  return isa<TensorType>(type)
             ? tensor::DimOp::create(b, shaped, dim).getResult()
             : memref::DimOp::create(b, shaped, dim).getResult();
}

OpFoldResult AssertionWriter::countElements(Value shaped) {
  OpFoldResult count = number(1);
  for (int64_t dim : llvm::seq(cast<ShapedType>(shaped.getType()).getRank()))
    count = apply<arith::MulIOp>(count, getSize(shaped, dim));
  return count;
}

void AssertionWriter::require(OpFoldResult left, Predicate predicate,
                              OpFoldResult right, StringRef message) {
  Value first = materialize(left, right), second = materialize(right, left);
  Value holds = b.createOrFold<arith::CmpIOp>(predicate, first, second);
  if (!matchPattern(holds, m_One()))
    cf::AssertOp::create(b, holds, message);
}

void AssertionWriter::requireSizes(ArrayRef<OpFoldResult> sizes) {
  for (OpFoldResult size : sizes)
    require(size, Predicate::sge, number(0), "a negative size");
}

void AssertionWriter::requireBelow(OpFoldResult index, OpFoldResult bound) {
  require(index, Predicate::ult, bound, "an index out of bounds");
}
