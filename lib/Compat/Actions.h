//===- Actions.h - What a context's actions do not show ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_ACTIONS_H
#define MLIR_HARDEN_LIB_COMPAT_ACTIONS_H

#include "mlir/IR/MLIRContext.h"

namespace mlir {
class ApplyPatternAction;
class Pattern;
} // namespace mlir

namespace mlir::harden {

/// Returns the action handler of `context`, which is empty if there is none,
/// and leaves the context without one.
MLIRContext::HandlerTy takeActionHandler(MLIRContext *context);

/// Returns the pattern that `action` is about to try.
const Pattern &getPattern(const ApplyPatternAction &action);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_ACTIONS_H
