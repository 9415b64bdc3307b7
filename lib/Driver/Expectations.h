//===- Expectations.h - Let stock's errors come first -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_EXPECTATIONS_H
#define MLIR_HARDEN_LIB_DRIVER_EXPECTATIONS_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {

/// Verifies `op`, the input of a test whose text is `source`, under
/// --verify-diagnostics. A test may feed invalid IR to a pass to see the pass's
/// own error. So if the input breaks a rule, and the test expects only other
/// errors, the context goes on as with --harden-report-only.
LogicalResult verifyTestInput(Operation *op, StringRef source);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_EXPECTATIONS_H
