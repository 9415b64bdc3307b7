//===- CastFolding.cpp - Folding a cast into its neighbour ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/CastFolding.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir-harden/Core/VetoChecker.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;

LogicalResult harden::checkWithTypes(Operation *op,
                                     function_ref<Type(OpOperand &)> getNewType,
                                     VetoChecker &checker) {
  SmallVector<std::pair<Value, Type>> changes;
  auto writer = dyn_cast<DestinationStyleOpInterface>(op);
  for (OpOperand &operand : op->getOpOperands()) {
    Type type = getNewType(operand);
    if (!type)
      continue;
    changes.emplace_back(operand.get(), type);
    if (writer && writer.isDpsInit(&operand) && isa<TensorType>(type))
      changes.emplace_back(writer.getTiedOpResult(&operand), type);
  }
  if (changes.empty())
    return success();

  TypeTrial trial;
  for (auto [value, type] : changes)
    trial.setType(value, type);
  TypeTrial::Error error = trial.verify(op);
  trial.rollBack();
  if (!error)
    return success();
  return checker.reject() << "would make IR that does not verify: " << *error;
}

LogicalResult harden::checkWithoutMemRefCasts(Operation *op,
                                              VetoChecker &checker) {
  auto getSourceType = [](OpOperand &operand) -> Type {
    auto castOp = operand.get().getDefiningOp<memref::CastOp>();
    return castOp ? dyn_cast<MemRefType>(castOp.getSource().getType())
                  : nullptr;
  };
  return checkWithTypes(op, getSourceType, checker);
}
