//===- CustomSyntax.h - Ops that misprint -----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DIALECT_TOSA_CUSTOMSYNTAX_H
#define MLIR_HARDEN_LIB_DIALECT_TOSA_CUSTOMSYNTAX_H

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {

/// Returns whether `op` is a valid TOSA op that does not parse again from its
/// custom syntax.
bool isMisprintedTosaOp(Operation *op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DIALECT_TOSA_CUSTOMSYNTAX_H
