//===- DataNodes.cpp - Constants and variables ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule resourceSizeRule =
    Rule::invariant("tosa-resource-size")
        .summary("A `dense_resource` constant has a static shape, and its blob "
                 "has room for all elements.")
        .source("The documentation of `dense_resource`. Nothing in stock "
                "compares a blob with its type, so a pass reads past its end.")
        .remedy("export the constant again; a blob starts with four bytes that "
                "give its alignment");

constexpr Rule resourcePresentRule =
    Rule::strict("tosa-resource-present")
        .summary("A `dense_resource` constant has its blob.")
        .source("CONST in the TOSA specification. IR that was printed with "
                "large constants elided can be transformed, but not run.")
        .remedy("print the IR without eliding constants and resources");

constexpr Rule variableTypeRule =
    Rule::invariant("tosa-variable-type")
        .summary("The shape and the element type of a variable make up a TOSA "
                 "tensor type.")
        .source("VARIABLE in the TOSA specification. Stock takes any type and "
                "any sizes, and prints IR that does not parse.")
        .remedy("declare it as tosa.variable @name : tensor<...> of numbers");

constexpr Rule initialValueRule =
    Rule::invariant("tosa-variable-initial-value")
        .summary("The initial value of a variable has its shape and its "
                 "element type.")
        .source("VARIABLE in the TOSA specification. Stock takes any "
                "attribute, and prints its type in place of the variable's.")
        .remedy("declare it as tosa.variable @name = dense<...> : tensor<...>");

static DenseResourceElementsAttr getResource(Operation *op) {
  if (auto constant = dyn_cast<tosa::ConstOp>(op))
    return dyn_cast<DenseResourceElementsAttr>(constant.getValuesAttr());
  return dyn_cast_if_present<DenseResourceElementsAttr>(
      cast<tosa::VariableOp>(op).getInitialValueAttr());
}

/// Returns the least number of bits that an element takes, or 0 if unknown.
static unsigned getPackedWidth(Type type) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return quantized.getStorageType() ? quantized.getStorageTypeIntegralWidth()
                                      : 0;
  if (isa<tosa::mxint8Type>(type))
    return 8;
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
}

static LogicalResult checkResourceSize(Operation *op, Checker &checker) {
  DenseResourceElementsAttr attr = getResource(op);
  if (!attr)
    return success();
  ShapedType type = attr.getType();
  if (!type.hasStaticShape())
    return checker.reject()
           << "resource has the type " << type << ", whose shape is not static";
  std::optional<ArrayRef<char>> data = getResourceData(attr);
  // Some producers pack elements of less than a byte, and some do not.
  CheckedSize bits = CheckedSize::product(type.getShape()) *
                     getPackedWidth(type.getElementType());
  uint64_t bytes = llvm::divideCeil(bits.get(), 8);
  if (!data || (bits.isStatic() && data->size() >= bytes))
    return success();
  Finding &finding = checker.reject() << "resource has " << data->size()
                                      << " bytes, but " << type << " needs ";
  return bits.isStatic() ? finding << bytes : finding << "2^60 or more";
}

static LogicalResult checkResourcePresent(Operation *op, Checker &checker) {
  DenseResourceElementsAttr attr = getResource(op);
  if (!attr || getResourceData(attr))
    return success();
  return checker.reject() << "resource '" << attr.getRawHandle().getKey()
                          << "' has no data";
}

static bool isTosaNumber(Type type) {
  return isa<FloatType, quant::QuantizedType, tosa::mxint8Type>(type) ||
         (type.isInteger() && !type.isSignedInteger() && !type.isInteger(0));
}

static LogicalResult checkVariableType(tosa::VariableOp op, Checker &checker) {
  if (!isTosaNumber(op.getType()))
    return checker.reject()
           << "type " << op.getType() << " is not a TOSA element type";
  DenseIntElementsAttr shape = op.getVarShape();
  if (shape.getType().getRank() != 1)
    return checker.reject()
           << "var_shape has rank " << shape.getType().getRank()
           << ", but must be a list of sizes";
  for (auto [index, size] : llvm::enumerate(shape.getValues<int64_t>()))
    if (size < -1 && ShapedType::isStatic(size))
      return checker.reject() << "var_shape[" << index << "] is " << size
                              << ", but must be at least 0, or -1";
  return success();
}

static LogicalResult checkInitialValue(tosa::VariableOp op, Checker &checker) {
  Attribute attr = op.getInitialValueAttr();
  if (!attr)
    return success();
  auto value = dyn_cast<ElementsAttr>(attr);
  if (!value)
    return checker.reject() << "initial_value is not a constant tensor";

  // The values of a quantized constant are given as its storage integers.
  Type given = value.getElementType();
  auto quantized = dyn_cast<quant::QuantizedType>(op.getType());
  if (given != op.getType() &&
      !(quantized && quantized.getStorageType() &&
        given.isInteger(quantized.getStorageTypeIntegralWidth())))
    return checker.reject() << "initial_value has the element type " << given
                            << ", but the variable has " << op.getType();

  ShapedType type = value.getShapedType();
  auto sizes = op.getVarShape().getValues<int64_t>();
  if (!type.hasRank() ||
      llvm::equal(sizes, type.getShape(), [](int64_t declared, int64_t size) {
        return declared < 0 || declared == size;
      }))
    return success();
  return checker.reject() << "initial_value has the type " << type
                          << ", but var_shape is " << op.getVarShapeAttr();
}

void harden::populateTosaDataNodeRules(RuleRegistry &rules) {
  constexpr auto holders = opNames<tosa::ConstOp, tosa::VariableOp>();
  rules.add(variableTypeRule).on<tosa::VariableOp>(checkVariableType);
  rules.add(initialValueRule).on<tosa::VariableOp>(checkInitialValue);
  rules.add(resourceSizeRule).onOps(holders, checkResourceSize);
  rules.add(resourcePresentRule).onOps(holders, checkResourcePresent);
}
