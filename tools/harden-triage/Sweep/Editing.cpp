//===- Editing.cpp - Edits to IR that may be invalid ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Editing.h"
#include "Sweep/Boundaries.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::harden;

/// The most elements that a constant spells out.
constexpr uint64_t maxElements = 256;

SmallVector<Operation *> triage::getEditableOps(Operation *root) {
  SmallVector<Operation *> ops = getOps(root);
  llvm::erase_if(ops, [](Operation *op) {
    StringRef parent = op->getParentOp()->getName().getStringRef();
    return parent.consume_front("linalg.") &&
           !llvm::is_contained({"generic", "map", "reduce"}, parent);
  });
  return ops;
}

SmallVector<Value> triage::getValues(Operation *root) {
  SmallVector<Value> values;
  root->walk([&](Block *block) {
    llvm::append_range(values, block->getArguments());
    for (Operation &op : *block)
      llvm::append_range(values, op.getResults());
  });
  return values;
}

StringRef triage::getValueAttrName(Operation *op) {
  if (!op || op->getNumResults() != 1)
    return "";
  if (isa<tosa::ConstOp, tosa::ConstShapeOp>(op))
    return "values";
  return isa<arith::ConstantOp>(op) ? "value" : "";
}

TypedAttr triage::getConstantValue(Operation *op) {
  StringRef name = getValueAttrName(op);
  return name.empty() ? TypedAttr() : op->getAttrOfType<TypedAttr>(name);
}

Type triage::getAttributeType(Type type) {
  if (auto shape = dyn_cast<tosa::shapeType>(type))
    return RankedTensorType::get({shape.getRank()},
                                 IndexType::get(type.getContext()));
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    if (auto quantized =
            dyn_cast<quant::QuantizedType>(tensor.getElementType());
        quantized && quantized.getStorageType())
      return tensor.clone(quantized.getStorageType());
  return type;
}

TypedAttr
triage::buildConstant(Type type,
                      function_ref<TypedAttr(Type, size_t)> getElement) {
  type = getAttributeType(type);
  if (!isa<RankedTensorType, VectorType>(type))
    return getElement(type, 0);
  auto shaped = cast<ShapedType>(type);
  if (!shaped.hasStaticShape() || !getElement(shaped.getElementType(), 0))
    return {};

  uint64_t count = 1;
  for (uint64_t size : shaped.getShape())
    count = llvm::SaturatingMultiply(count, size);
#ifndef NDEBUG
  // MLIR asserts that the number of elements does not overflow.
  if (!llvm::isUInt<63>(count))
    return {};
#endif
  SmallVector<Attribute> elements;
  for (size_t i = 0, e = count > maxElements ? 1 : count; i != e; ++i)
    elements.push_back(getElement(shaped.getElementType(), i));
  return DenseElementsAttr::get(shaped, elements);
}

SmallVector<int64_t> triage::getIntegers(Attribute value) {
  if (auto scalar = dyn_cast_if_present<IntegerAttr>(value))
    return {scalar.getValue().sextOrTrunc(64).getSExtValue()};
  SmallVector<int64_t> integers;
  if (auto dense = dyn_cast_if_present<DenseIntElementsAttr>(value)) {
    for (const APInt &element : dense) {
      if (integers.size() == maxElements)
        break;
      integers.push_back(element.sextOrTrunc(64).getSExtValue());
    }
  }
  return integers;
}

void triage::retype(Value value, Type type) {
  value.setType(type);
  Operation *op = value.getDefiningOp();
  TypedAttr old = getConstantValue(op);
  if (!old)
    return;

  SmallVector<int64_t> integers = getIntegers(old);
  auto floats = dyn_cast<DenseFPElementsAttr>(old);
  if (floats && floats.isSplat())
    integers = {floats.getSplatValue<APFloat>().isZero() ? 0 : 1};
  else if (integers.empty())
    integers = {1, 2, 3};
  if (TypedAttr fitted = buildConstant(type, [&](Type element, size_t i) {
        return getScalar(element, integers[i % integers.size()]);
      }))
    op->setAttr(getValueAttrName(op), fitted);
}
