//===- Flags.h - The flags that only the driver reads -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_FLAGS_H
#define MLIR_HARDEN_LIB_DRIVER_FLAGS_H

#include "mlir/Support/LLVM.h"

namespace llvm::cl {
class OptionCategory;
} // namespace llvm::cl

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::harden {

/// Does what `registerCLOptions` does, but exits with `badFlagStatus` on a bad
/// flag. Returns the category of the flags.
llvm::cl::OptionCategory &registerFlags(int badFlagStatus);

/// Returns whether a flag asks about the rules, so that no input is read.
bool hasRuleQuery();

/// Prints the answer to that flag from the rules of `context`.
LogicalResult answerRuleQuery(MLIRContext *context, raw_ostream &os);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_FLAGS_H
