//===- TosaBuilder.cpp - Build TOSA ops in a repair -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/TosaBuilder.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"

using namespace mlir;
using namespace mlir::harden;

Value TosaBuilder::constant(DenseElementsAttr elements) {
  return create<tosa::ConstOp>(elements.getType(), elements);
}

Value TosaBuilder::scalar(TypedAttr element, int64_t rank) {
  return constant(DenseElementsAttr::get(
      RankedTensorType::get(SmallVector<int64_t>(rank, 1), element.getType()),
      Attribute(element)));
}

Value TosaBuilder::literal(ArrayRef<int64_t> shape) {
  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  return tosa::getTosaConstShape(builder, shape);
}

Value TosaBuilder::convert(Value input, Type elementType) {
  TensorType type = getTensorType(input);
  if (type.getElementType() == elementType)
    return input;
  return create<tosa::CastOp>(type.clone(elementType), input);
}

Value TosaBuilder::reshape(Value input, ArrayRef<int64_t> shape) {
  return create<tosa::ReshapeOp>(
      RankedTensorType::get(shape, getTensorType(input).getElementType()),
      input, literal(shape));
}

Value TosaBuilder::slice(Value input, int64_t axis, int64_t start,
                         int64_t size) {
  TensorType type = getTensorType(input);
  if (size == type.getDimSize(axis))
    return input;
  SmallVector<int64_t> starts(type.getRank()), shape(type.getShape());
  starts[axis] = start;
  shape[axis] = size;
  Value startShape = literal(starts);
  return create<tosa::SliceOp>(type.clone(shape), input, startShape,
                               literal(shape));
}

Value TosaBuilder::pad(Value input, ArrayRef<int64_t> amounts, Value padding) {
  if (llvm::all_of(amounts, [](int64_t amount) { return amount == 0; }))
    return input;
  TensorType type = getTensorType(input);
  SmallVector<int64_t> shape(type.getShape());
  for (auto [dim, size] : llvm::enumerate(shape))
    if (ShapedType::isStatic(size))
      size += amounts[2 * dim] + amounts[2 * dim + 1];
  return create<tosa::PadOp>(type.clone(shape), input, literal(amounts),
                             padding);
}

void TosaBuilder::setOperand(unsigned index, Value value) {
  rewriter.modifyOpInPlace(op, [&] { op->setOperand(index, value); });
}

void TosaBuilder::castOperand(unsigned index, ArrayRef<int64_t> shape) {
  Value operand = op->getOperand(index);
  setOperand(index, create<tensor::CastOp>(getTensorType(operand).clone(shape),
                                           operand));
}

void TosaBuilder::retypeResult(Type type,
                               function_ref<Value(Value, Type)> restore) {
  Value result = op->getResult(0);
  Type old = result.getType();
  SmallVector<OpOperand *> uses(llvm::make_pointer_range(result.getUses()));
  rewriter.modifyOpInPlace(op, [&] { result.setType(type); });
  rewriter.setInsertionPointAfter(op);
  Value restored = restore(result, old);
  for (OpOperand *use : uses)
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(restored); });
}
