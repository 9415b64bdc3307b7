//===- FoldSupport.cpp - What the TOSA vetoes share -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FoldSupport.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/Utils/QuantUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

DenseElementsAttr harden::getSplat(Value value, VetoChecker &checker) {
  auto constant = checker.getConstant<DenseElementsAttr>(value);
  if (constant && constant.isSplat() &&
      constant.getElementType().isIntOrFloat())
    return constant;
  return nullptr;
}

bool harden::isZeroSplat(Value value, VetoChecker &checker) {
  DenseElementsAttr splat = getSplat(value, checker);
  return splat && (isa<FloatType>(splat.getElementType())
                       ? splat.getSplatValue<APFloat>().isZero()
                       : splat.getSplatValue<APInt>().isZero());
}

bool harden::isIterable(Attribute attr) {
  auto elements = dyn_cast<ElementsAttr>(attr);
  return isa<DenseElementsAttr, SparseElementsAttr>(attr) ||
         (elements && elements.tryGetValues<Attribute>());
}

Type harden::getStorageType(Value value) {
  Type type = getElementTypeOrSelf(value);
  auto quantized = dyn_cast<quant::QuantizedType>(type);
  return quantized ? tosa::getStorageElementTypeFromQuantized(quantized) : type;
}

LogicalResult harden::checkStaticResult(Value result, VetoChecker &checker) {
  if (cast<ShapedType>(result.getType()).hasStaticShape())
    return success();
  return checker.reject() << "would fold to a constant, but its result "
                          << result.getType() << " has no static shape";
}

LogicalResult harden::checkSameType(Value input, Value result,
                                    VetoChecker &checker) {
  if (input.getType() == result.getType())
    return success();
  return checker.reject() << "would fold to a value of type " << input.getType()
                          << ", but its result is " << result.getType();
}
