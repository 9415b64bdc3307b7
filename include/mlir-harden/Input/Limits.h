//===- Limits.h - Limits on the input of the parser -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_INPUT_LIMITS_H
#define MLIR_HARDEN_INPUT_LIMITS_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// Registers the budgets that `parseAndVerify` puts on its input. Without this
/// they hold too, but cannot be listed or configured.
void registerInputLimits(DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_INPUT_LIMITS_H
