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
#include "mlir/Interfaces/CastInterfaces.h"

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

/// Returns whether the parser of a named Linalg op can build `scalar`, an op of
/// its body.
static bool isRebuilt(Operation &scalar) {
  StringRef name = scalar.getName().getStringRef();
  if (scalar.getNumResults() != 1 || scalar.getNumOperands() == 0 ||
      isa<CastOpInterface>(scalar) || name == "arith.select")
    return true;
  Type type = scalar.getResult(0).getType();
  if (type.isInteger(1))
    return llvm::is_contained(
        {"arith.andi", "arith.maxsi", "arith.minsi", "arith.ori"}, name);
  return !isa<IndexType, VectorType>(type);
}

/// The custom syntax of a named op leaves out the body. The parser builds it
/// from the element types, and does not know all that the verifier takes.
static bool hasUnprintedBody(Operation *op) {
  return op->getNumRegions() == 1 &&
         !llvm::is_contained({"linalg.generic", "linalg.map", "linalg.reduce"},
                             op->getName().getStringRef()) &&
         !llvm::all_of(op->getRegion(0).getOps(), isRebuilt);
}

bool harden::needsGenericForm(Operation *root) {
  MLIRContext *context = root->getContext();
  Dialect *tosa = context->getLoadedDialect("tosa");
  Dialect *arith = context->getLoadedDialect("arith");
  Dialect *math = context->getLoadedDialect("math");
  Dialect *linalg = context->getLoadedDialect("linalg");
  WalkResult search = root->walk([&](Operation *op) {
    Dialect *dialect = op->getDialect();
    bool isMisprinted =
        dialect &&
        ((dialect == tosa && isMisprintedTosaOp(op)) ||
         (dialect == linalg && hasUnprintedBody(op)) ||
         ((dialect == arith || dialect == math) && hasUnprintedType(op)));
    return isMisprinted ? WalkResult::interrupt() : WalkResult::advance();
  });
  return search.wasInterrupted();
}
