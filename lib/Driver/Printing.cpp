//===- Printing.cpp - Choose a form that parses again ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Printing.h"
#include "Dialect/Tosa/CustomSyntax.h"
#include "mlir/IR/OpDefinition.h"

using namespace mlir;

/// The trait lets the shapes differ where one is dynamic, but Arith and Math
/// print one type for all.
static bool hasUnprintedType(Operation *op) {
  return op->getNumResults() == 1 &&
         isa<TensorType>(op->getResult(0).getType()) &&
         op->hasTrait<OpTrait::SameOperandsAndResultType>() &&
         llvm::any_of(op->getOperandTypes(), [&](Type type) {
           return type != op->getResult(0).getType();
         });
}

bool harden::needsGenericForm(Operation *root) {
  MLIRContext *context = root->getContext();
  Dialect *tosa = context->getLoadedDialect("tosa");
  Dialect *arith = context->getLoadedDialect("arith");
  Dialect *math = context->getLoadedDialect("math");
  WalkResult search = root->walk([&](Operation *op) {
    Dialect *dialect = op->getDialect();
    bool isMisprinted =
        dialect && (dialect == tosa ? isMisprintedTosaOp(op)
                                    : (dialect == arith || dialect == math) &&
                                          hasUnprintedType(op));
    return isMisprinted ? WalkResult::interrupt() : WalkResult::advance();
  });
  return search.wasInterrupted();
}
