//===- OneShotBufferize.h - Helpers for one-shot-bufferize ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_ONESHOTBUFFERIZE_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_ONESHOTBUFFERIZE_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
class OpBuilder;
} // namespace mlir

namespace mlir::harden {
class Checker;

inline constexpr StringRef oneShotBufferize = "one-shot-bufferize";

/// Returns whether the options of the pass let it bufferize the ops of
/// `dialect`.
bool isBufferized(StringRef dialect, Checker &checker);

/// Returns a copy of the ranked `tensor` that gets a buffer of its own.
Value createCopy(OpBuilder &builder, Location loc, Value tensor);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_ONESHOTBUFFERIZE_H
