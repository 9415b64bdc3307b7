//===- ZeroPoints.h - Scalars that stock's verifier reads -------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DIALECT_TOSA_ZEROPOINTS_H
#define MLIR_HARDEN_LIB_DIALECT_TOSA_ZEROPOINTS_H

namespace mlir {
class OpOperand;
} // namespace mlir

namespace mlir::harden {

/// Return whether `use` is a zero point, or the shift of a `mul` of floats. Its
/// op need not have been verified.
bool isZeroPoint(OpOperand &use);
bool isFloatShift(OpOperand &use);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DIALECT_TOSA_ZEROPOINTS_H
