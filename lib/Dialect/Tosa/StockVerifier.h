//===- StockVerifier.h - Asking stock what it would do ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DIALECT_TOSA_STOCKVERIFIER_H
#define MLIR_HARDEN_LIB_DIALECT_TOSA_STOCKVERIFIER_H

#include "Support/ThreadDiagnostics.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::harden::tosa_detail {

enum class StockOutcome { Accepts, Reports, FailsSilently };

/// Runs `verify`, a part of stock verification that is known to survive `op`,
/// and prints nothing. A guard that has found its fault asks this before it
/// rejects, so that it never takes the place of one of stock's own errors.
inline StockOutcome askStock(Operation *op,
                             function_ref<LogicalResult()> verify) {
  bool reported = false;
  ThreadDiagnosticHandler handler(op->getContext(), [&](Diagnostic &) {
    reported = true;
    return success();
  });
  if (succeeded(verify()))
    return StockOutcome::Accepts;
  return reported ? StockOutcome::Reports : StockOutcome::FailsSilently;
}

/// Asks the hand-written verifier of `op`.
template <typename OpT>
StockOutcome askStock(OpT op) {
  return askStock(op, [&] { return op.verify(); });
}

/// Runs the hand-written verifier on a copy of `op` that has these types, and
/// whose operands are not constants. Its errors read as those of `op`.
template <typename OpT>
LogicalResult verifyCopy(OpT op, TypeRange operandTypes,
                         TypeRange resultTypes) {
  Block arguments;
  OperationState state(op.getLoc(), op->getName());
  for (Type type : operandTypes)
    state.operands.push_back(arguments.addArgument(type, op.getLoc()));
  state.addTypes(resultTypes);
  OwningOpRef<OpT> copy(cast<OpT>(Operation::create(state)));
  if (op->getPropertiesStorage())
    copy.get()->copyProperties(op->getPropertiesStorage());
  return copy->verify();
}

} // namespace mlir::harden::tosa_detail

#endif // MLIR_HARDEN_LIB_DIALECT_TOSA_STOCKVERIFIER_H
