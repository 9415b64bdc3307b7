//===- LinalgOpNames.h - The names of the structured ops --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_LINALGOPNAMES_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_LINALGOPNAMES_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::harden {

/// The ops that implement `linalg::LinalgOp`.
inline constexpr auto structuredOpNames = opNames<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
    >();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_LINALGOPNAMES_H
