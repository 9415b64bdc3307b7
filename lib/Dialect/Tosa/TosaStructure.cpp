//===- TosaStructure.cpp - The structure of every TOSA op -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule storageRule =
    Rule::guard("tosa-quantized-storage")
        .summary("A quantized element type has a storage type.")
        .source("The type constraints of the TOSA ops ask every quantized type "
                "for the width of its storage. `!quant.calibrated` has none.")
        .remedy("finish the quantization with a `!quant.uniform` type, or use "
                "the expressed type");

static bool lacksStorage(Type type) {
  if (auto ranked = dyn_cast<RankedTensorType>(type))
    return isa<quant::CalibratedQuantizedType>(ranked.getElementType());
  return !isa<tosa::shapeType>(type) &&
         isa<quant::CalibratedQuantizedType>(getElementTypeOrSelf(type));
}

static LogicalResult guardStorage(Operation *op, Checker &checker) {
  auto reject = [&](StringRef kind, unsigned number, Type type) {
    return LogicalResult(checker.reject()
                         << kind << " #" << number << " has the element type "
                         << getElementTypeOrSelf(type)
                         << ", which has no storage");
  };
  for (OpOperand &operand : op->getOpOperands())
    if (operand.get() && lacksStorage(operand.get().getType()))
      return reject("operand", operand.getOperandNumber(),
                    operand.get().getType());
  for (OpResult result : op->getOpResults())
    if (lacksStorage(result.getType()))
      return reject("result", result.getResultNumber(), result.getType());
  return success();
}

void harden::populateTosaStructure(RuleRegistry &rules) {
  rules.add(storageRule)
      .aheadOfStructure()
      .onDialect(tosa::TosaDialect::getDialectNamespace(), guardStorage);
  rules.addStructure<
#define GET_OP_LIST
#include "mlir/Dialect/Tosa/IR/TosaOps.cpp.inc"
      >();
}
